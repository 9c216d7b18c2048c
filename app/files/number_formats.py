"""Writing a number or a date as a spreadsheet's format code shows it."""

import operator
import re
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

TOKEN = re.compile(r'(?i)"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|e[+-]|y+|m+|d+|h+|s+|.')
CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)(-?[0-9]+(?:\.[0-9]+)?)\]")
COMPARISONS = {"<": "lt", "<=": "le", "=": "eq", "<>": "ne", ">=": "ge", ">": "gt"}
FRACTION = re.compile(
    r"(?P<whole>[#0?,]+ +)?[#0?]+ */ *(?:(?P<fixed>[1-9][0-9]*)|(?P<free>[#0?]+))"
)
EPOCH = datetime(1899, 12, 30)  # from which a spreadsheet counts its days
ROUNDING = Context(prec=1000, rounding=ROUND_HALF_UP)
SHORT_DATE = "short date"  # in place of a format code
TO_DECIMAL_COMMA = str.maketrans(".,", ", ")


class Region(NamedTuple):
    """How a user's spreadsheet shows the things that its file leaves open."""

    has_decimal_comma: bool = False
    true: str = "TRUE"
    false: str = "FALSE"
    short_date: str = "m/d/yyyy"
    names: Mapping[str, Sequence[str]] = {}
    """Those of the months and of the days from Monday, by their code, such as "mmm"."""

    def number(self, written: str) -> str:
        return written.translate(TO_DECIMAL_COMMA) if self.has_decimal_comma else written


US = Region()


@lru_cache(256)
def sections(code: str) -> list[list[str]]:
    """Split a code into the tokens for positive numbers, negative ones and zero."""
    found: list[list[str]] = [[]]
    for token in TOKEN.findall(code):
        if token == ";":
            found.append([])
        else:
            found[-1].append(token)
    return [each for each in found[:3] if "@" not in each] or [["General"]]


def literal(token: str) -> str:
    """Return what a token shows, if it stands for no part of the value."""
    if currency := re.match(r"\[\$([^-\]]*)", token):
        return currency[1]
    return {'"': token[1:-1], "\\": token[1:], "_": " ", "*": "", "[": ""}.get(token[0], token)


def applies(section: list[str], value: float) -> bool:
    tests = filter(None, map(CONDITION.fullmatch, section))
    return all(getattr(operator, COMPARISONS[each[1]])(value, float(each[2])) for each in tests)


def as_number(value: float, code: str, region: Region = US) -> str:
    """Write a number.

    >>> as_number(0.5, "0%"), as_number(-5, '"$"0.00;("$"0.00)'), as_number(1.375, "# ?/?")
    ('50%', '($5.00)', '1 3/8')
    >>> as_number(1234.5, "#,##0.00", Region(has_decimal_comma=True))
    '1 234,50'
    """
    found, sign = sections(code or "General"), "-" * (value < 0)
    if CONDITION.search(code):
        section = next((each for each in found if applies(each, value)), ["General"])
    elif value < 0 and found[1:]:
        section, sign = found[1], ""
    else:
        section = found[2] if value == 0 and found[2:] else found[0]
    kept = Decimal(f"{abs(value):.15g}")  # the digits that a spreadsheet keeps
    size = kept * 100 ** section.count("%")
    in_general = region.number(general(size))
    texts = [in_general if each.lower() == "general" else literal(each) for each in section]
    if places := [n for n, token in enumerate(section) if token in set("0123456789#?.,")]:
        span = slice(places[0], places[-1] + 1)
        texts[span] = [region.number(digits(size, "".join(texts[span])))]
        sign = sign if re.search("[1-9]", texts[places[0]]) else ""
    return " ".join((sign + "".join(texts)).split())


def general(size: Decimal) -> str:
    return f"{size:f}" if -10 < size.adjusted() < 15 else f"{float(size):.15G}"


def digits(size: Decimal, pattern: str) -> str:
    """Fill in a pattern such as #,##0.00 or 0.0E+00, or a fraction's."""
    if found := FRACTION.fullmatch(pattern):
        return fraction(size, found)
    if found := re.fullmatch(r"(?i)(.*)e[+-](.*)", pattern):
        places = len(found[1].partition(".")[2])
        power = Context(places + 1, ROUND_HALF_UP).plus(size).adjusted() if size else 0
        return f"{digits(size.scaleb(-power), found[1])}E{power:+0{len(found[2]) + 1}}"
    size /= 1000 ** (len(pattern) - len(pattern := pattern.rstrip(",")))
    before, _, after = pattern.partition(".")
    rounded = ROUNDING.quantize(size, Decimal(10) ** -len(re.findall("[0#?]", after)))
    whole, _, part = f"{rounded:f}".partition(".")
    whole, part = whole.lstrip("0").zfill(before.count("0")), part.rstrip("0")
    if "," in before:
        whole = re.sub(r"\B(?=(\d{3})+$)", ",", whole)
    elif re.search(r"[^0#?]", before):  # as in 000-0000
        rest = list(whole)
        tail = [rest.pop() if each in "0#?" and rest else each for each in reversed(before)]
        whole = re.sub("[#?]", "", "".join([*rest, *reversed(tail)]))
    return f"{whole}.{part.ljust(after.count('0'), '0')}".rstrip(".")


def fraction(size: Decimal, pattern: re.Match[str]) -> str:
    whole = int(size) if pattern["whole"] else 0
    if pattern["fixed"]:
        bottom = int(pattern["fixed"])
        top = int(ROUNDING.to_integral_value((size - whole) * bottom))
    else:
        nearest = Fraction(size - whole).limit_denominator(10 ** len(pattern["free"]) - 1)
        top, bottom = nearest.as_integer_ratio()
    if pattern["whole"] and top in {0, bottom}:
        return str(whole + top // bottom)
    return f"{whole or ''} {top}/{bottom}".strip()


def as_moment(days: float, code: str, region: Region = US) -> str:
    """Write a date, a time of day or a length of time, which is given in days from the epoch.

    >>> as_moment(25404.625, 'mmmm d", "yyyy h:mm AM/PM'), as_moment(1.5, "[h]:mm")
    ('July 20, 1969 3:00 PM', '36:00')
    """
    code = region.short_date if code == SHORT_DATE else code
    seconds, tokens = round(days * 86_400), sections(code or "yyyy-mm-dd")[0]
    moment, names = EPOCH + timedelta(seconds=seconds), [each.lower() for each in tokens]
    hour = (moment.hour - 1) % 12 + 1 if "am/pm" in names else moment.hour
    numbers = {"d": moment.day, "m": moment.month, "h": hour, "s": moment.second}
    numbers |= {"[h]": seconds // 3600, "[m]": seconds // 60, "[s]": seconds}
    words = {"yy": "%y", "yyyy": "%Y", "mmm": "%b", "mmmm": "%B", "ddd": "%a", "dddd": "%A"}
    units = {n: re.sub(r"(.)\1", r"\1", name) for n, name in enumerate(names)}
    texts = list(map(literal, tokens))
    for n, name in enumerate(names):
        if name in region.names:
            texts[n] = region.names[name][moment.month - 1 if "m" in name else moment.weekday()]
        elif name in words or name == "am/pm":
            texts[n] = moment.strftime(words.get(name, "%p"))
        elif units[n] in numbers:
            # An m beside hours or seconds is for minutes.
            around = {units.get(n - 2, "").strip("[]"), units.get(n + 2, "")}
            number = moment.minute if units[n] == "m" and around & {"h", "s"} else numbers[units[n]]
            texts[n] = str(number).zfill(len(name.strip("[]")))
    return "".join(texts)
