"""How an upload is to be read, and what comes of reading it."""

from collections.abc import Sequence
from typing import NamedTuple

from app.classroom.sets.formats.items import Found, Item, LeftOut
from app.classroom.sets.formats.tabular import Doubt
from app.files import text_files
from app.files.tables import Row, Table


class Choices(NamedTuple):
    """How to read an upload. What is None is worked out from it."""

    encoding: str = text_files.DEFAULT_ENCODING
    sheet: int | None = None
    layout: str | None = None
    """table, terms, aiken or gift."""
    within: str | None = None
    between: str | None = None
    heading: int | None = None
    """The number of a table's row of headings, or `NO_HEADING`."""
    roles: Sequence[str] | None = None
    """The `Role` of each of a table's columns, or "" for one that is not used."""
    way: str | None = None
    """The `Way` in which a table's keys are meant."""
    needs_all: bool | None = None
    """Whether a student must tick all of several right choices, where the file does not say."""
    asks_second: bool = False
    is_picked: bool = False


class Reading(NamedTuple):
    items: Sequence[Item]
    used: Choices
    """With all that was worked out filled in. What this layout has no use for is None."""
    notes: Sequence[str] = ()
    is_terms: bool = False
    table: Table | None = None
    is_by_shape: bool = False
    """Whether the columns' roles are only proposed, since no headings name them."""
    doubt: Doubt | None = None
    skipped: Sequence[tuple[Row, str]] = ()
    """A table's rows that hold no question at all, each with what it is instead."""
    refusal: str = ""
    """The sentence that says what the teacher must choose before anything can be read."""
    ignores_accents: bool = False

    @property
    def found(self) -> list[Found]:
        return [each for each in self.items if isinstance(each, Found)]

    @property
    def left_out(self) -> list[LeftOut]:
        return [each for each in self.items if isinstance(each, LeftOut) and not each.is_waiting]

    @property
    def waiting(self) -> list[LeftOut]:
        return [each for each in self.items if isinstance(each, LeftOut) and each.is_waiting]

    @property
    def has_several_right(self) -> bool:
        asked = (each.question for each in self.found)
        return any(each.kind.has_choices and each.right_answers[1:] for each in asked)
