"""Stories in which a remainder is rounded up, dropped, or is itself the answer."""

from random import Random
from typing import Any, NamedTuple

from app.engine.messages import Message, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.arrays import EqualGroups
from app.engine.quiz.figures.columns import LongDivision
from app.engine.quiz.kinds.number import COUNT, Number
from app.engine.quiz.kinds.remainder import with_remainder
from app.engine.quiz.skill import HARD, Exercise, Variant, leveled

MISTAKES = {
    "needed": Mistake(
        "one-more-group",
        _("One more group counted"),
        _("What is left over does not fill a group. Read again what is asked."),
    ),
    "full": Mistake(
        "remainder-ignored",
        _("The remainder ignored"),
        _("Some are left over. Think about what happens to them in the story."),
    ),
    "left": Mistake(
        "remainder-as-answer",
        _("The remainder taken for the answer"),
        _("The remainder is what is left over. The question asks about the groups."),
    ),
}
"""By the question that each would have answered."""
GROUPS_FOR_LEFTOVER = Mistake(
    "groups-for-remainder",
    _("The full groups counted"),
    _("The question asks for what is left after the full groups. That is the remainder."),
)
ROOM_FOR_LEFTOVER = Mistake(
    "room-for-remainder",
    _("The empty places counted"),
    _("That many more would fill another group. Count those that are left over."),
)
MEANINGS = {
    "needed": _("What is left over needs one more group: {answer}"),
    "full": _("Only full groups count, so drop the remainder: {answer}"),
    "left": _("The question asks for what is left over: {answer}"),
}


class Leftovers(NamedTuple):
    total: Message
    in_two_parts: Message
    """Tells the total as two numbers that must be added."""
    size: Message
    questions: dict[str, Message]


STORIES = (
    Leftovers(
        _("{total} students go on a boat trip."),
        _("{first} students and {second} adults go on a boat trip."),
        _("Each boat holds {each} people."),
        {
            "needed": _("How many boats are needed?"),
            "full": _("How many boats can be completely filled?"),
            "left": _("All the boats but the last are full. How many people are in the last?"),
        },
    ),
    Leftovers(
        _("You have {total} photos."),
        _("You have {first} old photos and {second} new ones."),
        _("A page of your album holds {each} photos."),
        {
            "needed": _("How many pages do you need for all the photos?"),
            "full": _("How many pages can you fill completely?"),
            "left": _("You fill as many pages as you can. How many photos are left over?"),
        },
    ),
    Leftovers(
        _("A baker makes {total} muffins."),
        _("A baker makes {first} apple muffins and {second} lemon muffins."),
        _("A box holds {each} muffins."),
        {
            "needed": _("How many boxes are needed to pack them all?"),
            "full": _("How many full boxes can the baker sell?"),
            "left": _("The baker sells only full boxes. How many muffins are left over?"),
        },
    ),
    Leftovers(
        _("{total} guests come to a dinner."),
        _("{first} adults and {second} children come to a dinner."),
        _("Each table has {each} seats."),
        {
            "needed": _("How many tables are needed to seat everyone?"),
            "full": _("How many tables can be completely filled?"),
            "left": _("All the tables but the last are full. How many people sit at the last?"),
        },
    ),
)


def draw_story(level: int, rng: Random) -> list[Any]:
    """Draw a story. Only a hard one has a second part of its total."""
    each = rng.randint(4, 9)
    total = each * (rng.randint(11, 24) if level else rng.randint(3, 8)) + rng.randint(1, each - 1)
    second = rng.randint(11, total // 3) if level == HARD else 0
    return [rng.randrange(len(STORIES)), rng.choice(list(MEANINGS)), total - second, second, each]


def leftover(wording: int, asked: str, first: int, second: int, each: int) -> Exercise:
    story, total = STORIES[wording], first + second
    full, left = divmod(total, each)
    answers = {"needed": full + 1, "full": full, "left": left}
    start = story.in_two_parts if second else story.total
    start = start.format(first=first, second=second, total=total)
    added = [_("Find the total first: {sum}", sum=f"{first} + {second} = {total}")] * bool(second)
    division = joined([f"{total} ÷ {each} =", with_remainder(full, left)])
    meant = f"{full} + 1 = {full + 1}" if asked == "needed" else answers[asked]
    return Exercise(
        ask=joined([start, story.size.format(each=each), story.questions[asked]]),
        answer=Number(answers[asked], COUNT),
        steps=[*added, _("Divide: {sum}", sum=division), MEANINGS[asked].format(answer=meant)],
        step_figures=[EqualGroups(full, each, left) if full < 10 else LongDivision(total, each)],
        slips={GROUPS_FOR_LEFTOVER: full, ROOM_FOR_LEFTOVER: each - left}
        if asked == "left"
        else {MISTAKES[other]: answer for other, answer in answers.items() if other != asked},
        seconds=75,
    )


SKILLS = (
    leveled(
        "4.OA.A.3",
        "step-stories/remainders",
        _("What to do with the remainder"),
        [*MISTAKES.values(), GROUPS_FOR_LEFTOVER, ROOM_FOR_LEFTOVER],
        story=Variant(draw_story, leftover),
    ),
)
