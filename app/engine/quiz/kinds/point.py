"""A point of the coordinate plane, which is typed, or tapped on a grid."""

import re
from dataclasses import KW_ONLY, dataclass
from fractions import Fraction

from app.engine import answers
from app.engine.answers.decimal_comma import padded
from app.engine.answers.text import tidy
from app.engine.answers.typed_words import pattern, unaccented
from app.engine.errors import BadInput
from app.engine.formatting import signed
from app.engine.messages import Math, Text, _, pgettext
from app.engine.quiz.figures.on_plane import Pair, coordinates
from app.engine.quiz.figures.plane import BETWEEN, Plane, moves, route
from app.engine.quiz.kinds import AnswerKind, Marked
from app.engine.quiz.kinds.pad import Notch, Pad, Pinned, check_tappable
from app.engine.quiz.question import Entry
from app.engine.spelling import Spelling

EXAMPLE = Math("(4, 7)")
WRAPPED = re.compile(r"(?:[a-z]['′]? ?=? ?(?=\())?[(\[]?(.*?)[)\]]?\.?", re.DOTALL)
DIRECTIONS = {
    pgettext("typed: on a grid", "right|across"): (1, 0),
    pgettext("typed: on a grid", "left"): (-1, 0),
    pgettext("typed: on a grid", "up"): (0, 1),
    pgettext("typed: on a grid", "down"): (0, -1),
}
SAY_MOVES = _("Tap the grid, or type the moves from the origin, like “4 right and 7 up”.")


def read_pair(typed: str, spelling: Spelling) -> Pair:
    """Read two coordinates. A lone comma is between them, even where it could be a decimal one.

    >>> read_pair("(3, -2)", Spelling()) == read_pair("3,-2", Spelling()) == (3, -2)
    True
    """
    wrapped = WRAPPED.fullmatch(tidy(typed))
    assert wrapped, "every part of the pattern is optional"
    text = wrapped[1].strip()
    splits = (re.split(each, text) for each in (";", r", |,(?=-)", ",", r" (?!\d+/)"))
    sides = [each.strip() for each in next((each for each in splits if each[1:]), [])]
    if len(sides) != 2 or not all(sides) or sides[0].startswith("y"):
        raise BadInput(_("Type the two coordinates of a point, like {example}.", example=EXAMPLE))
    x, y = (re.sub("^[xy] ?= ?", "", each) for each in sides)
    return coordinate(x, spelling), coordinate(y, spelling)


def coordinate(text: str, spelling: Spelling) -> Fraction:
    has_decimal = spelling.has_decimal_comma or "." in text
    return answers.number(text, spelling, whole=not has_decimal)


def read_route(typed: str, spelling: Spelling) -> Pair:
    """Read a move across and a move up or down, in either order. One of 0 may be left out.

    >>> read_route("down 2, then 3 to the right", Spelling()) == (3, -2)
    True
    """
    text = unaccented(tidy(typed))
    ways = sorted(
        (found.start(), way)
        for words, way in DIRECTIONS.items()
        for found in re.finditer(rf"(?<![a-z]){pattern([words], spelling)}\b", text)
    )
    amounts = re.findall(r"(?:\d+ (?=\d+/))?\d+(?:[.,/]\d+)*", text)
    axes = {abs(across) for _at, (across, _up) in ways}
    if "-" in text or not 1 <= len(amounts) == len(ways) == len(axes):
        raise BadInput(SAY_MOVES)
    x = y = Fraction(0)
    for amount, (_at, (across, up)) in zip(amounts, ways, strict=True):
        size = answers.number(amount, spelling)
        x, y = x + size * across, y + size * up
    return x, y


@dataclass(frozen=True)
class Point(AnswerKind):
    """A point that is typed. Its slips are pairs.

    >>> Point((3, -2)).mark("3,-2", Spelling()).is_right
    True
    """

    value: Pair

    @property
    def entry(self) -> Entry:
        return Entry(hint=_("Give a point, like {example}.", example=EXAMPLE), keys="-,./")

    @property
    def right(self) -> Text:
        return Math(padded(coordinates(self.value)))

    def mark(self, typed: str, spelling: Spelling) -> Marked:
        pair = read_pair(typed, spelling)
        return Marked(self.is_same(pair, self.value), coordinates(pair), pair)

    def accepts(self, slipped: Pair) -> bool:
        return self.is_same(self.value, slipped)

    def is_same(self, given: Pair, slipped: Pair) -> bool:
        return tuple(given) == tuple(slipped)


@dataclass(frozen=True)
class OnGrid(Point):
    """A crossing to mark. It brings its own plane, and its slips are pairs.

    >>> from app.engine.quiz.figures.on_plane import Span
    >>> print(OnGrid((3, 2), Plane(Span(0, 6), Span(0, 6)), is_given=True).right)
    3 right, 2 up
    """

    plane: Plane
    _rest: KW_ONLY
    is_given: bool
    """Whether the question names the point, as in "Mark (3, 2)". To type that would be copying, so
    the moves from the origin are typed. Otherwise the coordinates are."""

    def __post_init__(self) -> None:
        check_tappable(self.value[0], self.plane.x.ticks)
        check_tappable(self.value[1], self.plane.y.ticks)

    def texts(self, pair: Pair) -> tuple[Text, Text]:
        return moves(pair) if self.is_given else (signed(pair[0]), signed(pair[1]))

    @property
    def entry(self) -> Pad:
        xs, ys, spot = self.plane.x.ticks, self.plane.y.ticks, self.plane.spot
        hint = _("Tap the grid, or type the point, like {example}.", example=EXAMPLE)
        signs = "-" * (min(xs + ys) < 0) + "," + "./" * any(each % 1 for each in xs + ys)
        return Pad(
            hint=SAY_MOVES if self.is_given else hint,
            keys=None if self.is_given else signs,
            figure=self.plane,
            across=[Notch(spot((x, 0))[0], self.texts((x, 0))[0]) for x in xs],
            up=[Notch(spot((0, y))[1], self.texts((0, y))[1]) for y in ys],
            start=(xs.index(0), ys.index(0)),
            around=("", BETWEEN, "") if self.is_given else ("(", BETWEEN, ")"),
            is_veiled=self.is_given,
        )

    @property
    def right(self) -> Text:
        return route(self.value) if self.is_given else super().right

    @property
    def solved(self) -> Pinned:
        """The plane with the answer on it, for a key or a step."""
        return Pinned(self.plane, self.plane.spot(self.value))

    def mark(self, typed: str, spelling: Spelling) -> Marked:
        pair = (read_route if self.is_given else read_pair)(typed, spelling)
        return Marked(self.is_same(pair, self.value), coordinates(pair), pair)

    def correction(self, given: str) -> Pinned:
        plane, pair = self.plane, read_pair(padded(given), Spelling())
        return Pinned(
            plane, plane.spot(self.value), plane.spot(pair) if plane.holds(pair) else None
        )
