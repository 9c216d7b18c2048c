"""Reading lists that hold words: items of any kind, and word counts."""

import re
import unicodedata
from fractions import Fraction
from itertools import groupby

from app.engine.answers.decimal_comma import COMMA_THOUSANDS
from app.engine.answers.lists import BRACKETED, number_list, one_or_more, with_points
from app.engine.answers.numbers import parse, whole_number
from app.engine.answers.text import MAX_ANSWER, cleaned, tidy
from app.engine.answers.typed_words import AND, LETTER, pattern, says, wordings
from app.engine.errors import BadInput
from app.engine.formatting import clipped
from app.engine.messages import _
from app.engine.spelling import Spelling

NUMBER = r"[-+]?(?:\d*\.)?\d+"
NUMBERS = re.compile(rf"{NUMBER}(?: (?:and )?{NUMBER})+")
QUOTED = r"""(?:"[^"\n]*"|'[^'\n]*')"""
SEPARATORS = ",;\t\n"
# Each matches one item, which runs to the next separator unless it is in quotes.
UP_TO_SEPARATOR = re.compile(rf" ?{QUOTED} ?(?![^{SEPARATORS}])|[^{SEPARATORS}]+")
UP_TO_SPACE = re.compile(rf"{QUOTED}(?!\S)|\S+")


def item_list(typed: str, spelling: Spelling, *, longest: int = MAX_ANSWER) -> list[Fraction | str]:
    """Read words and numbers, with or without brackets and quotes. Letter case is kept.

    An item may hold spaces, and the word "and", if something else separates the items.

    >>> item_list("['Fish and chips', 09]", Spelling()), item_list("a b", Spelling())
    (['Fish and chips', Fraction(9, 1)], ['a', 'b'])
    """
    text = with_points(cleaned(typed, longest), spelling, whole=False)
    if bracketed := BRACKETED.fullmatch(text):
        text = bracketed[1].strip()
    if re.search(r"[\[\](){}]", text):
        raise BadInput(
            spelling.either(
                _("Type one list, with no brackets inside it, like dog, 7, cat."),
                _("Type one list, with no brackets inside it, like dog; 7; cat."),
            )
        )
    for run in re.findall(r"(?<![\w.,])\d[\d,]*\d", text):
        if COMMA_THOUSANDS.fullmatch(run) and (",0" in run or ", " in text):
            raise one_or_more(run, spelling)
    text = with_numbers_joined(text, spelling)
    pieces = [piece.strip() for piece in UP_TO_SEPARATOR.findall(text) if piece.strip()]
    if not any(separator in text for separator in SEPARATORS):
        pieces = split_words(text, spelling)
    elif not re.search("[,;\t]", text):
        refuse_wrapped_words(pieces, spelling)
    elif len(pieces) > 2 and pieces[-1].startswith("and "):  # a, b, and c
        pieces[-1] = pieces[-1].removeprefix("and ")
    if pieces and all(re.fullmatch(NUMBER, each) or NUMBERS.fullmatch(each) for each in pieces):
        return numbers_in((";" if ";" in text else "\n").join(pieces), spelling, longest)
    return [item for piece in pieces for item in items_in(piece, spelling, longest)]


def with_numbers_joined(text: str, spelling: Spelling) -> str:
    """Put "and" in English where it is the only word, and stands between two numbers."""
    if not LETTER.search(text):
        return text
    joint = re.compile(rf"(?<=\d)(,?) {pattern([AND], spelling)} (?=-?\d)")
    return text if LETTER.search(joint.sub("", text)) else joint.sub(r"\1 and ", text)


def numbers_in(text: str, spelling: Spelling, longest: int) -> list[Fraction | str]:
    """Read numbers that have decimal points by now. It asks about 1 234, 5."""
    return [*number_list(spelling.number_style.write(text), spelling, longest=longest)]


def split_words(text: str, spelling: Spelling) -> list[str]:
    """Split a list that only spaces separate. "And" is an item, unless it joins all the others."""
    if NUMBERS.fullmatch(text):
        return [text]
    words = UP_TO_SPACE.findall(text)
    items, joints = words[::2], set(words[1::2])
    if len(words) % 2 == 0 or len(joints) != 1:
        return words
    [joint] = joints
    are_letters = any(len(each) == 1 for each in items)  # in x y z, the y is not Spanish
    joins = joint == "and" or (not are_letters and joint in wordings(AND, spelling))
    return items if joins else words


def refuse_wrapped_words(lines: list[str], spelling: Spelling) -> None:
    """Ask about a line of several words, which could be one item or more.

    In a column of single words, a pair such as "fish and chips" is one item.
    """
    wordy = [
        line for line in lines if len(UP_TO_SPACE.findall(line)) > 1 and not NUMBERS.fullmatch(line)
    ]
    if wordy and not re.fullmatch(rf"\S+ {pattern([AND], spelling)} \S+", "\n".join(wordy)):
        question = spelling.either(
            _("Is “{typed}” one item, or more? Put commas between items."),
            _("Is “{typed}” one item, or more? Put semicolons between items."),
        )
        raise BadInput(question.format(typed=clipped(wordy[0], 30)))


def items_in(piece: str, spelling: Spelling, longest: int) -> list[Fraction | str]:
    """Read the text between two separators: one item, or else numbers with spaces between them."""
    if NUMBERS.fullmatch(piece):
        return numbers_in(piece, spelling, longest)
    if len(piece) > 1 and piece[0] == piece[-1] and piece[0] in "'\"":
        piece = piece[1:-1].strip()
    if re.fullmatch(NUMBER, piece):
        return [parse(piece, Spelling(), whole=False)]
    return [piece] if piece else []


def word_counts(typed: str, spelling: Spelling) -> list[tuple[str, int]]:
    """Read pairs of a word and its count, in the order typed.

    >>> word_counts("the 3, cat: 1", Spelling())
    [('the', 3), ('cat', 1)]
    """
    text = re.sub(r"(?<=[^\W\d])(?:-| [x×])(?=\d+\b)", " ", tidy(typed))  # the-3, the x3
    tokens = ["".join(run) for inside, run in groupby(text, in_token) if inside]
    tokens = [stripped for token in tokens if (stripped := token.strip("'.").lstrip("-"))]
    pairs: list[tuple[str, int]] = []
    while tokens:
        # "and" joins two pairs, unless it is itself the word being counted.
        is_uncounted = tokens[1:] and not tokens[1][0].isdecimal()
        if pairs and is_uncounted and says(tokens[0], AND, spelling):
            del tokens[0]
        if len(tokens) < 2 or not tokens[1][0].isdecimal():
            break
        pairs.append((tokens[0], whole_number(tokens[1], spelling)))
        del tokens[:2]
    if tokens or not pairs:
        raise BadInput(_("Type each word and then its count, like “cat 3, owl 1”."))
    return pairs


def in_token(character: str) -> bool:
    # Combining marks carry the vowels of many scripts, and \w leaves them out.
    return character in "'.-/" or unicodedata.category(character)[0] in "LMN"
