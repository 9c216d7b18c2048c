"""The advice that follows from an error's text alone.

Each pattern covers the wording of Python 3.11 and of 3.14. Its named groups fill in its sentence.
"""

import re
from collections.abc import Mapping

from app.engine.messages import Message, Text, _

NUMBER = "(?:int|float)"

SYNTAX = {
    "invalid character '[“”‘’„]'": _(
        "This line has a curly quote, which Python can't read. Type a straight one: \" or '."
    ),
    "invalid (?:non-printable )?character": _(
        "This line has a character that Python can't read, perhaps from pasting. Type it again."
    ),
    "unterminated triple-quoted": _("The three quotes that open on this line are never closed."),
    "unterminated (?:f-)?string": _(
        "Some text on this line has no closing quote. It must end with the same kind of quote "
        "that it starts with."
    ),
    "'(?P<bracket>.)' was never closed": _("The {bracket} on this line is never closed."),
    "unmatched '(?P<bracket>.)'": _(
        "The {bracket} on this line has no opening bracket to match it."
    ),
    "closing parenthesis '(?P<closing>.)' does not match opening parenthesis '(?P<opening>.)'": _(
        "A bracket opens with {opening} but closes with {closing}. The two must be of the "
        "same kind."
    ),
    "expected an indented block": _(
        "After a line that ends with a colon, the next line must be indented further."
    ),
    "unexpected indent": _("This line is indented too far. Line it up with the line before it."),
    "unindent does not match|unexpected unindent": _(
        "This line's indentation doesn't line up with any line above it."
    ),
    "inconsistent use of tabs": _("The indentation here mixes tabs and spaces. Use only spaces."),
    "Maybe you meant '=='": _("To compare two values, use ==. One = gives a variable a value."),
    "Missing parentheses in call to 'print'": _(
        "print needs parentheses, as in {example}.", example='print("hello")'
    ),
    "Perhaps you forgot a comma": _("A comma, or a sign such as +, may be missing on this line."),
    "'return' outside function": _("A return must be inside a function. Check its indentation."),
    "'break' outside loop": _("A break must be inside a loop. Check its indentation."),
    "invalid decimal literal": _(
        "A number can't touch a name. To multiply, write the star, as in 2 * a."
    ),
}

RUNNING = {
    rf"TypeError: can only concatenate str \(not \"{NUMBER}\"|for \+=?: '{NUMBER}' and 'str'": _(
        "You can't add text and a number. Turn the number into text with str(), or the text "
        "into a number with int()."
    ),
    f"not supported between instances of '(?:str' and '{NUMBER}|{NUMBER}' and 'str)'": _(
        "You can't compare text with a number. input() always gives text, so turn it into a "
        "number with int() first."
    ),
    "TypeError: (?:unsupported operand .*'str'|can't multiply sequence by non-int of type 'str'"
    "|'str' object cannot be interpreted as an integer|must be real number, not str"
    "|not all arguments converted)": _(
        "This line uses text where it needs a number. Turn it into one with int() or float()."
    ),
    "TypeError: .*(?:indices must be integers.*float|'float' object cannot be interpreted)": _(
        "This line needs a whole number, but has a decimal. / always gives a decimal, so use "
        "// or int()."
    ),
    r"TypeError: (?:\S*\.)?(?P<function>\w+)\(\) missing \d+ required": _(
        "{function} was called with too few arguments. Give it one for each name in its def line."
    ),
    r"TypeError: (?:\S*\.)?(?P<function>\w+)\(\) takes .* positional arguments? but": _(
        "{function} was called with too many arguments. Give it one for each name in its def line."
    ),
    "TypeError: 'module' object is not callable": _(
        "That is a module, not a function. Name a function in it, as in {example}.",
        example="random.randint(1, 6)",
    ),
    "TypeError: '.*' object is not callable": _(
        "Something on this line has ( after it, but isn't a function. Look for a missing *, ( "
        ") in place of [ ], or a variable with the same name as a function."
    ),
    f"TypeError: '{NUMBER}' object is not iterable": _(
        "A number has no items to go through. To count up to n, use range(n)."
    ),
    "TypeError: '.*' object is not subscriptable": _(
        "Something on this line has [ after it, but isn't a list or text, so it has no items."
    ),
    "TypeError: 'str' object does not support item assignment": _(
        "You can't change one letter of a text. Build a new text, or use a list of letters."
    ),
    "IndexError: .*index out of range": _(
        "This line asks for an item past the end. Positions start at 0, so the last of 3 "
        "items is at position 2."
    ),
    "KeyError: (?P<key>.+)": _(
        "The key {key} isn't there. You can test for a key first, with “in”."
    ),
    "ZeroDivisionError": _("This line divides by zero. Check the number after the /, // or %."),
    r"ValueError: invalid literal for int\(\) with base 10: (?P<text>.*)": _(
        "int() needs a whole number written in digits, and {text} isn't one."
    ),
    "ValueError: could not convert string to float: (?P<text>.*)": _(
        "float() needs a number written in digits, and {text} isn't one."
    ),
    "ValueError: (?:math domain error|expected a nonnegative input)": _(
        "A math function got a number that it can't use, as in the square root of a negative."
    ),
    r"UnboundLocalError: .*variable '(?P<name>\w+)'": _(
        "This function uses {name} before giving it a value. Set it earlier in the function, "
        "or pass it in as an argument."
    ),
    "RecursionError": _(
        "A function keeps calling itself. It needs a case in which it stops, and each call "
        "must get closer to that case. If it has one and is meant to go this deep, raise "
        "Python's limit with sys.setrecursionlimit."
    ),
    "MemoryError": _(
        "Your program ran out of memory. Look for a list or text that never stops growing."
    ),
    "NotImplementedError": _(
        "This function isn't written yet. Put your code in place of the line with raise."
    ),
    "EOFError: EOF when reading a line": _(
        "Nobody can type while this function is checked. Use its arguments in place of input()."
    ),
}


def first_match(sentences: Mapping[str, Message], text: str) -> Text:
    for pattern, sentence in sentences.items():
        if found := re.search(pattern, text):
            return sentence.format(**found.groupdict())
    return ""
