"""Proposing what each column holds, by its cells, for a table whose headings say nothing."""

import re
from collections.abc import Sequence

from app.classroom.formats.sets import kinds
from app.classroom.formats.sets.cells import is_most, is_starred, seconds_in
from app.classroom.formats.sets.columns import Role, bare
from app.classroom.formats.sets.keys import NUMERIC, Keyed, by_text
from app.engine.sets.questions import SECONDS, Kind
from app.files.rows import Row
from app.files.tables import filled_columns

SAMPLE = 200  # rows
KINDS_SAMPLE = 30
MAX_OPTIONS = 12
NUMBERING = re.compile(r"(?i)(?:#|[qp]|n\.?[oº°]\.? ?)?([0-9]{1,4})(?:[.,]0+|[.):])?")
# These name types of question, but are as likely to be answers.
EVERYDAY_WORDS = {"", "any", "several", "number", "text", "single", "multiple", "choice", "quiz"}

Candidate = tuple[tuple[bool, bool, bool], int, list[int]]
"""How much speaks for a column as the key, that column, and those of its options."""


def by_cells(all_rows: Sequence[Row]) -> dict[int, Role]:
    """Propose the columns' roles. If two could be the key, neither is given that role."""
    rows = [row for row in all_rows if len(row.filled) > 1][:SAMPLE]
    used, roles, typed = filled_columns(rows), {}, []
    if len(used) > 2 and is_numbering(filled(rows, used[0]), filled(rows, used[1])):
        roles[used.pop(0)] = Role.NUMBER
    if len(used) > 2 and (types := [n for n in used if is_kind(filled(rows, n)[:KINDS_SAMPLE])]):
        roles[used.pop(used.index(types[-1]))] = Role.KIND
        named = {row.number: kinds.named(kinds.type_name(row.cell(types[-1]))) for row in rows}
        typed = [row for row in rows if named[row.number] is Kind.TYPED]
    if len(used) < 2:
        return {}
    asking = [n for n in used[:-1] if is_most(cell.endswith("?") for cell in filled(rows, n))]
    question = asking[0] if asking and asking[0] in used[:3] else used[0]
    roles[question] = Role.QUESTION
    after = [n for n in range(question + 1, used[-1] + 1) if n not in roles]
    picked = [row for row in rows if row not in typed and row.cell(question)]
    if not picked:
        return roles | as_typed(rows, after)
    if len(filled_after := [n for n in after if n in used]) == 1:
        return roles | {filled_after[0]: Role.KEY}
    keyed = with_key(picked, after)
    stars = [is_starred(list(map(row.cell, filled_after))) for row in picked]
    if is_most(stars) and (stars[1:] or not keyed):  # a lone star may be part of an answer
        return roles | dict.fromkeys(filled_after, Role.OPTION)
    return roles | (keyed or with_right_first(picked, filled_after))


def filled(rows: Sequence[Row], column: int) -> list[str]:
    return [row.cell(column) for row in rows if row.cell(column)]


def unlabeled(cell: str) -> str:
    """Take the word from "Question 3", in any language."""
    word, _, rest = cell.partition(" ")
    return rest if rest and bare(word) == "question" else cell


def is_numbering(cells: Sequence[str], following: Sequence[str]) -> bool:
    numbers = [int(found[1]) for cell in cells if (found := NUMBERING.fullmatch(unlabeled(cell)))]
    if not numbers or len(numbers) < len(cells) - 1:
        return False
    counts_up = numbers[0] == 1 and numbers == sorted(set(numbers))
    return (counts_up and numbers[-1] <= 2 * len(cells)) or is_prose(following, 3)


def is_prose(cells: Sequence[str], words: int) -> bool:
    return is_most(len(cell.split()) >= words or cell.endswith("?") for cell in cells)


def is_kind(cells: Sequence[str]) -> bool:
    return is_most(w not in EVERYDAY_WORDS and kinds.named(w) for w in map(kinds.type_name, cells))


def is_round_time(cells: Sequence[str]) -> bool:
    return is_most(seconds_in(cell) in SECONDS[::5] for cell in cells)


def stands_apart(rows: Sequence[Row], column: int, options: Sequence[int]) -> bool:
    """Whether a column has numbers or times, where the options before it have something else."""

    def form(cell: str) -> str:
        return "number" if NUMERIC.fullmatch(cell) else "time" if seconds_in(cell) else ""

    return is_most(
        form(row.cell(column)) not in {"", *(form(row.cell(n)) for n in options)}
        for row in rows
        if row.cell(column)
    )


