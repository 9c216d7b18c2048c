"""Reading questions from the rows of a table, in any product's layout or a plain one."""

import re
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from app.classroom.sets.formats import cells, keys
from app.classroom.sets.formats.columns import Columns, Role
from app.classroom.sets.formats.items import (
    NO_PICTURE,
    TRUTHS,
    Item,
    LeftOut,
    Notes,
    draft,
    item,
    right_first,
    true_or_false,
    with_choices,
)
from app.classroom.sets.formats.keys import Keyed, Way
from app.engine.errors import BadInput
from app.engine.formatting import clipped
from app.engine.sets.questions import SECONDS, Answer, Kind, SetQuestion
from app.files.tables import Row

BY_NUMBER = re.compile(r"#|number|choose at least one")  # in the heading of a column of keys
PICTURE_ID = re.compile(r"[\w-]{1,64}", re.ASCII)
READ_AS = {
    Way.NUMBER: "“{}” was read as the right choice's number.",
    Way.LETTER: "“{}” was read as the right choice's letter.",
    Way.TEXT: "“{}” was read as the right choice's text.",
}


class Doubt(NamedTuple):
    """A key that reads in several ways, as an example of those in its column."""

    row: Row
    question: SetQuestion
    key: str
    readings: dict[Way, tuple[str, ...]]


class Rules(NamedTuple):
    """How a table's rows are read."""

    columns: Columns
    ways: Sequence[Way]
    """Those in which its keys may be meant. A row on which they differ waits for the teacher."""
    needs_all: bool
    """Whether a student must tick all the right choices, in a row that has no type to say."""


def keyed(row: Row, columns: Columns) -> Keyed:
    return Keyed(columns.text(row, Role.KEY, ", "), columns.cells(row, Role.OPTION))


def type_of(row: Row, columns: Columns) -> str:
    return cells.type_words(columns.text(row, Role.KIND))


def has_choices(row: Row, columns: Columns) -> bool:
    kind = cells.kind_named(type_of(row, columns))
    return bool(kind and kind.has_choices and any(columns.cells(row, Role.OPTION)))


def stated_way(columns: Columns) -> Way | None:
    """Return the way of writing keys that a table's headings state, or that its product has."""
    if columns.having(Role.PLAYER):
        return Way.TEXT
    titles = [columns.title(role) for role in (Role.QUESTION, Role.KIND, Role.KEY)]
    is_waygrounds = titles == ["question text", "question type", "correct answer"]
    options = " ".join(columns.cells(columns.heading, Role.OPTION)) if columns.heading else ""
    is_kahoots = columns.ends_as_kahoots and "answer 2" in options.casefold()
    if columns.is_exported or is_waygrounds or is_kahoots or BY_NUMBER.search(titles[-1]):
        return Way.NUMBER
    return Way.LETTER if "letter" in titles[-1] else None


def takes_any_one(columns: Columns) -> bool:
    """Whether a table is Kahoot's, Blooket's or Gimkit's, where a student taps only one choice."""
    says_so = re.search(r"at least one|answer #", columns.title(Role.KEY))
    return bool(says_so or columns.ends_as_kahoots or columns.having(Role.PLAYER, Role.WRONG))


def weigh_keys(
    rows: Sequence[Row], columns: Columns, *, is_by_shape: bool
) -> tuple[list[Way], Doubt | None]:
    """List the ways in which a table's keys may be meant, with a row on which they differ."""
    with_keys = [(row, keyed(row, columns)) for row in rows if has_choices(row, columns)]
    ways, stated, places = list(keys.USUAL), stated_way(columns), columns.having(Role.KEY)
    if not (with_keys and places):
        return ways, None
    options = [n for n, role in columns.roles.items() if role is Role.OPTION]
    has_zero = any(re.fullmatch(r"0([.,]0+)?", each.key) for _, each in with_keys)
    if not stated and (has_zero or "index" in columns.title(Role.KEY)):
        ways.append(Way.FROM_ZERO)
    all_keys = [each for _, each in with_keys]
    if columns.having(Role.QUESTION)[0] < places[0] < min(options) and keys.may_be_own(all_keys):
        ways.append(Way.OWN)
    if is_by_shape and places[0] == max(options) + 1:
        ways.append(Way.FIRST)
    ways = keys.likely_ways(all_keys, ways, stated)
    found = ((row, each, each.readings(ways)) for row, each in with_keys)
    doubts = [
        Doubt(row, rough(row, columns), each.key, readings)
        for row, each, readings in found
        if len(set(readings.values())) > 1
    ]
    return ways, max(doubts, key=lambda doubt: len(doubt.readings), default=None)


def without_key(columns: Columns, way: Way) -> Columns:
    """Give the columns the roles that they have if what looked like a key holds answers."""
    options = [n for n, role in sorted(columns.roles.items()) if role is Role.OPTION]
    if way is Way.OWN:
        return columns.renamed(dict.fromkeys(options, Role.WRONG))
    wrong = [*options, *columns.having(Role.KEY)]
    return columns.renamed(dict.fromkeys(wrong, Role.WRONG) | {options[0]: Role.KEY})


def read(rows: Sequence[Row], rules: Rules) -> list[Item]:
    return [read_row(row, rules) for row in rows]


