"""Each step of reasoning, in a child's words."""

from typing import NamedTuple

from app.engine.games.grids.puzzle import BOXES, HouseKind, Puzzle
from app.engine.games.grids.steps import WRONG, Step
from app.engine.messages import Math, Text, _, all_of, any_of, joined
from app.engine.settings import LABELED

BOX_NAMES = (
    (_("Top left box"), _("Top middle box"), _("Top right box")),
    (_("Middle left box"), _("Center box"), _("Middle right box")),
    (_("Bottom left box"), _("Bottom middle box"), _("Bottom right box")),
)
SENTENCES = {
    "last_square": _("Just one square is empty, and just {digit} is missing."),
    "only_place": _("It needs its {digit}, and only one square can take it."),
    "only_digit": _("Every digit but {digit} is ruled out here."),
    "last_in_cage": _("Its last empty square needs {digit}."),
    "same_in_every_way": _("Every way that fits puts {digit} in the same square."),
    "cage_options": _("In row {row}, column {column}, only {either} can fit."),
    "confined": _("Its {digit} must be in one box, so cross {digit} out of the rest of that box."),
    "pair_of_squares": _(
        "Two squares can hold only {both}, so cross those digits out of its other squares."
    ),
    "pair_of_digits": _(
        "Only two squares can take {both}, so cross every other digit out of those two."
    ),
    WRONG: _("This {digit} doesn't belong here. Erase it, and look again."),
}
"""By a step's reason. Each follows the name of the house, the cage or the square."""
IN_ROW = _("Its {digit} must be in row {row}, so cross {digit} out of the rest of that row.")
IN_COLUMN = _(
    "Its {digit} must be in column {column}, so cross {digit} out of the rest of that column."
)
ABOUT_CAGES = {"last_in_cage", "same_in_every_way", "cage_options", "cage_needs"}
ALONE = _("A cage of one square just holds its number.")


class Explained(NamedTuple):
    step: Step
    text: Text


def square_name(size: int, square: int) -> Text:
    return _("Row {row}, column {column}", row=square // size + 1, column=square % size + 1)


def cage_name(clue: str) -> Text:
    return _("Cage {clue}", clue=Math(clue))


def area_name(puzzle: Puzzle, step: Step) -> Text:
    """Name the square, the cage or the house that a step looks at."""
    if not step.area:
        return square_name(puzzle.size, step.squares[0])
    if step.reason in ABOUT_CAGES:
        return cage_name(next(c.clue for c in puzzle.cages if step.area[0] in c.squares))
    house = next(each for each in puzzle.shape.houses if each.squares == tuple(step.area))
    if house.kind is HouseKind.ROW:
        return _("Row {row}", row=house.number + 1)
    if house.kind is HouseKind.COLUMN:
        return _("Column {column}", column=house.number + 1)
    across, down = BOXES[puzzle.size]  # as many boxes lie across as each is high
    band, stack = divmod(house.number, across)
    return BOX_NAMES[2 * band // (down - 1)][2 * stack // (across - 1)]


def why(puzzle: Puzzle, step: Step) -> Text:
    if len(step.area) == 1:
        return ALONE
    sentence, (row, column) = SENTENCES.get(step.reason), divmod(step.squares[0], puzzle.size)
    is_box = any(box.squares == tuple(step.area) for box in puzzle.shape.boxes)
    if not sentence or (step.reason == "confined" and is_box):
        sentence = IN_ROW if step.squares[1] // puzzle.size == row else IN_COLUMN
    ways = step.ways and _("It can only be {ways}.", ways=any_of(map(Math, step.ways)))
    digits = {"digit": step.digits[0], "either": any_of(step.digits), "both": all_of(step.digits)}
    said = sentence.format(row=row + 1, column=column + 1, **digits)
    return joined([ways or "", said])


def explained(puzzle: Puzzle, step: Step) -> Explained:
    """Say what a step looks at, what it sees there, and which square that fills, if any."""
    text = LABELED.format(label=area_name(puzzle, step), value=why(puzzle, step))
    if step.crossed or step.reason == WRONG:
        return Explained(step, text)
    row, column = divmod(step.squares[0], puzzle.size)
    so = _(
        "So {digit} goes in row {row}, column {column}.",
        digit=step.digits[0],
        row=row + 1,
        column=column + 1,
    )
    return Explained(step, joined([text, so]))
