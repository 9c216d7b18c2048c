"""What multiplying and dividing mean, in pictures of equal groups and in words."""

from random import Random
from typing import Any

from app.engine.algebra.forms import Form
from app.engine.curriculum.operations.facts import (
    CALCULATION,
    SO,
    quotient_slips,
    quotient_steps,
)
from app.engine.curriculum.operations.mistakes import (
    ADDED,
    DIVISION_TURNED,
    GROUP_OFF,
    MULTIPLIED,
    SUBTRACTED,
)
from app.engine.formatting import formula
from app.engine.messages import Text, _
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.arrays import DotArray, EqualGroups
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.expression import Expression
from app.engine.quiz.kinds.number import COUNT, Number
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, leveled

SIZE_TWICE = Mistake(
    "group-size-twice",
    _("The size of a group used twice"),
    _("One factor counts the groups. The other counts what is in each."),
)
SIZE_FOR_COUNT = Mistake(
    "size-for-count",
    _("The number of groups and their size mixed up"),
    _("Divide by the one you know to find the other."),
)
PHRASES = (
    {
        "×": _("{first} bags with {second} marbles in each"),
        "+": _("{first} marbles, and then {second} more marbles"),
        "−": _("{first} marbles, with {second} of them lost"),
        "share": _("{first} marbles shared equally by {second} friends"),
        "group": _("{first} marbles put in bags, {second} in each"),
    },
    {
        "×": _("{first} plates with {second} cookies on each"),
        "+": _("{first} cookies on a plate and {second} in a box"),
        "−": _("{first} cookies, with {second} of them eaten"),
        "share": _("{first} cookies shared equally on {second} plates"),
        "group": _("{first} cookies put on plates, {second} on each"),
    },
    {
        "×": _("{first} vases with {second} flowers in each"),
        "+": _("{first} red flowers and {second} white flowers"),
        "−": _("{first} flowers, with {second} of them given away"),
        "share": _("{first} flowers shared equally among {second} vases"),
        "group": _("{first} flowers tied in bunches of {second}"),
    },
)
GROUPS_OF = _("There are {groups} equal groups, with {each} in each.")
WHICH_STORY = _("Which story goes with this?")


def calculation_or(reminder: Text) -> Form:
    """Ask for a calculation as it is written, and send an equal one back with this reminder."""
    return CALCULATION._replace(
        objection=lambda answer, key: reminder if CALCULATION.objection(answer, key) else None
    )


AS_GROUPS = calculation_or(
    _("That is equal. Now write it as the number of groups times the number in each.")
)
AS_SHARES = calculation_or(
    _("That is equal. Now write a division that starts with the number of dots in all.")
)


def draw_groups(level: int, rng: Random) -> list[Any]:
    """Draw how many groups there are, and a different number for their size."""
    return rng.sample([range(2, 6), range(3, 8), range(5, 10)][level], 2)


def draw_either(level: int, rng: Random) -> list[Any]:
    return [*draw_groups(level, rng), rng.random() < 0.5]


def write_product(groups: int, each: int, is_array: bool) -> Exercise:
    rows = _("There are {groups} equal rows, with {each} in each.")
    return Exercise(
        ask=_("Write a multiplication that counts the dots."),
        figure=DotArray(groups, each) if is_array else EqualGroups(groups, each),
        answer=Expression(f"{groups} × {each}", AS_GROUPS),
        steps=[
            (rows if is_array else GROUPS_OF).format(groups=groups, each=each),
            SO.format(sum=f"{groups} × {each} = {groups * each}"),
        ],
        slips={ADDED: groups + each, SIZE_TWICE: each * each},
    )


def repeated(groups: int, each: int) -> Exercise:
    added = " + ".join([str(each)] * groups)
    return Exercise(
        ask=_("Write this sum as a multiplication."),
        given=added,
        answer=Expression(f"{groups} × {each}", AS_GROUPS),
        steps=[
            GROUPS_OF.format(groups=groups, each=each),
            SO.format(sum=f"{added} = {formula(f'{groups} × {each}')}"),
        ],
        step_figures=[EqualGroups(groups, each)],
        slips={ADDED: groups + each, SIZE_TWICE: each * each, GROUP_OFF: (groups - 1) * each},
    )


def draw_phrase(level: int, rng: Random) -> list[Any]:
    return [rng.randrange(len(PHRASES)), *draw_groups(level, rng)]


