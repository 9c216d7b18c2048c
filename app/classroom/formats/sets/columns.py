"""What each column of a table of questions holds, and finding that by the table's headings."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache
from unicodedata import normalize

from app.classroom.formats.sets import kinds
from app.classroom.formats.vocabulary import Vocabulary
from app.engine.grouping import grouped
from app.engine.messages import pgettext
from app.files.rows import MAX_COLUMNS, Row


class Role(StrEnum):
    NUMBER = "number"
    QUESTION = "question"
    KEY = "key"
    """It names the right options. With no options, it holds the right answer itself."""
    OPTION = "option"
    WRONG = "wrong"
    KIND = "kind"
    SECONDS = "seconds"
    EXPLANATION = "explanation"
    TOLERANCE = "tolerance"
    WHY = "why"
    PICTURE = "picture"
    PICTURE_ID = "picture_id"
    ACCENTS = "accents"
    NUMBER_STYLE = "number_style"
    PLAYER = "player"


LETTERS = "abcdefgh"
# The first that fits a heading gives its role.
HEADINGS = {
    Role.NUMBER: r"(question |q ?)?(#|n\.?[o°]\.?|num(ber)?|id)|s\.? ?no\.?",
    Role.QUESTION: r"(questions?|prompt|stem|q)( ?(text|title|stem))?|term|word|front|statement",
    Role.KIND: r"(question ?)?(type|kind)",
    Role.PICTURE: r"(question )?(image|picture|photo)( ?(link|url))?",
    Role.PICTURE_ID: r"picture id",
    Role.ACCENTS: r"accents count",
    Role.NUMBER_STYLE: r"number style",
    Role.WHY: r"why \d\d?",
    Role.EXPLANATION: r"(answer )?(explanation|feedback|rationale)",
    Role.SECONDS: r"time\b.*|timelimit|timer|seconds|duration",
    Role.TOLERANCE: r"tolerance",
    Role.WRONG: r"((incorrect|wrong|false|fake)( ?(answer|option|choice)s?)?|distract[eo]rs?)"
    r" ?#?\w?",
    Role.KEY: r"(correct|right|accepted)( ?(answer|option|choice)s?)?"
    r"( ?(number|letter|index|#|\d))?|answers?( ?(key|index|letter|number))?|key|solution"
    r"|definition|meaning|translation|back|true ?(/|or) ?false",
    Role.OPTION: r"(answer|option|choice|alternative|opt) ?#?(\d\d?|[a-h])|[a-h]",
    Role.PLAYER: r"player",
}
WRITTEN = {
    Role.QUESTION: pgettext("in a file: heading", "Question|Prompt|Statement|Term"),
    Role.KIND: pgettext("in a file: heading", "Type|Question type"),
    Role.OPTION: pgettext("in a file: heading", "Option|Choice"),
    Role.KEY: pgettext("in a file: heading", "Correct answer|Right answer"),
    Role.SECONDS: pgettext("in a file: heading", "Time in seconds|Time limit"),
    Role.TOLERANCE: pgettext("in a file: heading", "Tolerance"),
    Role.EXPLANATION: pgettext("in a file: heading", "Explanation|Feedback"),
    Role.WHY: pgettext("in a file: heading", "Why"),
    Role.PICTURE: pgettext("in a file: heading", "Picture|Image"),
    Role.PICTURE_ID: pgettext("in a file: heading", "Picture id"),
    Role.ACCENTS: pgettext("in a file: heading", "Accents count"),
    Role.NUMBER_STYLE: pgettext("in a file: heading", "Number style"),
}
"""The headings of an exported table, which has the first word of each."""
HEADING_WORDS = Vocabulary(
    *WRITTEN.values(),
    kinds.EITHER,
    pgettext("in a file: heading", "number|question number"),
    pgettext("in a file: heading", "answer"),
    pgettext("in a file: heading", "solution|key|definition|translation"),
    pgettext("in a file: heading", "correct answer number"),
    pgettext("in a file: heading", "correct answer letter"),
    pgettext("in a file: heading", "wrong answer|distractor"),
    pgettext("in a file: heading", "player"),
)
YES, NO = pgettext("in a file", "Yes"), pgettext("in a file", "No")
YES_OR_NO = Vocabulary(YES, NO)
LABELED = re.compile(r"(.+?)(?: ?(?:n\.?[o°]|#)? ?(\d\d?)| ([a-h]))")
REPEATED = {Role.OPTION, Role.WRONG, Role.WHY}
NO_COLUMN = MAX_COLUMNS  # which is empty in every row
PLURAL = re.compile(r"\(e?s\)(?: ?:.*)?")
REMARK = re.compile(r"\(.*|\s[-–—]\s.*|\bm[aá]x\b.*|[*:?]+\s*$")


@dataclass(frozen=True)
class Columns:
    roles: Mapping[int, Role]
    """The role of each column that is used. Columns count from 0."""
    heading: Row | None = None

    @cached_property
    def having(self) -> defaultdict[Role, list[int]]:
        """The columns that have each role."""
        found = grouped(sorted(self.roles), self.roles.__getitem__)
        for role in found.keys() & {Role.OPTION, Role.WHY}:
            found[role] = in_order(self.heading, found[role])
        return found

    def title(self, role: Role) -> str:
        """Return the first heading for a role, in English and in lower case."""
        cell = self.heading.cell(next(iter(self.having[role]), NO_COLUMN)) if self.heading else ""
        is_english = bare(cell) == without_remarks(cell)
        return " ".join(cell.casefold().split()) if is_english else bare(cell)

    @property
    def is_pairs(self) -> bool:
        """Whether the table is a list of terms: two sides, and no more."""
        roles = sorted(role for role in self.roles.values() if role is not Role.NUMBER)
        return roles == [Role.KEY, Role.QUESTION]

    @property
    def is_exported(self) -> bool:
        """Whether the table is one that Recess wrote."""
        own = {Role.TOLERANCE, Role.WHY, Role.ACCENTS}.intersection(self.roles.values())
        return self.title(Role.KIND) == "type" and bool(own)

    @property
    def ends_as_kahoots(self) -> bool:
        """Whether the key follows the options and the time, as in Kahoot and Blooket."""
        seconds, keys = self.having[Role.SECONDS], self.having[Role.KEY]
        return bool(self.having[Role.OPTION] and seconds and keys == [seconds[0] + 1])


@lru_cache(2048)
def without_remarks(heading: str) -> str:
    """Reduce a heading to the words that name its column.

    >>> without_remarks("Answer 1 - max 75 characters"), without_remarks("Correct_Answer(s)")
    ('answer 1', 'correct answer')
    """
    words = " ".join(normalize("NFKC", heading[:120]).replace("_", " ").casefold().split())
    return REMARK.sub("", PLURAL.sub("", words)).strip(" -–—")


def bare(heading: str) -> str:
    """Reduce a heading to the English that names its column, with any number or letter after it."""
    words = without_remarks(heading)
    if (found := LABELED.fullmatch(words)) and (
        stem := HEADING_WORDS.in_english(found[1])
    ) != found[1]:
        return f"{stem} {found[2] or found[3]}"
    return HEADING_WORDS.in_english(words)


def role_of(heading: str) -> Role | None:
    words = bare(heading)
    return next((role for role, fits in HEADINGS.items() if re.fullmatch(fits, words)), None)


def heads_questions(cell: str) -> bool:
    """Whether a cell heads the questions. Most cells are asked, so no label is looked for."""
    words = HEADING_WORDS.in_english(without_remarks(cell))
    return bool(re.fullmatch(HEADINGS[Role.QUESTION], words))


def find_heading(rows: Sequence[Row]) -> Row | None:
    """Find the first row that names a question's column and its answer's."""
    for place, row in enumerate(rows):
        if not (row.cells[1:] and any(map(heads_questions, row.cells[:20]))):
            continue
        if Role.KEY in map(role_of, row.cells) and not is_a_card(row, rows[:place]):
            return row
    return None


def guess_heading(rows: Sequence[Row]) -> Row | None:
    """Find the row of headings, or else take the first row if it has a heading's word."""
    if known := find_heading(rows):
        return known
    first = next((row for row in rows if len(row.filled) > 1), None)
    roles = set(map(role_of, first.cells)) if first else set()
    is_heading = roles & {Role.QUESTION, Role.NUMBER} or {Role.OPTION, Role.KEY} <= roles
    is_a_question = first and any(cell.endswith("?") and " " in cell for cell in first.cells)
    return first if is_heading and not is_a_question else None


