"""Writing math out as a teacher says it, for a device's voice or a screen reader.

A voice reads plain numbers well, so only what it would garble is put in words. `math_in_words`
lists the steps. Anyone can send a text, so no pattern may scan the same stretch again and again.
"""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import replace

from app.engine.measures.times import AFTER_TIME
from app.engine.messages import Message, pgettext
from app.engine.number_style import NARROW_SPACE, NumberStyle
from app.web.languages import speech_words as words
from app.web.languages.current import translate, translator
from app.web.languages.speech_letters import VARIABLES, bars, points, variables
from app.web.languages.speech_units import with_units_named

ENGLISH, TEACHERS, END = "\u2066", "\u2068", "\u2069"
"""Unicode's invisible isolates. Here and in speech.js they mark whose words a part of a text is."""
PART = re.compile(f"([{ENGLISH}{TEACHERS}]?)([^{ENGLISH}{TEACHERS}{END}]+)")


def spoken(text: str) -> str:
    """Put the math in a translated line into words. Only the marks around English are kept."""
    said = "".join(part_in_words(mark, part) for mark, part in PART.findall(text))
    said = re.sub(r" (?=[,.;?])", "", re.sub(" +", " ", said))
    return re.sub(r"[,;](?=[,.;?]|$)", "", said.strip())


def part_in_words(mark: str, text: str) -> str:
    if not mark:  # first, while a no-break space still tells the end of a French question
        text = re.sub(r"(?<=[\w)%|]) \?(?= [-−\d(|√π])", saying(words.NO_SIGN), text)
    text = re.sub(rf"(?<=\d){NARROW_SPACE}(?=\d)", "", text)
    text = re.sub(f"[\u00a0{NARROW_SPACE}]", " ", with_units_named(text))
    if mark == ENGLISH:
        return ENGLISH + text.replace(" · ", ", ") + END
    if mark == TEACHERS:
        return math_in_words(everyday_numbers(text))
    return math_in_words(RATIO.sub(ratio, text).replace(AFTER_TIME, ""))


def math_in_words(text: str) -> str:
    for step in (
        dots,
        bars,
        points,
        plain_signs,
        lists,
        minus_signs,
        parentheses,
        variables,
        numbers,
        signs,
    ):
        text = step(text)
    return text


def saying(word: Message) -> Callable[[re.Match[str]], str]:
    return lambda found: f" {translate(word)} "


# Hints

TO_TYPE = re.compile(r"[\[\]]|(?<=\d)[/: ](?=\d)|(?<=[\d\]])[,;](?= [-−\d\[])")


def with_keys_named(hint: str) -> str:
    """Name the punctuation in a hint's example, as in "3 slash 4", since it has to be typed."""
    return TO_TYPE.sub(lambda key: f" {translate(words.KEYS[key[0]])} ", hint)


# Ratios, and what only looks like math in a teacher's text

RATIO = re.compile(rf"(?<![\w:])(?:\d+|x)(?::(?:\d+|x\b))+(?![\d{AFTER_TIME}])")
TIME = re.compile(r"(?:[01]?\d|2[0-4])(?::[0-5]\d){1,2}")
DATE = re.compile(r"\b(?:[12]\d{3}-\d\d-\d\d|\d\d?-\d\d?-[12]\d{3})\b")
YEARS = re.compile(r"\b(1\d{3}|20\d\d) ?[-/] ?(1\d{3}|20\d\d)\b")


def everyday_numbers(text: str) -> str:
    """Keep times, dates, ranges and scores from being said as ratios and subtractions.

    A voice knows a time when it sees one, and never takes a dash for a minus.
    """
    text = DATE.sub(lambda date: date[0].replace("-", "–"), text)
    if not re.search("[=+−×÷*^]", text):
        text = YEARS.sub(lambda two: f"{two[1]}–{two[2]}" if two[1] < two[2] else two[0], text)
        if mentions(words.OF_RANGES, text):
            text = re.sub(r"(?<=\d)-(?=\d)", "–", text)
    has_times = not ("=" in text or mentions(words.OF_RATIOS, text))
    return RATIO.sub(lambda n: n[0] if has_times and TIME.fullmatch(n[0]) else ratio(n), text)


