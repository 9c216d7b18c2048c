"""What a cell of a table of questions says: a time, a mark, or a date that was not meant."""

import re
from collections.abc import Iterable, Sequence
from itertools import chain
from unicodedata import normalize

from app.classroom.formats.vocabulary import Vocabulary
from app.engine.messages import Text, _, pgettext
from app.files.rows import Row
from app.files.tables import column_letter
from app.web.languages.catalogs import languages

STAR = re.compile(r"^[*✓✔] ?(?=[^*]+$)|(?<=[^*\s]) ?[*✓✔]$")
RIGHT = Vocabulary(pgettext("in a file: after the right choice, in parentheses", "correct|right"))
TIME = re.compile(
    r"(?i)(?:(?P<minutes>[0-9]{1,2}(?:[.,][05])?) ?(?:mn?|mins?|minut\w{0,2})\.? ?)?"
    r"(?:(?P<seconds>[0-9]{1,4})(?:[.,]0+)? ?(?:s|secs?|se[ckg][ou]nd\w{0,2}|sek|seg)?\.?)?"
)
CLOCK = re.compile(r"(?:0?0:)?([0-9]{1,2}):([0-5][0-9])")
# What Excel shows for 3/4 or 1/32.
EXCEL_DATE = re.compile(r"\d\d?-([^\W\d]{3,4})\.?|([^\W\d]{3,4})\.?-\d\d")
# A date that still looks like the fraction, or that no fraction turns into.
MEANT = re.compile(r"\d+/\d+|.*\b1\d{3}\b.*|.*[^\W\d]{3,} \d+, \d{4}|.*\d [^\W\d]{3,} \d{4}")


def is_most(matches: Iterable[object]) -> bool:
    found = list(map(bool, matches))
    return 2 * sum(found) > len(found)


def seconds_in(cell: str) -> int:
    """Read a length of time, or return 0.

    >>> [seconds_in(each) for each in ("20.0", "30 seconds", "1.5 min", "2.0E+01", "soon")]
    [20, 30, 90, 20, 0]
    """
    if not (cell := normalize("NFKC", cell[:40])):
        return 0
    if re.fullmatch(r"[0-9](\.[0-9]+)?E\+0[0-2]", cell):
        return round(float(cell))
    if clock := CLOCK.fullmatch(cell):
        return 60 * int(clock[1]) + int(clock[2])
    if time := TIME.fullmatch(cell):
        minutes = float((time["minutes"] or "0").replace(",", "."))
        return round(60 * minutes) + int(time["seconds"] or 0)
    return 0


def unstarred(option: str) -> str:
    """Take from an option whatever marks it as right."""
    if option.endswith(")"):
        option = re.sub(rf"(?<=[^*\s]) ?\({RIGHT.pattern}\)$", "", option)
    return STAR.sub("", option)


def is_starred(options: Sequence[str]) -> bool:
    """Whether some of a row's options, but not all, are marked as right, as *Lima is."""
    marks = [unstarred(each) != each for each in options if each]
    return any(marks) and not all(marks)


def date_fault(row: Row, columns: Iterable[int]) -> Text:
    """Say which of these cells has a date that a spreadsheet may have made, if any has."""
    for column in columns:
        if column in row.dates and not MEANT.fullmatch(row.cell(column)):
            name = f"{column_letter(column)}{row.number}"
            return _(
                "Cell {cell} holds a date, “{date}”. A spreadsheet turns a fraction such as 3/4 "
                "into one.",
                cell=name,
                date=row.cell(column),
            )
    return ""


def is_a_date(cell: str) -> bool:
    if not (found := EXCEL_DATE.fullmatch(cell)):
        return False
    months = (each.locale.months["format"]["wide"].values() for each in languages().values())
    return any(name.lower().startswith((found[1] or found[2]).lower()) for name in chain(*months))


def with_dates_found(row: Row) -> Row:
    """Mark the dates in a row of text, which a spreadsheet may have saved."""
    dates = [n for n, cell in enumerate(row.cells) if is_a_date(cell)]
    return row._replace(dates=dates) if dates else row
