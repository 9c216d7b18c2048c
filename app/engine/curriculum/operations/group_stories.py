"""Stories of equal groups, rows and measurements, which take one multiplication or division."""

from functools import partial
from random import Random
from typing import Any, NamedTuple

from app.engine.curriculum.operations.facts import SO, draw_unlike, product_slips, quotient_slips
from app.engine.curriculum.operations.mistakes import (
    ADDED,
    DIVIDED,
    DIVISION_TURNED,
    GROUP_OFF,
    MULTIPLIED,
    SUBTRACTED,
)
from app.engine.measures.measure import Measure
from app.engine.measures.units import DOLLAR, IN, KG, LITER
from app.engine.messages import Message, Text, _, joined
from app.engine.quiz.figures.arrays import DotArray
from app.engine.quiz.figures.tapes import Tape, TapeDiagram
from app.engine.quiz.kinds import AnswerKind
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.number import COUNT, Number
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.question import Figure
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Skill, Variant, leveled


class GroupStories(NamedTuple):
    """Some equal groups, with a story for each of their numbers that can be asked for."""

    stories: dict[str, Message]
    unit: Measure | None = None
    is_array: bool = False

    def amount(self, number: int) -> Text | int:
        if self.unit is DOLLAR:
            return DOLLAR.of(number)
        return self.unit.named(number) if self.unit else number

    def answer(self, number: int) -> AnswerKind:
        return Quantity(number, self.unit) if self.unit else Number(number, COUNT)

    def told(self, asked: str, groups: int, each: int) -> Text:
        amounts = {"each": self.amount(each), "total": self.amount(groups * each)}
        return self.stories[asked].format(groups=groups, **amounts)


SITUATIONS = {
    "crayons": GroupStories(
        {
            "total": _(
                "You have {groups} boxes. Each box holds {each} crayons. "
                "How many crayons do you have?"
            ),
            "each": _(
                "You put {total} crayons in {groups} boxes, the same number in each. "
                "How many are in each box?"
            ),
            "groups": _(
                "You have {total} crayons. Each box holds {each}. How many boxes can you fill?"
            ),
        }
    ),
    "teams": GroupStories(
        {
            "total": _("There are {groups} teams of {each} players. How many players are there?"),
            "each": _(
                "{total} players make {groups} equal teams. How many players are on each team?"
            ),
            "groups": _("{total} players make teams of {each}. How many teams are there?"),
        }
    ),
    "chairs": GroupStories(
        {
            "total": _("A room has {groups} rows of {each} chairs. How many chairs are there?"),
            "each": _(
                "{total} chairs stand in {groups} equal rows. How many chairs are in each row?"
            ),
            "groups": _("{total} chairs stand in rows of {each}. How many rows are there?"),
        },
        is_array=True,
    ),
    "trees": GroupStories(
        {
            "total": _(
                "A farmer plants {each} trees in each of {groups} rows. How many trees is that?"
            ),
            "each": _(
                "A farmer plants {groups} equal rows, with {total} trees in all. "
                "How many trees are in each row?"
            ),
            "groups": _(
                "A farmer plants {total} trees, {each} in each row. How many rows is that?"
            ),
        },
        is_array=True,
    ),
    "ribbon": GroupStories(
        {
            "total": _(
                "You need {groups} pieces of ribbon, each {each} long. How much ribbon do you need?"
            ),
            "each": _(
                "You cut {total} of ribbon into {groups} equal pieces. How long is each piece?"
            ),
            "groups": _(
                "You cut {total} of ribbon into pieces {each} long. How many pieces do you get?"
            ),
        },
        IN,
    ),
    "water": GroupStories(
        {
            "total": _(
                "You pour {groups} buckets of water into a tub. Each holds {each}. "
                "How much water is that?"
            ),
            "each": _(
                "{total} of water fill {groups} buckets of the same size. How much does each hold?"
            ),
            "groups": _(
                "A bucket holds {each}. How many buckets can you fill with {total} of water?"
            ),
        },
        LITER,
    ),
    "rice": GroupStories(
        {
            "total": _(
                "A cook buys {groups} bags of rice. Each weighs {each}. "
                "How much do they weigh in all?"
            ),
            "each": _(
                "{groups} equal bags of rice weigh {total} in all. How much does each weigh?"
            ),
            "groups": _("A cook puts {total} of rice in bags of {each}. How many bags is that?"),
        },
        KG,
    ),
    "tickets": GroupStories(
        {
            "total": _("A ticket costs {each}. How much do {groups} tickets cost?"),
            "each": _("{groups} tickets cost {total} in all. How much does each cost?"),
            "groups": _("A ticket costs {each}. How many tickets can you buy with {total}?"),
        },
        DOLLAR,
    ),
}
KNOWN = {
    "total": _("You know how many groups there are, and their size. Multiply to find the total."),
    "each": _("You know the total and how many groups there are. Divide to find their size."),
    "groups": _("You know the total and the size of each group. Divide to count the groups."),
}
WHICH_EQUATION = _("Which equation fits the story?")
THIS_EQUATION = _("This equation says so: {equation}")


