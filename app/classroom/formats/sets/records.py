"""Making a question of one row of a table, whose columns have their roles."""

import re
from collections import defaultdict
from collections.abc import Sequence

from app.classroom.formats.sets import cells, keys, kinds, regions
from app.classroom.formats.sets.columns import Columns, Role
from app.classroom.formats.sets.items import NO_PICTURE, OTHER_TYPE, Notes, Reading
from app.classroom.formats.sets.keys import Keyed, KeyMeaning
from app.classroom.formats.sets.places import Place, PlaceKind
from app.engine.errors import BadInput
from app.engine.formatting import clipped
from app.engine.messages import Text, _
from app.engine.number_style import NumberStyle
from app.engine.quiz.kinds.listed import Answer
from app.engine.sets.questions import SECONDS, Kind, SetQuestion
from app.files.rows import Row

SAID = (Role.QUESTION, Role.KEY, Role.OPTION, Role.WRONG)
A_PLACE = re.compile(r"[0-6a-fA-F]")
PICTURE_ID = re.compile(r"[\w-]{1,64}", re.ASCII)
READ_AS = {
    KeyMeaning.NUMBER: _("“{answer}” was read as the right choice's number."),
    KeyMeaning.LETTER: _("“{answer}” was read as the right choice's letter."),
    KeyMeaning.TEXT: _("“{answer}” was read as the right choice's text."),
}


