"""Finding the row that says which columns hold the names."""

import re
import unicodedata
from collections.abc import Sequence

from app.classroom.formats.vocabulary import Vocabulary, key
from app.engine.messages import pgettext
from app.files.rows import Row

SEARCHED = 30
WHOSE = r"(?:(?:student|stu|pupil|learner|child|legal)s?)*"
FIRST = re.compile(rf"{WHOSE}(?:(?:first|given|fore|f)(?:names?)?|vorname)")
PREFERRED = re.compile(rf"{WHOSE}preferred(?:first|fore)?name")
LAST = re.compile(rf"{WHOSE}(?:(?:last|family|sur|l)(?:names?)?|nachname|familienname)")
SECOND_LAST = re.compile("second(?:last|sur)name")
WHOLE = re.compile(
    rf"{WHOSE}(?:(?:full|display)?names?(?:of{WHOSE})?(?:lastfirst|firstlast)?|lastfirst"
    r"|lastnamefirstname|surnameforename|firstandlastname|姓名|氏名)"
)
FULL = re.compile("fullname")
VAGUE = re.compile(r"(?:student|pupil|learner|schuler)s?")
HEADINGS = Vocabulary(
    # Translators: Alone it heads the whole name, and beside one part of a name the other part.
    pgettext("in a file: heading of names", "name"),
    pgettext("in a file: heading of names", "first name|given name"),
    pgettext("in a file: heading of names", "preferred name"),
    pgettext("in a file: heading of names", "last name|surname"),
    pgettext("in a file: heading of names", "second last name|second surname"),
    pgettext("in a file: heading of names", "full name|first and last name"),
    pgettext("in a file: heading of names", "student|pupil"),
    pgettext("in a file: heading", "role|user type"),
)
OF_WHOM = Vocabulary(pgettext("in a file: after “name” in a heading", "of student|of pupil"))
# Kolibri follows each heading with its code, which is the same in every language.
CODE = re.compile(r"\(([A-Z]+_[A-Z]+)\)$")
SAID_TWICE = re.compile(r"(?i)([^()]+) \(\1\)")
REMARK = re.compile(r"(?i)[(\[](?:required|optional)[)\]]")


def bare(cell: str) -> str:
    """Reduce a heading to its letters and digits, in English and in lower case."""
    cell = unicodedata.normalize("NFKD", cell)
    code = CODE.search(cell) or SAID_TWICE.fullmatch(cell)
    words = code[1] if code else REMARK.sub("", cell).strip()
    english = HEADINGS.in_english(words)
    if english == words and re.search("[ _]", words):
        stem = re.sub(rf"[ _]{OF_WHOM.pattern}$", "", words)
        if stem != words and (translated := HEADINGS.in_english(stem)) != stem:
            english = translated
    return key(english)


def name_columns(row: Row) -> tuple[int, ...]:
    """Return the column that a row heads as the whole name, or those of its parts in order."""
    titles = list(map(bare, row.cells))
    # In a heading such as "Name (姓名)", the half in Latin letters is enough.
    titles = [re.sub("[^a-z0-9#]", "", title) or title for title in titles]

    def find(*patterns: re.Pattern[str]) -> list[int]:
        # A lone F or L is more likely a gender or a size.
        found = (n for each in patterns for n, title in enumerate(titles) if each.fullmatch(title))
        return [place for place in found if len(titles[place]) > 1][:1]

    first, last, whole = find(FIRST, PREFERRED), find(LAST), find(WHOLE)
    # Beside a surname, "Name" is the first name, and beside a "Prénom" it is the last.
    if bool(first) != bool(last) and (plain := [n for n, t in enumerate(titles) if t == "name"]):
        nearest = [min(plain, key=lambda n: abs(n - (first or last)[0]))]
        first, last = first or nearest, last or nearest
    if first and last:
        return (*first, *last, *find(SECOND_LAST))
    whole = find(FULL) or whole
    # On its own, "Last" or "Given" could be somebody's surname.
    return tuple(whole or find(VAGUE) or [n for n in first + last if "name" in titles[n]])


def is_heading(row: Row, rows: Sequence[Row]) -> bool:
    """Whether a row heads the names. "Student" does not if it is the role in row after row."""
    if not (columns := name_columns(row)):
        return False
    title = row.cell(columns[0])
    column = [each.cell(columns[0]) for each in rows if each.cells != row.cells]
    return not (VAGUE.fullmatch(bare(title)) and 3 * column.count(title) > len(column))


def find_heading(rows: Sequence[Row]) -> Row | None:
    """Find the heading row. A title such as "Students" can look like one, but is narrower."""
    found = [row for row in rows[:SEARCHED] if is_heading(row, rows)]
    if not found:
        return None
    best = max(found, key=lambda row: (len(name_columns(row)), len(row.filled)))
    following = [row for row in found if row.number == best.number + 1]
    return following[0] if following and len(best.filled) == 1 else best