def draw_story(topics: list[str], level: int, rng: Random) -> list[Any]:
    """Draw a story. An easy one comes with a diagram, which would give away a count of groups."""
    asked = rng.choice(["total", "each"] if level == EASY else list(KNOWN))
    return [rng.choice(topics), asked, *draw_unlike(level, rng), level == EASY]


def solved(topic: str, groups: int, each: int) -> Figure:
    if SITUATIONS[topic].is_array:
        return DotArray(groups, each)
    return TapeDiagram([Tape([each] * groups, groups * each)])


def worked(asked: str, groups: int, each: int) -> str:
    """Write the calculation that finds the number that is asked for."""
    return {
        "total": f"{groups} × {each} = {groups * each}",
        "each": f"{groups * each} ÷ {groups} = {each}",
        "groups": f"{groups * each} ÷ {each} = {groups}",
    }[asked]


def solve(topic: str, asked: str, groups: int, each: int, has_picture: bool) -> Exercise:
    situation = SITUATIONS[topic]
    if asked == "total":
        answer, slips = situation.answer(groups * each), product_slips(groups, each)
        tape = Tape([each] * groups, "?")
    else:
        answer = situation.answer(each) if asked == "each" else Number(groups, COUNT)
        slips = quotient_slips(groups, each) if asked == "each" else quotient_slips(each, groups)
        tape = Tape(["?"] * groups, groups * each)
    return Exercise(
        ask=situation.told(asked, groups, each),
        figure=TapeDiagram([tape]) if has_picture else None,
        answer=answer,
        steps=[KNOWN[asked], SO.format(sum=worked(asked, groups, each))],
        step_figures=[solved(topic, groups, each)],
        slips=slips,
    )


def equations(asked: str, groups: int, each: int) -> Choose:
    total, (few, many) = groups * each, sorted([groups, each])
    if asked == "total":
        wrong = {ADDED: f"{groups} + {each} = ?", DIVIDED: f"{few} × ? = {many}"}
        return Choose(f"{groups} × {each} = ?", wrong, f"{many} − {few} = ?")
    known = groups if asked == "each" else each
    return Choose(
        f"{groups} × ? = {total}" if asked == "each" else f"{total} ÷ {each} = ?",
        {MULTIPLIED: f"{total} × {known} = ?", SUBTRACTED: f"{known} + ? = {total}"},
        {DIVISION_TURNED: f"{known} ÷ {total} = ?"},
    )


def model(topic: str, asked: str, groups: int, each: int, has_picture: bool) -> Exercise:
    answer = equations(asked, groups, each)
    return Exercise(
        ask=joined([SITUATIONS[topic].told(asked, groups, each), WHICH_EQUATION]),
        answer=answer,
        steps=[KNOWN[asked], THIS_EQUATION.format(equation=answer.right)],
        step_figures=[solved(topic, groups, each)],
    )


def story_skill(id: str, name: Text, topics: list[str]) -> Skill:
    draw = partial(draw_story, topics)
    return leveled(
        "3.OA.A.3",
        id,
        name,
        [ADDED, SUBTRACTED, MULTIPLIED, DIVIDED, DIVISION_TURNED, GROUP_OFF],
        solve=Variant(draw, solve),
        equation=Variant(draw, model, levels=(MIDDLE, HARD)),
    )


COUNTED, MEASURED = ["crayons", "teams", "chairs", "trees"], ["ribbon", "water", "rice", "tickets"]
SKILLS = (
    story_skill("equal-groups/stories", _("Stories with groups and rows"), COUNTED),
    story_skill("equal-groups/measures", _("Multiply or divide amounts"), MEASURED),
)