class RoleRow:
    """A row, with its cells by their roles."""

    def __init__(self, row: Row, columns: Columns) -> None:
        self.row, self.columns, self.place = row, columns, Place(PlaceKind.ROW, row.number)
        found = {role: list(map(row.cell, at)) for role, at in columns.having.items() if at}
        self.cells = defaultdict(list, found)
        self.keyed = Keyed(self.text(Role.KEY, ", "), self.cells[Role.OPTION])
        self.type_name = kinds.type_name(self.text(Role.KIND))
        self.kind = kinds.named(self.type_name)
        self.has_choices = bool(any(self.keyed.options) and self.kind and self.kind.has_choices)

    def text(self, role: Role, between: str = "\n") -> str:
        return between.join(filter(None, self.cells.get(role, ())))

    def is_in_doubt(self, ways: Sequence[KeyMeaning]) -> bool:
        """Whether these ways of reading its key give different answers."""
        is_open = self.has_choices and len(ways) > 1
        return is_open and len(set(self.keyed.readings(ways).values())) > 1

    def date_fault(self) -> Text:
        said = (column for role in SAID for column in self.columns.having[role])
        return cells.date_fault(self.row, said) if self.row.dates else ""

    def rough(self) -> SetQuestion:
        """Make out what can be of a row that is left out."""
        text, options = self.text(Role.QUESTION), self.keyed.options
        answers = [*(options if any(options) else self.cells[Role.KEY]), *self.cells[Role.WRONG]]
        seconds = cells.seconds_in(self.text(Role.SECONDS))
        found = kinds.draft(text if text or any(answers) else ", ".join(self.row.filled), answers)
        return found._replace(
            explanation=self.text(Role.EXPLANATION), seconds=seconds if seconds in SECONDS else None
        )

    @property
    def number_style(self) -> NumberStyle | None:
        """The style that the row states, as one that Recess exported may."""
        return next(iter(regions.styles_of(self.cells[Role.NUMBER_STYLE])), None)

    @property
    def answer_cells(self) -> list[str]:
        """The cells that may hold numbers. A key that names choices, such as 1,3, is not one."""
        own = [] if any(self.keyed.options) else self.cells[Role.KEY]
        return [*own, *self.keyed.options, *self.cells[Role.WRONG], *self.cells[Role.TOLERANCE]]

    def question(
        self, notes: Notes, *, way: KeyMeaning, needs_all: bool, reading: Reading
    ) -> SetQuestion:
        """Read the row. `way` is how its key is meant, and `needs_all` is for one with no type."""
        if not self.text(Role.QUESTION):
            raise BadInput(_("The question is empty."))
        if fault := self.date_fault():
            raise BadInput(fault)
        description, picture = self.text(Role.PICTURE), self.text(Role.PICTURE_ID)
        picture = picture if description and PICTURE_ID.fullmatch(picture) else ""
        if description and not picture:
            notes.append(NO_PICTURE)
        needs_all = self.kind is Kind.SEVERAL if self.type_name else needs_all
        found = self.with_answers(notes, way, needs_all=needs_all)._replace(
            tolerance=self.text(Role.TOLERANCE),
            explanation=self.text(Role.EXPLANATION),
            seconds=time_limit(self.text(Role.SECONDS), notes),
            picture=picture,
            picture_description=description if picture else "",
        )
        return regions.stored(found, self.number_style or reading.number_style, reading.choices)

    def with_answers(self, notes: Notes, way: KeyMeaning, *, needs_all: bool) -> SetQuestion:
        text, named, wrong = self.text(Role.QUESTION), self.type_name, self.cells[Role.WRONG]
        key, options = self.keyed
        if not (kind := self.kind):
            raise BadInput(OTHER_TYPE.format(type=clipped(self.text(Role.KIND), 40)))
        is_a_truth = re.fullmatch(kinds.TRUE_OR_FALSE, named) if named else key[1:]
        if is_a_truth and not any([*options, *wrong]) and kinds.truth(key) is not None:
            return kinds.true_or_false(text, key)
        if not self.cells[Role.KEY] and cells.is_starred(options):
            choices = [Answer(bare := cells.unstarred(each), bare != each) for each in options]
            return kinds.made(text, choices, needs_all=needs_all)
        if not any(options):
            if not kind.has_choices:
                return kinds.made(text, list(map(Answer, self.cells[Role.KEY])), kind)
            if (
                options
                and key
                and (named or (way is not KeyMeaning.TEXT and A_PLACE.fullmatch(key)))
            ):
                raise BadInput(_("It has no choices."))
            return kinds.right_first(text, self.cells[Role.KEY], wrong, needs_all=needs_all)
        # In other products every option of a typed question is accepted, whatever the key says.
        has_key = kind.has_choices or (key and named == kind)
        right = right_options(self.keyed, way, notes) if has_key else options
        whys = [*self.cells[Role.WHY], *[""] * len(options)]
        answers = [Answer(each, each in right, whys[n]) for n, each in enumerate(options) if each]
        answers += [Answer(each, False) for each in wrong if each]
        return kinds.made(text, answers, kind, needs_all=needs_all)


def right_options(row: Keyed, way: KeyMeaning, notes: Notes) -> Sequence[str]:
    """Read a key in its column's way, or else in the only other way that is safe."""
    if not row.key:
        raise BadInput(_("It has no right answer."))
    if right := row.readings([way]).get(way):
        return right
    # A number among numbers is more likely a slip than a place.
    is_no_place = row.looks_like_an_option or row.is_among_amounts or way is KeyMeaning.FROM_ZERO
    others = row.readings([KeyMeaning.TEXT] if is_no_place else keys.USUAL)
    if len(set(others.values())) != 1:
        raise BadInput(
            _("Its right answer, “{answer}”, is none of its options.", answer=clipped(row.key, 40))
        )
    way, found = others.popitem()
    notes.append(READ_AS[way].format(answer=clipped(row.key, 40)))
    return found


def time_limit(cell: str, notes: Notes) -> int | None:
    if (seconds := cells.seconds_in(cell)) in SECONDS:
        return seconds
    if cell:
        notes.append(
            _(
                "Its time, “{time}”, is not from {low} to {high} seconds, so it has none.",
                time=clipped(cell, 20),
                low=SECONDS[0],
                high=SECONDS[-1],
            )
        )
    return None
