"""Writing math out as a teacher says it, for a device's voice or a screen reader.

A voice reads plain numbers well, so only what it would garble is put in words.
"""

import re
from collections.abc import Callable
from dataclasses import replace

from app.engine.messages import Message, ngettext, pgettext
from app.engine.number_style import NARROW_SPACE, NumberStyle
from app.web.languages.current import translate, translator

COUNTING = pgettext(
    "spoken, from 0 up",
    "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|"
    "fifteen|sixteen|seventeen|eighteen|nineteen|twenty",
)
FRACTIONS = {
    "2": ngettext("one half", "{top} halves", 2),
    "3": ngettext("one third", "{top} thirds", 2),
    "4": ngettext("one fourth", "{top} fourths", 2),
    "5": ngettext("one fifth", "{top} fifths", 2),
    "6": ngettext("one sixth", "{top} sixths", 2),
    "7": ngettext("one seventh", "{top} sevenths", 2),
    "8": ngettext("one eighth", "{top} eighths", 2),
    "9": ngettext("one ninth", "{top} ninths", 2),
    "10": ngettext("one tenth", "{top} tenths", 2),
    "11": ngettext("one eleventh", "{top} elevenths", 2),
    "12": ngettext("one twelfth", "{top} twelfths", 2),
    "100": ngettext("one hundredth", "{top} hundredths", 2),
}
"""By denominator. Any other is said with "over"."""
OVER = pgettext("spoken", "over")
SIGNS = {
    "+": pgettext("spoken", "plus"),
    "−": pgettext("spoken", "minus"),
    "×": pgettext("spoken", "times"),
    "÷": pgettext("spoken", "divided by"),
    "=": pgettext("spoken", "equals"),
    "≈": pgettext("spoken", "is about"),
    "≠": pgettext("spoken", "is not equal to"),
    "<": pgettext("spoken", "is less than"),
    ">": pgettext("spoken", "is greater than"),
    "≤": pgettext("spoken", "is less than or equal to"),
    "≥": pgettext("spoken", "is greater than or equal to"),
    "±": pgettext("spoken", "plus or minus"),
    "√": pgettext("spoken", "the square root of"),
    "²": pgettext("spoken", "squared"),
    "³": pgettext("spoken", "cubed"),
    "^": pgettext("spoken", "to the power"),
    "%": pgettext("spoken", "percent"),
    "π": pgettext("spoken", "pi"),
    "°C": pgettext("spoken", "degrees Celsius"),
    "°F": pgettext("spoken", "degrees Fahrenheit"),
    "°": pgettext("spoken", "degrees"),
    "→": pgettext("spoken", "then"),
}
NEGATIVE = pgettext("spoken, before a number", "negative")
OPPOSITE = pgettext("spoken", "the opposite of")
OPEN, CLOSE = pgettext("spoken", "open parenthesis"), pgettext("spoken", "close parenthesis")
RATIO = pgettext("spoken, in a ratio", "to")
BLANK = pgettext("spoken, for a missing number", "what")

