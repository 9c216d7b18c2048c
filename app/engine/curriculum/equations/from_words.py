"""Writing an expression from words or from a story.

A recipe says what is done, strictly from left to right, with x for the letter, a for a small number
and b for a larger one. So "x + b × a" is a(x + b), and "x × a from b" is b − ax.
"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from app.engine.algebra.forms import ANY_FORM, AS_WRITTEN
from app.engine.algebra.mistakes import UNLIKE_TERMS
from app.engine.curriculum.equations.mistakes import GROUP_LOST, OTHER_OPERATION, RATE_AND_START
from app.engine.measures.units import CM, DOLLAR, KM, LITER
from app.engine.messages import Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.kinds.expression import Expression
from app.engine.quiz.skill import Exercise, Variant, leveled

REVERSED = Mistake(
    "order-reversed",
    _("The order reversed"),
    _("Order matters when you subtract or divide. Ask which amount you start with."),
)
DOING = {
    "+": _("Add {other} to {start}: {sum}"),
    "−": _("Subtract {other} from {start}: {sum}"),
    "from": _("Subtract {other} from {start}: {sum}"),
    "×": _("Multiply {start} by {other}: {sum}"),
    "÷": _("Divide {start} by {other}: {sum}"),
}
MIXED_UP = {"+": "×", "×": "+", "−": "+", "from": "+", "÷": "×"}
PHRASES = (
    ("x + b", _("the sum of {letter} and {large}")),
    ("x × a", _("the product of {small} and {letter}")),
    ("x + a", _("{small} more than {letter}")),
    ("b − x", _("{large} decreased by {letter}")),
    ("x − a", _("{small} less than {letter}")),
    ("x ÷ a", _("the quotient of {letter} and {small}")),
    ("b − x", _("{letter} subtracted from {large}")),
    ("x × a + b", _("{large} more than the product of {small} and {letter}")),
    ("x × a − b", _("{large} less than the product of {small} and {letter}")),
    ("x + b × a", _("{small} times the sum of {letter} and {large}")),
    ("x − b ÷ a", _("the difference of {letter} and {large}, all divided by {small}")),
    ("x × a from b", _("the product of {small} and {letter}, subtracted from {large}")),
)
"""From easy to hard. A phrase's place is stored, and so is a story's."""
STORIES = (
    (
        "x + a",
        None,
        _("You are x years old. Your cousin is {small} years older. How old is your cousin?"),
    ),
    ("x × a", None, _("A box holds {small} muffins. How many muffins are in x boxes?")),
    (
        "b − x",
        KM,
        _("A trail is {large} long. You walk x kilometers. How many kilometers are left?"),
    ),
    ("x ÷ a", None, _("{small} friends share x cards equally. How many cards does each get?")),
    (
        "x − b",
        DOLLAR,
        _("A coat costs x dollars. You get {large} off. How many dollars do you pay?"),
    ),
    (
        "x × a + b",
        DOLLAR,
        _(
            "You have {large}, and save {small} each week. How many dollars do you have after x "
            "weeks?"
        ),
    ),
    (
        "x × a + b",
        CM,
        _(
            "A plant is {large} tall, and grows {small} each month. How many centimeters tall is "
            "it after x months?"
        ),
    ),
    (
        "x × a from b",
        LITER,
        _(
            "A tank holds {large}. You fill x cans of {small} each from it. How many liters are "
            "left?"
        ),
    ),
    (
        "x + b × a",
        None,
        _("Each bag has x red beads and {large} blue beads. How many beads are in {small} bags?"),
    ),
    (
        "x − b ÷ a",
        None,
        _(
            "You have x stickers and keep {large}. {small} friends share the rest equally. How "
            "many does each get?"
        ),
    ),
)


def combined(start: str, sign: str, other: str, *, is_grouped: bool = True) -> str:
    """Write one operation on what there is so far.

    >>> combined("x + 12", "×", "3"), combined("3x", "from", "12")
    ('3(x + 12)', '12 − 3x')
    """
    group = f"({start})" if " " in start and is_grouped else start
    forms = {"×": f"{other}{group}", "÷": f"{group} ÷ {other}", "from": f"{other} − {start}"}
    return forms.get(sign, f"{start} {sign} {other}")


def stages(recipe: str, letter: str, small: int, large: int) -> Iterator[tuple[str, str, str]]:
    """Yield each operation of a recipe: what there is so far, its sign, and its other number."""
    names = {"x": letter, "a": str(small), "b": str(large)}
    start, *rest = (names.get(each, each) for each in recipe.split())
    for sign, other in zip(rest[::2], rest[1::2], strict=True):
        yield start, sign, other
        start = combined(start, sign, other)


def steps_for(operations: Sequence[tuple[str, str, str]], letter: str) -> Iterator[Text]:
    yield _("Work with {letter} as you would with any number.", letter=letter)
    for start, sign, other in operations:
        first, second = (other, start) if sign == "from" else (start, other)
        yield DOING[sign].format(start=first, other=second, sum=combined(start, sign, other))


def slips_in(start: str, sign: str, other: str) -> dict[Mistake, str]:
    """Find what the last operation is written as by mistake."""
    slips = {OTHER_OPERATION: f"({start}) {MIXED_UP[sign]} {other}"}
    if sign in {"−", "÷", "from"}:
        slips[REVERSED] = f"{start} − {other}" if sign == "from" else f"{other} {sign} ({start})"
    if " " in start:
        slips[GROUP_LOST] = combined(start, sign, other, is_grouped=False)
    return slips


def draw_phrase(level: int, rng: Random) -> list[Any]:
    """Draw a phrase. Its letter is never x, so that an x can be typed for times."""
    place = rng.choice((range(4), range(3, 9), range(8, 12))[level])
    return [place, rng.choice("npt"), rng.randint(2, 9), rng.randint(10, 25)]


def phrase(place: int, letter: str, small: int, large: int) -> Exercise:
    recipe, words = PHRASES[place]
    operations = list(stages(recipe, letter, small, large))
    return Exercise(
        ask=_("Write this as an expression."),
        given=words.format(letter=letter, small=small, large=large),
        answer=Expression(combined(*operations[-1]), AS_WRITTEN),
        steps=list(steps_for(operations, letter)),
        slips=slips_in(*operations[-1]),
    )


def draw_story(level: int, rng: Random) -> list[Any]:
    place = rng.choice((range(4), range(2, 7), range(6, 10))[level])
    return [place, rng.randint(2, 8), rng.randint(12, 30)]


def story(place: int, small: int, large: int) -> Exercise:
    recipe, unit, words = STORIES[place]
    operations = list(stages(recipe, "x", small, large))
    told = words.format(
        small=unit.of(small) if unit else small, large=unit.of(large) if unit else large
    )
    slips = slips_in(*operations[-1])
    if recipe == "x × a + b":
        slips |= {RATE_AND_START: f"{large}x + {small}", UNLIKE_TERMS: f"{small + large}x"}
    return Exercise(
        ask=joined([told, _("Answer with an expression.")]),
        answer=Expression(combined(*operations[-1]), ANY_FORM),
        steps=list(steps_for(operations, "x")),
        slips=slips,
        seconds=45,
    )


SKILLS = (
    leveled(
        "6.EE.A.2a",
        "expressions/from-words",
        _("Turn words into algebra"),
        [OTHER_OPERATION, REVERSED, GROUP_LOST],
        phrase=Variant(draw_phrase, phrase),
    ),
    leveled(
        "6.EE.B.6",
        "expressions/from-stories",
        _("Use variables in stories"),
        [OTHER_OPERATION, REVERSED, GROUP_LOST, RATE_AND_START, UNLIKE_TERMS],
        story=Variant(draw_story, story),
    ),
)