def is_a_card(row: Row, above: Sequence[Row]) -> bool:
    """Whether a row such as front/back is only the next in a list of terms."""
    if len(row.filled) > 2 or not above:
        return False
    pairs = [each for each in above if list(map(bool, each.cells)) == list(map(bool, row.cells))]
    step = above[-1].number - above[-2].number if above[1:] else 1
    follows_on = above[-1] in pairs and row.number - above[-1].number <= step
    return follows_on or len(pairs) > 2


def by_headings(heading: Row, rows: Sequence[Row]) -> dict[int, Role]:
    """Read the columns' roles from a row of headings, if it names a question and an answer."""
    named = {n: role for n, cell in enumerate(heading.cells) if (role := role_of(cell))}
    found = grouped(named, named.__getitem__)
    if not (found[Role.QUESTION] and found[Role.KEY]):
        return {}
    # "Correct answer" says more than "Answer". Numbered ones are all right.
    titles = {n: bare(heading.cell(n)) for n in found[Role.KEY]}
    surest = [n for n in titles if titles[n].startswith(("correct", "right"))] or list(titles)
    keys = [surest[0], *(n for n in titles if titles[n][-1].isdigit())]
    roles = {n: role for n, role in named.items() if role in REPEATED or n == found[role][0]}
    roles = {n: role for n, role in roles.items() if role is not Role.KEY}
    roles |= dict.fromkeys(keys, Role.KEY)
    if options := found[Role.OPTION]:
        roles = {n: role for n, role in roles.items() if role is not Role.WRONG}
        four = range(found[Role.QUESTION][0] + 1, found[Role.QUESTION][0] + 5)
        if roles.get(four.stop) is Role.SECONDS and set(options) <= set(four):
            # Kahoot's and Blooket's order, where a heading among the answers may be typed over.
            roles = dict.fromkeys(four, Role.OPTION) | roles
    if not found[Role.KIND]:  # Blooket's is in a column with no heading
        typing = {n for row in rows for n, cell in enumerate(row.cells) if cell.lower() == "typing"}
        roles = dict.fromkeys(sorted(typing - roles.keys())[:1], Role.KIND) | roles
    return roles


def in_order(heading: Row | None, columns: Sequence[int]) -> list[int]:
    """Put columns in the places that their headings number or letter, since a key names those."""
    titles = [bare(heading.cell(each)) if heading else "" for each in columns]
    if not all(role_of(title) in {Role.OPTION, Role.WHY} for title in titles):
        return list(columns)
    labels = [re.findall(r"\d+$|.$", title)[-1] for title in titles]
    places = [int(each) if each.isdigit() else LETTERS.index(each) + 1 for each in labels]
    if len(set(places)) < len(places) or 0 in places:
        return list(columns)
    by_place = dict(zip(places, columns, strict=True))
    return [by_place.get(place, NO_COLUMN) for place in range(1, max(places) + 1)]