def is_no_option(rows: Sequence[Row], column: int, options: Sequence[int]) -> bool:
    """Whether the column after some options holds a time or points, and is not one more."""
    cells = filled(rows, column)
    is_after_gap = not filled(rows, options[-1])
    is_steady = len(cells) > 1 and 2 * len(set(cells)) <= len(cells)
    is_rounder = len(cells) > 1 and all(is_round_time([cell]) for cell in cells)
    is_rounder &= not all(is_round_time([cell]) for n in options for cell in filled(rows, n))
    # Kahoot and Blooket have four options.
    is_in_place = len(options) == 4 or is_after_gap or is_steady or is_rounder
    return stands_apart(rows, column, options) or (is_round_time(cells) and is_in_place)


def extras(rows: Sequence[Row], columns: Sequence[int]) -> dict[int, Role]:
    """Find the time and the explanation among the columns that hold no answers."""
    times = [n for n in columns if is_most(seconds_in(c) in SECONDS for c in filled(rows, n))]
    times.sort(key=lambda n: not is_round_time(filled(rows, n)))
    prose = [n for n in columns if n not in times and is_prose(filled(rows, n), 3)]
    return dict.fromkeys(times[:1], Role.SECONDS) | dict.fromkeys(prose[:1], Role.EXPLANATION)


def as_typed(rows: Sequence[Row], after: Sequence[int]) -> dict[int, Role]:
    """Lay out a table whose questions are all typed, so that each option is accepted."""
    options = list(after[:1])
    for column in after[1:]:
        if not filled(rows, column) or (options[1:] and is_no_option(rows, column, options)):
            break
        options.append(column)
    return dict.fromkeys(options, Role.OPTION) | extras(rows, after[len(options) :])


def with_key(rows: Sequence[Row], after: Sequence[int]) -> dict[int, Role]:
    """Lay out a table as options and a key, if a column names the options before it."""
    places = range(2, min(len(after), MAX_OPTIONS))
    found = sorted(filter(None, (candidate(rows, after, place) for place in places)))
    if not found:
        return {}
    best, column, options = found[-1]
    rivals = [among for merit, _, among in found if merit == best and merit[0]]
    options = rivals[0] if rivals else options
    key = {} if rivals[1:] else {column: Role.KEY}
    others = [n for n in after if n not in options and n != column]
    return dict.fromkeys(options, Role.OPTION) | extras(rows, others) | key


def candidate(rows: Sequence[Row], after: Sequence[int], place: int) -> Candidate | None:
    """Weigh one column as the key."""
    column, options = after[place], list(after[:place])

    def keyed(among: Sequence[int]) -> list[Keyed]:
        return [Keyed(row.cell(column), list(map(row.cell, among))) for row in rows]

    def fits(among: Sequence[int]) -> int:
        return sum(bool(k.names_a_place or by_text(*k) or k.key == "0") for k in keyed(among))

    if 2 * (count := fits(options)) <= len(rows):
        return None
    for end in range(2, len(options)):
        kept, rest = options[:end], [n for n in options[end:] if filled(rows, n)]
        are_extras = options[end] in rest and all(is_no_option(rows, n, kept) for n in rest)
        if are_extras and fits(kept) == count:
            options = kept
            break
    found = keyed(options)
    is_clear = is_most(by_text(*each) or not each.looks_like_an_option for each in found)
    later = [filled(rows, n) for n in after[place + 1 :]]
    if not is_clear and any(is_most(map(NUMERIC.fullmatch, c)) > is_round_time(c) for c in later):
        return None  # it is one number in a row of them
    is_varied = len({each.key for each in found}) > 1
    is_a_word = not is_most(NUMERIC.fullmatch(each.key) for each in found)
    return (is_clear, is_a_word, is_varied), column, options


def with_right_first(rows: Sequence[Row], after: Sequence[int]) -> dict[int, Role]:
    """Lay out a table as the right answer, and then wrong ones."""
    answers = list(after)
    while answers[1:]:
        *before, last = answers
        cells = filled(rows, last)
        is_time = is_round_time(cells) and stands_apart(rows, last, before)
        is_remark = is_prose(cells, 6) and not any(is_prose(filled(rows, n), 4) for n in before)
        if not (is_time or is_remark):
            break
        answers.pop()
    roles = dict.fromkeys(answers, Role.WRONG) | dict.fromkeys(answers[:1], Role.KEY)
    return roles | extras(rows, after[len(answers) :])
