"""Finding the row that says which columns hold the names."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from app.classroom.rosters.cells import Line

SEARCHED = 30
WHOSE = r"(?:(?:student|stu|pupil|learner|child|legal)s?)*"
FIRST = re.compile(rf"{WHOSE}(?:(?:first|given|fore|f)(?:names?)?|vorname|prenom|nombres?)")
PREFERRED = re.compile(rf"{WHOSE}preferred(?:first|fore)?name")
LAST = re.compile(
    rf"{WHOSE}(?:(?:last|family|sur|l)(?:names?)?|nachname|familienname|nomdefamille|apellidos?)"
)
WHOLE = re.compile(
    rf"{WHOSE}(?:(?:full|display)?names?(?:of{WHOSE})?(?:lastfirst|firstlast)?|lastfirst"
    r"|lastnamefirstname|surnameforename|firstandlastname|nom|nombrecompleto)"
)
VAGUE = re.compile(r"(?:student|pupil|learner|alumno|estudiante|eleve|schuler)s?")


@dataclass(frozen=True)
class Header:
    line: Line
    columns: tuple[int, ...]
    """One for the whole name, or the first name's and then the last name's."""


def bare(cell: str) -> str:
    return re.sub("[^a-z0-9#]", "", unicodedata.normalize("NFD", cell).lower())


def name_columns(line: Line) -> tuple[int, ...]:
    titles = list(map(bare, line.cells))

    def find(*patterns: re.Pattern[str]) -> list[int]:
        # A lone F or L is more likely a gender or a size.
        found = (n for each in patterns for n, title in enumerate(titles) if each.fullmatch(title))
        return [place for place in found if len(titles[place]) > 1][:1]

    first, last, whole = find(FIRST, PREFERRED), find(LAST), find(WHOLE)
    if first and last:
        return (*first, *last)
    # Beside a surname, "Name" is the first name, and beside a "Vorname" it is the last.
    if whole and (first or last) and titles[whole[0]] in {"name", "nom"}:
        return (*first, *whole, *last)
    # On its own, "Last" or "Given" could be somebody's surname.
    return tuple(whole or find(VAGUE) or [n for n in first + last if "name" in titles[n]])


def find_header(lines: Sequence[Line]) -> Header | None:
    """Find the header row. A title such as "Students" can look like one, but is narrower."""
    found = [Header(line, columns) for line in lines[:SEARCHED] if (columns := name_columns(line))]
    if not found:
        return None
    best = max(found, key=lambda each: (len(each.columns), len(each.line.filled)))
    following = [each for each in found if each.line.number == best.line.number + 1]
    return following[0] if following and len(best.line.filled) == 1 else best