AFTER_TERM = r"(?<=[\w)²³])(?<![^\W\d²³]{2})"
"""Looks back for a number, a parenthesis or a variable, but not the end of a word."""
WHOLE = r"(?<![\w./])(?<!\d,)\d{1,9}(?![\d/]|[.,]\d)"
FRACTION = re.compile(r"(?<![\d./])(?<!\d,)(?:(\d{1,9}) )?(\d{1,9})/(\d{1,9})(?![\d/]|[.,]\d)")
DECIMAL = re.compile(r"(?<![\d.,])(\d+)([.,])(\d+)(?![.,]?\d)")
SIGN = re.compile("|".join(map(re.escape, SIGNS)))
PLAIN_SIGNS = [
    (re.compile(pattern), plain)
    for pattern, plain in [
        (rf"(?<=\d){NARROW_SPACE}(?=\d)", ""),
        ("\u00a0", " "),
        ("−", "-"),
        (r"\^(?:2(?![.,]?\d)|\(2\))", "²"),
        (r"\^(?:3(?![.,]?\d)|\(3\))", "³"),
        (rf"{AFTER_TERM}(?: ?\* ?|·)(?=[-\w(?])", " × "),
        (" · ", ", "),
        (r"(?<=\d)(?=[abcxy]{1,2}\b)", " "),  # or 4x is said as "four times"
        (r"\b(\d{4})-(\d{4})\b", r"\1–\2"),  # years
        (r"\][,;] \[", ". "),
        (r"[\[\]]", ""),
    ]
]
"""These spell each sign in one way, and drop the brackets of lists."""
SUBTRACTION = re.compile(rf"{AFTER_TERM} - |(?<=[\d)²³])-(?=[\d(]|[a-z]\b)|(?<=\b[a-z])-(?=\d)")
BEFORE_POWER = re.compile(r"(?<![\w(])-(?=\d+[²³^]|\()")
"""The sign in -2², which is taken after the power."""
ONE_TERM = re.compile(r"\((-?[\w./,]+)\)")
GROUP = re.compile(r"\(([^()]*)\)")


def spoken(text: str) -> str:
    """Put the math in a translated text into words, as in "negative two squared"."""
    for pattern, plain in PLAIN_SIGNS:
        text = pattern.sub(plain, text)
    text = re.sub(r"(?<=[)π])/|/(?=\()", saying(OVER), text)
    text = BEFORE_POWER.sub(saying(OPPOSITE), SUBTRACTION.sub(" − ", text))
    text = ONE_TERM.sub(r" \1", text)
    text = GROUP.sub(group, GROUP.sub(group, text))  # twice, for one inside another
    text = re.sub(rf"(?<=-){WHOLE}(?! \d)|{WHOLE}(?=[²³^])", lambda n: in_words(n[0]), text)
    text = re.sub(r"(?<!\w)-(?=[\w√])", saying(NEGATIVE), text)
    text = DECIMAL.sub(decimal, FRACTION.sub(fraction, text))
    text = re.sub(r"(?<=\d):(?=\d|x\b)", saying(RATIO), text)
    text = re.sub(r"(?<=[−+×÷=] )\?|^\?", saying(BLANK), text)
    text = SIGN.sub(lambda sign: f" {translate(SIGNS[sign[0]])} ", text)
    return re.sub(r" +(?=[ ,.;?])", "", text).strip()


def group(found: re.Match[str]) -> str:
    """Say the parentheses around a sum, but not those around a point or a remark."""
    if not re.search("[−+×÷±]", found[1]):
        return found[0]
    return f" {translate(OPEN)}, {found[1]}, {translate(CLOSE)} "


def saying(word: Message) -> Callable[[re.Match[str]], str]:
    return lambda found: f" {translate(word)} "


def in_words(digits: str) -> str:
    words = translate(COUNTING).split("|")
    return words[int(digits)] if digits.isdecimal() and int(digits) < len(words) else digits


def fraction(found: re.Match[str]) -> str:
    whole, top, bottom = found.groups()
    if bottom in FRACTIONS and int(top):
        said = translate(replace(FRACTIONS[bottom], count=int(top)).format(top=in_words(top)))
    else:
        said = f"{in_words(top)} {translate(OVER)} {in_words(bottom)}"
    if not whole:
        return said
    return translate(pgettext("spoken", "{whole} and {part}", whole=in_words(whole), part=said))


def decimal(found: re.Match[str]) -> str:
    """Say a decimal's separator, which a voice from another country would take for a pause."""
    whole, separator, part = found.groups()
    if separator == ".":
        said = pgettext("spoken", "{whole} point {part}", whole=whole, part=" ".join(part))
    elif translator().number_style is NumberStyle.COMMA:
        said = pgettext("spoken", "{whole} comma {part}", whole=whole, part=part)
    else:
        return found[0]
    return translate(said)