def phrases(wording: int, first: int, second: int) -> dict[str, Text]:
    return {key: each.format(first=first, second=second) for key, each in PHRASES[wording].items()}


def product_story(wording: int, groups: int, each: int) -> Exercise:
    told, taken = (
        phrases(wording, groups, each),
        phrases(wording, max(groups, each), min(groups, each)),
    )
    wrong = {ADDED: told["+"], SIZE_TWICE: phrases(wording, each, each)["×"]}
    means = _("{product} means {groups} equal groups, with {each} in each.")
    return Exercise(
        ask=WHICH_STORY,
        given=f"{groups} × {each}",
        answer=Choose(told["×"], wrong, taken["−"]),
        steps=[
            means.format(product=f"{groups} × {each}", groups=groups, each=each),
            _("This story fits: {story}", story=told["×"]),
        ],
        step_figures=[EqualGroups(groups, each)],
    )


def what_is_found(groups: int, each: int, is_shared: bool) -> Text:
    if is_shared:
        shared = _("{total} are shared equally among {groups} groups.")
        return shared.format(total=groups * each, groups=groups)
    return _("{total} are split into groups of {each}.", total=groups * each, each=each)


def write_quotient(groups: int, each: int, is_shared: bool) -> Exercise:
    total, (divisor, quotient) = groups * each, (groups, each) if is_shared else (each, groups)
    return Exercise(
        ask=_("Write a division whose answer is the number of dots in each ring.")
        if is_shared
        else _("Write a division whose answer is the number of rings."),
        figure=EqualGroups(groups, each),
        answer=Expression(f"{total} ÷ {divisor}", AS_SHARES),
        steps=[
            what_is_found(groups, each, is_shared),
            SO.format(sum=f"{total} ÷ {divisor} = {quotient}"),
        ],
        slips={DIVISION_TURNED: f"{divisor} ÷ {total}", SIZE_FOR_COUNT: divisor},
    )


def split_dots(groups: int, each: int, is_shared: bool) -> Exercise:
    divisor, quotient = (groups, each) if is_shared else (each, groups)
    shared = _("Share {total} dots equally among {number} rings. How many are in each ring?")
    grouped = _("Put {total} dots in rings, {number} in each. How many rings do you need?")
    return Exercise(
        ask=(shared if is_shared else grouped).format(total=groups * each, number=divisor),
        answer=Number(quotient, COUNT),
        steps=quotient_steps(divisor, quotient),
        step_figures=[EqualGroups(groups, each)],
        slips=quotient_slips(divisor, quotient),
    )


def draw_division_phrase(level: int, rng: Random) -> list[Any]:
    return [*draw_phrase(level, rng), rng.random() < 0.5]


def quotient_story(wording: int, groups: int, each: int, is_shared: bool) -> Exercise:
    total, divisor = groups * each, groups if is_shared else each
    told = phrases(wording, total, divisor)
    right = told["share" if is_shared else "group"]
    return Exercise(
        ask=WHICH_STORY,
        given=f"{total} ÷ {divisor}",
        answer=Choose(right, {MULTIPLIED: told["×"], SUBTRACTED: told["−"]}, told["+"]),
        steps=[what_is_found(groups, each, is_shared), _("This story fits: {story}", story=right)],
        step_figures=[EqualGroups(groups, each)],
    )


SKILLS = (
    leveled(
        "3.OA.A.1",
        "equal-groups/multiplying",
        _("Multiply with groups and arrays"),
        [ADDED, SIZE_TWICE, GROUP_OFF],
        picture=Variant(draw_either, write_product),
        repeated=Variant(draw_groups, repeated, levels=(EASY, MIDDLE)),
        story=Variant(draw_phrase, product_story, levels=(MIDDLE, HARD)),
    ),
    leveled(
        "3.OA.A.2",
        "equal-groups/dividing",
        _("Divide by sharing and grouping"),
        [DIVISION_TURNED, SIZE_FOR_COUNT, SUBTRACTED, MULTIPLIED, GROUP_OFF],
        dots=Variant(draw_either, split_dots, levels=(EASY, MIDDLE)),
        picture=Variant(draw_either, write_quotient),
        story=Variant(draw_division_phrase, quotient_story, levels=(MIDDLE, HARD)),
    ),
)