def mentions(cues: Message, text: str) -> bool:
    return not set(translate(cues).split("|")).isdisjoint(re.findall(r"\w+", text.lower()))


def ratio(found: re.Match[str]) -> str:
    return found[0].replace(":", f" {translate(words.RATIO)} ")


# The steps, in order

AFTER_TERM = r"(?<=[\w)\]²³])(?<![^\W\d²³]{2})"
"""Looks back for a number, a bracket or a variable, but not the end of a word."""
RAISED = re.compile("[⁺⁻]?[⁰¹²³⁴⁵⁶⁷⁸⁹ⁿˣ]+")
PLAIN_SIGNS = [
    (re.compile(pattern), plain)
    for pattern, plain in [
        (r"(?<=\d)E(?=[-−+]?\d)", " E "),  # a calculator's 8.62E-5
        (r"(?<=[\d)])\(\?\)", " × ?"),
        (r"−(?=[\w(√∛])", "-"),
        (r"\^(?:2(?![.,]?\d)|\(2\))", "²"),
        (r"\^(?:3(?![.,]?\d)|\(3\))", "³"),
        (rf"{AFTER_TERM}(?: ?\* ?|·)(?=[-\w(?])(?![^\W\d²³]{{3}})", " × "),
        (r"(?<=[\d)])(?=\((?:[-\d]|[a-z]\b))", " × "),  # 2(x + 1)
        (r"(?<=[\d)]) · (?=[-\d(])", " × "),
        (" · ", ", "),
    ]
]


def dots(text: str) -> str:
    """Say that digits go on, or 0.333… would sound like 0.333."""
    return re.sub(r"(?<=\d)…", saying(words.AND_SO_ON), text)


def plain_signs(text: str) -> str:
    """Spell each sign in one way."""
    text = RAISED.sub(lambda power: f"^({unicodedata.normalize('NFKC', power[0])})", text)
    for pattern, plain in PLAIN_SIGNS:
        text = pattern.sub(plain, text)
    return text


LIST = r"\[[^\[\]]*\]"
MATRIX = re.compile(rf"\[({LIST}(?:[,;] ?{LIST})+)\]")
GROUPS = re.compile(rf"{LIST}(?:[,;] ?{LIST})+")
POINT = re.compile(r"(?<!\w)\((-?\d+(?:[.,]\d+)?[,;] -?\d+(?:[.,]\d+)?)\)")


def lists(text: str) -> str:
    """Say where each row of a matrix, each group and each point begins."""
    # A comma is a short pause, between items. A semicolon is a longer one, between lists.
    text = re.sub(f"{LIST}|{POINT.pattern}", lambda items: items[0].replace(";", ","), text)
    text = re.sub(rf", (?=\[|{POINT.pattern})", "; ", text)
    text = GROUPS.sub(groups, MATRIX.sub(matrix, text))
    return POINT.sub(lambda point: translate(words.POINT.format(coordinates=point[1])), text)


def inside_brackets(text: str) -> list[str]:
    return [each[1:-1] for each in re.findall(LIST, text)]


def matrix(found: re.Match[str]) -> str:
    rows = enumerate(inside_brackets(found[1]), start=1)
    said = (translate(words.ROW.format(place=place, items=row)) for place, row in rows)
    return translate(words.MATRIX.format(rows="; ".join(said))) + ";"


def groups(found: re.Match[str]) -> str:
    return "; ".join(translate(words.GROUP.format(items=n)) for n in inside_brackets(found[0]))


SUBTRACTION = re.compile(
    rf"{AFTER_TERM} - |(?<=[\d)²³])-(?=[\d(]|[a-z]\b(?!-\w\w))|(?<=\b[a-z])-(?=\d|[xy]\b)"
    r"|(?<=\d[a-z])-(?=\d|[a-z]\b)"
)
NEGATIVE_BASE = re.compile(r"\(-(\d[\d.,/]*)\)(?=[²³^])")
OPPOSITE = re.compile(r"(?<!\w)-(?=\d[\d.,]*[²³^]|\()")
"""The sign in -2², which is taken after the power."""