def rough(row: Row, columns: Columns) -> SetQuestion:
    """Make out what can be of a row that is left out."""
    answers = columns.cells(row, Role.OPTION, Role.WRONG)
    if not any(columns.cells(row, Role.OPTION)):
        answers = [*columns.cells(row, Role.KEY), *answers]
    text = columns.text(row, Role.QUESTION)
    found = draft(text, answers) if text or any(answers) else draft(", ".join(row.filled))
    seconds = cells.seconds_in(columns.text(row, Role.SECONDS))
    return found._replace(
        explanation=columns.text(row, Role.EXPLANATION),
        seconds=seconds if seconds in SECONDS else None,
    )


def read_row(row: Row, rules: Rules) -> Item:
    place, start = cells.place_of(row), rough(row, rules.columns)
    if rules.ways[1:] and has_choices(row, rules.columns):
        key = keyed(row, rules.columns)
        if len(set(key.readings(rules.ways).values())) > 1:
            reason = f"Its right answer, “{clipped(key.key, 40)}”, can be read in two ways."
            return LeftOut(place, start, reason, is_waiting=True)
    return item(place, start, partial(question, row, rules))


def question(row: Row, rules: Rules, notes: Notes) -> SetQuestion:
    columns = rules.columns
    if not columns.text(row, Role.QUESTION):
        raise BadInput("The question is empty.")
    said = columns.having(Role.QUESTION, Role.KEY, Role.OPTION, Role.WRONG)
    if fault := cells.date_fault(row, said):
        raise BadInput(fault)
    description = columns.text(row, Role.PICTURE)
    picture = columns.text(row, Role.PICTURE_ID)
    picture = picture if description and PICTURE_ID.fullmatch(picture) else ""
    if description and not picture:
        notes.append(NO_PICTURE)
    return with_answers(row, rules, notes)._replace(
        tolerance=columns.text(row, Role.TOLERANCE),
        explanation=columns.text(row, Role.EXPLANATION),
        seconds=time_limit(columns.text(row, Role.SECONDS), notes),
        picture=picture,
        picture_description=description if picture else "",
    )


def with_answers(row: Row, rules: Rules, notes: Notes) -> SetQuestion:
    columns = rules.columns
    text, named = columns.text(row, Role.QUESTION), type_of(row, columns)
    (key, options), wrong = keyed(row, columns), columns.cells(row, Role.WRONG)
    if not (kind := cells.kind_named(named)):
        typed = clipped(columns.text(row, Role.KIND), 40)
        raise BadInput(f"Its type is “{typed}”, which Recess can't mark.")
    needs_all = kind is Kind.SEVERAL if named else rules.needs_all
    is_a_truth = re.fullmatch(cells.TRUE_OR_FALSE, named) or (not named and key[1:])
    if is_a_truth and key.casefold() in TRUTHS and not any([*options, *wrong]):
        return true_or_false(text, key)
    if not columns.having(Role.KEY) and cells.is_starred(options):
        choices = [Answer(cells.STAR.sub("", o), bool(cells.STAR.search(o))) for o in options]
        return with_choices(text, choices, needs_all=needs_all)
    if not any(options):
        right = columns.cells(row, Role.KEY)
        if not kind.has_choices:
            return SetQuestion(kind, text, list(map(Answer, right)))
        if options and key and (named or (rules.ways[0] is not Way.TEXT and is_a_place(key))):
            raise BadInput("It has no choices.")
        return right_first(text, right, wrong, needs_all=needs_all)
    if kind.has_choices or (key and named in {Kind.TYPED, Kind.NUMBER}):
        right = right_options(Keyed(key, options), rules.ways, notes)
    else:  # in other products every option of a typed question is accepted, whatever the key says
        right = list(options)
    whys = [*columns.cells(row, Role.WHY), *[""] * len(options)]
    answers = [Answer(each, each in right, whys[n]) for n, each in enumerate(options) if each]
    answers += [Answer(each, False) for each in wrong if each]
    if kind is Kind.CHOICE:
        return with_choices(text, answers, needs_all=needs_all)
    return SetQuestion(kind, text, answers)


def is_a_place(key: str) -> bool:
    return bool(re.fullmatch(r"[0-6a-fA-F]", key))


def right_options(row: Keyed, ways: Sequence[Way], notes: Notes) -> list[str]:
    """Read a key in its column's way, or else in the only other way that is safe."""
    if not row.key:
        raise BadInput("It has no right answer.")
    if right := row.right(ways[0]):
        return right
    # A number among numbers is more likely a slip than a place.
    is_no_place = row.looks_like_an_option or row.is_among_amounts or ways[0] is Way.FROM_ZERO
    others = row.readings([Way.TEXT] if is_no_place else keys.USUAL)
    if len(set(others.values())) != 1:
        raise BadInput(f"Its right answer, “{clipped(row.key, 40)}”, is none of its options.")
    way, found = others.popitem()
    notes.append(READ_AS[way].format(clipped(row.key, 40)))
    return list(found)


def time_limit(cell: str, notes: Notes) -> int | None:
    if (seconds := cells.seconds_in(cell)) in SECONDS:
        return seconds
    if cell:
        limits = f"from {SECONDS[0]} to {SECONDS[-1]} seconds"
        notes.append(f"Its time, “{clipped(cell, 20)}”, is not {limits}, so it has none.")
    return None
