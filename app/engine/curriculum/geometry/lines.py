"""Points, lines, segments and rays, and the kinds of angle."""

from random import Random
from typing import Any, Literal

from app.engine.curriculum.geometry.mistakes import (
    ACUTE_OR_OBTUSE,
    TURNED,
)
from app.engine.curriculum.geometry.named_shapes import (
    ANSWER_IS,
    CONVEX,
    LETTERS,
    SHAPES,
    TURNS,
    Posed,
    draw_shape,
    pictured,
)
from app.engine.messages import _, all_of, pgettext
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.angles import Angles
from app.engine.quiz.figures.lines import Straight
from app.engine.quiz.figures.lineups import Lineup
from app.engine.quiz.kinds.choose import Choose, lettered
from app.engine.quiz.kinds.number import COUNT, Number
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, leveled

Form = Literal["point", "segment", "ray", "line"]
ARROWS_MISREAD = Mistake(
    "arrows-misread",
    _("Arrows and endpoints mixed up"),
    _("An arrow means that it goes on forever. With no arrow, it stops."),
)
RAY_BACKWARD = Mistake(
    "ray-backward", _("The ray named backward"), _("A ray's name starts with its endpoint.")
)
FORMS = {
    "point": (_("Point {name}"), _("A point marks one exact place.")),
    "segment": (_("Line segment {name}"), _("A line segment has two endpoints, and no arrow.")),
    "ray": (_("Ray {name}"), _("A ray starts at its endpoint, and goes on forever one way.")),
    "line": (_("Line {name}"), _("A line goes on forever both ways, so it has two arrows.")),
}
ANGLES = {
    "a": (pgettext("angle", "Acute"), _("An acute angle is smaller than a right angle.")),
    "r": (pgettext("angle", "Right"), _("A right angle is a square corner.")),
    "o": (pgettext("angle", "Obtuse"), _("An obtuse angle is larger than a right angle.")),
}
HOW_MANY = {
    "a": _("How many acute angles does this shape have?"),
    "r": _("How many right angles does this shape have?"),
    "o": _("How many obtuse angles does this shape have?"),
}
OPPOSITE = {"a": "o", "o": "a"}


def draw_straight(level: int, rng: Random) -> list[Any]:
    form = rng.choice(["point"] * (level == EASY) + ["segment", "line", "ray", "ray"])
    turn = rng.choice([[0], [0, 20, 160, 180], [30, 150, 180, 200, 340]][level])
    return [form, "".join(rng.sample("EFGHJKMNPRST", 2)), turn]


def name_straight(form: Form, names: str, turn: int) -> Exercise:
    called = {key: name.format(name=names) for key, (name, _meaning) in FORMS.items()}
    called["point"] = called["point"].format(name=names[0])
    other = "line" if form == "segment" else "segment"
    wrong = {} if form == "point" else {ARROWS_MISREAD: called[other]}
    backward = called["ray"].format(name=names[::-1])
    return Exercise(
        ask=_("What is this whole figure called?"),
        figure=Straight(form, names, turn),
        answer=Choose(
            called[form],
            wrong,
            {RAY_BACKWARD: backward} if form == "ray" else backward,
            *called.values(),
        ),
        steps=[FORMS[form][1], ANSWER_IS.format(answer=called[form])],
    )


def draw_to_find(level: int, rng: Random) -> list[Any]:
    return [*draw_straight(level, rng), rng.sample(["segment", "ray", "backward", "line"], 4)]


def find_straight(form: Form, names: str, turn: int, order: list[Any]) -> Exercise:
    letter = dict(zip(order, LETTERS, strict=True))
    backward = Straight("ray", names[::-1], turn + 180)
    wrong = {ARROWS_MISREAD: letter["line" if form == "segment" else "segment"]}
    wrong |= {RAY_BACKWARD: letter["backward"]} if form == "ray" else {}
    return Exercise(
        ask=_("Which drawing shows this?"),
        given=FORMS[form][0].format(name=names),
        figure=Lineup(
            [backward if it == "backward" else Straight(it, names, turn) for it in order]
        ),
        answer=lettered(letter[form], LETTERS, wrong),
        steps=[FORMS[form][1], ANSWER_IS.format(answer=letter[form])],
    )


def draw_angle(level: int, rng: Random) -> list[Any]:
    """Draw an angle's size and turn. A hard one is near to a right angle."""
    gap = rng.choice([range(35, 65, 5), range(20, 70, 5), range(12, 26)][level])
    return [90 + gap * rng.choice([-1, 0, 1]), rng.choice(TURNS[level])]


def name_angle(size: int, turn: int) -> Exercise:
    key = "a" if size < 90 else "o" if size > 90 else "r"
    name, meaning = ANGLES[key]
    wrong = {ACUTE_OR_OBTUSE: ANGLES[OPPOSITE[key]][0]} if key in OPPOSITE else {}
    wrong |= {TURNED: ANGLES["a"][0]} if key == "r" and turn % 90 else {}
    return Exercise(
        ask=_("What kind of angle is this?"),
        figure=Angles([size], [90 if key == "r" else ""], turn=turn),
        answer=Choose(name, wrong).among(*(each for each, _meaning in ANGLES.values())),
        steps=[_("Compare it with the corner of a page."), meaning, ANSWER_IS.format(answer=name)],
    )


def draw_corners(level: int, rng: Random) -> list[Any]:
    """Draw the answer first, since most shapes have two angles of a kind."""
    count = rng.choice([0, 1, 1, 2, 2, 3, 3, 4])
    key, wanted = rng.choice(
        [(key, it) for key in CONVEX for it in ANGLES if SHAPES[key].angles.count(it) == count]
    )
    return [draw_shape(key, level, rng), wanted]


def count_angles(shape: Posed, wanted: str) -> Exercise:
    figure, angles = pictured(shape, is_named=True, ticks=()), SHAPES[shape[0]].angles
    found = [name for name, each in zip(figure.names, angles, strict=True) if each == wanted]
    others = angles.count(OPPOSITE.get(wanted, wanted))
    return Exercise(
        ask=HOW_MANY[wanted],
        figure=figure,
        answer=Number(len(found), COUNT),
        steps=[
            ANGLES[wanted][1],
            _("Look at each corner. You find that kind at: {corners}", corners=all_of(found))
            if found
            else _("Look at each corner. None is that kind."),
            ANSWER_IS.format(answer=len(found)),
        ],
        slips={ACUTE_OR_OBTUSE: others} if others not in {0, len(found)} else {},
    )


SKILLS = (
    leveled(
        "4.G.A.1",
        "shapes/lines-and-rays",
        _("Points, lines, segments and rays"),
        [ARROWS_MISREAD, RAY_BACKWARD],
        called=Variant(draw_straight, name_straight),
        find=Variant(draw_to_find, find_straight, levels=(MIDDLE, HARD)),
    ),
    leveled(
        "4.G.A.1",
        "shapes/kinds-of-angle",
        _("Acute, right and obtuse angles"),
        [ACUTE_OR_OBTUSE, TURNED],
        alone=Variant(draw_angle, name_angle),
        count=Variant(draw_corners, count_angles, levels=(MIDDLE, HARD)),
    ),
)