def minus_signs(text: str) -> str:
    """Tell a subtraction from a hyphen, and (-2)² from -2²."""
    text = SUBTRACTION.sub(" − ", text)
    if re.search("[−+×÷]", text):  # then "even - odd" has a minus too, and not a dash
        text = re.sub(r"(?<= )-(?=[ .,]|$)", "−", text)
    text = NEGATIVE_BASE.sub(negative_base, text)
    return OPPOSITE.sub(saying(words.OPPOSITE), text)


def negative_base(found: re.Match[str]) -> str:
    return " " + translate(words.NEGATIVE_BASE.format(number=in_words(found[1])))


SLASH = re.compile(
    r"(?<=[)π])/|/(?=\(|\d{1,9}[²³^])|(?<=[a-z²³])(?<![^\W\d²³]{2})/(?=-?\d)"
    rf"|(?<=[\d²³{VARIABLES}])(?<![^\W\d²³]{{2}})/(?=[{VARIABLES}](?![^\W²³]))"
)
"""A fraction bar beside a letter, a power or parentheses, but not the one in km/h."""
BLANK_PART = re.compile(r"(?<![\w?])(\?|\w{1,9}(?=/\?))/(\?|\d{1,9})")
ONE_TERM = re.compile(r"\((-?[\w./,]+)\)(?![²³^])")
BRACKETED = re.compile(r"(\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\})(?=([²³^]?))")


def parentheses(text: str) -> str:
    """Say those around a sum or before a power, but not those around a remark or a list."""
    text = SLASH.sub(saying(words.OVER), BLANK_PART.sub(blank_part, text))
    text = ONE_TERM.sub(r" \1", text)
    for _depth in range(3):
        text = BRACKETED.sub(bracketed, text)
    return re.sub(r"[\[\]]", "", text)


def blank_part(found: re.Match[str]) -> str:
    top, bottom = (translate(words.BLANK) if each == "?" else each for each in found.groups())
    return f"{top} {translate(words.OVER)} {bottom}"


def bracketed(found: re.Match[str]) -> str:
    whole, power = found.groups()
    if not (power or re.search("[−+×÷±]", whole)):
        return whole
    opening, closing = (translate(words.KEYS[each]) for each in (whole[0], whole[-1]))
    return f" {opening}, {whole[1:-1]}, {closing} "


WHOLE = r"(?<![\w./])(?<!\d,)\d{1,9}(?![\d/]|[.,]\d)"
FRACTION = re.compile(
    r"(?<![\d./])(?<!\d,)(?:(\d{1,9}) )?(?!0\d)(\d{1,9})/(?!0\d)(\d{1,9})(?![\d/²³^]|[.,]\d)"
)
DECIMAL = re.compile(r"(?<![\d.,$£€])(\d+)([.,])(\d+)(?![.,]?\d)")


def numbers(text: str) -> str:
    """Say negatives, fractions and decimals. A date such as 03/04 and a price stay as they are."""
    text = re.sub(rf"(?<=-){WHOLE}(?! \d)|{WHOLE}(?=[²³^])", lambda n: in_words(n[0]), text)
    text = re.sub(r"(?<!\w)-(?=[\w√∛])", saying(words.NEGATIVE), text)
    return DECIMAL.sub(decimal, FRACTION.sub(fraction, text))


def in_words(digits: str) -> str:
    counting = translate(words.COUNTING).split("|")
    return {str(number): word for number, word in enumerate(counting)}.get(digits, digits)


def fraction(found: re.Match[str]) -> str:
    whole, top, bottom = found.groups()
    if bottom in words.FRACTIONS and int(top):
        said = translate(replace(words.FRACTIONS[bottom], count=int(top)).format(top=in_words(top)))
    else:
        said = f"{in_words(top)} {translate(words.OVER)} {in_words(bottom)}"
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


BLANK = re.compile(r"(?<=[−+×÷=<>≤≥] )\?|(?<!\S)\?(?= [−+×÷=<>≤≥])|(?<=\^)\?")
SIGN = re.compile("|".join(map(re.escape, words.SIGNS)))


def signs(text: str) -> str:
    text = BLANK.sub(saying(words.BLANK), text)
    return SIGN.sub(lambda sign: f" {translate(words.SIGNS[sign[0]])} ", text)
