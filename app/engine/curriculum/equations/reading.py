"""Reading an expression with letters: naming its parts, and finding its value."""

import re
from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import Any

from app.engine.algebra import sum_of
from app.engine.curriculum.equations.terms import ANSWER_IS, side_by_side
from app.engine.messages import Math, _, joined, pgettext
from app.engine.mistakes import Mistake
from app.engine.quiz.figures import outlines
from app.engine.quiz.figures.polygons import PolygonFigure
from app.engine.quiz.figures.solids import Cuboid
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.number import COUNT, NUMBER, Number
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, leveled
from app.engine.skills import expressions
from app.engine.skills.order_of_operations import LEFT_TO_RIGHT, POWER_AS_PRODUCT, SLIPS

CONSTANT_TAKEN = Mistake(
    "constant-for-coefficient",
    _("The constant taken for the coefficient"),
    _("A coefficient multiplies a letter. A constant stands alone."),
)
LONE_LETTER = Mistake(
    "lone-letter-as-zero", _("A lone letter counted as 0"), _("A lone x means 1 times x.")
)
FACTORS_COUNTED = Mistake(
    "factors-counted-as-terms",
    _("Each number and letter counted"),
    _("A product such as 3x is just one term."),
)
FIRST_OPERATION = Mistake(
    "named-by-first-operation",
    _("Named for the operation that is done first"),
    _("An expression is named for the operation that is done last."),
)
DIGITS_JOINED = Mistake(
    "digits-joined",
    _("The digits put side by side"),
    _("A number next to a letter means multiply: if x is 4, then 3x is 3 × 4."),
)
NAMES = {
    "+": pgettext("kind of expression", "A sum"),
    "−": pgettext("kind of expression", "A difference"),
    "×": pgettext("kind of expression", "A product"),
    "÷": pgettext("kind of expression", "A quotient"),
}
SHAPES = (
    ("{0} × x + {1}", "{1} × x − {0}", "{0} × ( x + {1} )"),
    ("{1} + {0} × x", "x ^ 2 + {1}", "{0} × x + {1} × y", "{1} × x − y", "{0} × x ^ 2"),
    ("{1} + {0} × x ^ 2", "{0} × x + {1} × y", "{0} × ( x + y ) − {1}", "x ^ 2 + {0} × y"),
)
"""By level, with spaces between the tokens."""
FORMULAS = (
    ("2 × a + 2 × b", _("A rectangle has sides a and b. Its perimeter is {formula}.")),
    ("4 + 2 × x", _("A taxi ride of x kilometers costs {formula} dollars.")),
    ("a ^ 3", _("A cube has edges of length a. Its volume is {formula}.")),
    ("6 × a ^ 2", _("A cube has edges of length a. Its surface area is {formula}.")),
    ("5 × x ^ 2", _("In x seconds, a stone falls about {formula} meters.")),
    ("1.8 × x + 32", _("A temperature of x degrees Celsius is {formula} degrees Fahrenheit.")),
)
"""From easy to hard. A formula's place is stored."""


def draw_terms(level: int, rng: Random) -> list[Any]:
    """Draw a sum's terms, one with a letter first. Beyond easy, a letter may stand alone."""
    letters = ["", *rng.sample("abxy", rng.randint(1, 2 if level == EASY else 3))]
    numbers = rng.sample(range(2, 13), len(letters))
    if level != EASY and rng.random() < 0.2 * level:
        numbers[1] = 1
    terms = [[number, letter] for number, letter in zip(numbers, letters, strict=True)]
    return [terms[::-1] if level == EASY else rng.sample(terms, len(terms)), letters[1]]


def coefficient(terms: list[tuple[int, str]], letter: str) -> Exercise:
    numbers = {its: number for number, its in terms}
    found = numbers[letter]
    return Exercise(
        ask=_("What is the coefficient of {letter}?", letter=letter),
        given=sum_of(*((number, its) for number, its in terms)),
        answer=Number(found, COUNT),
        steps=[
            _(
                "Find the term with that letter: {sum}",
                sum=f"{sum_of((found, letter))} = {found} × {letter}",
            ),
            _("The coefficient is the number that multiplies it: {answer}", answer=found),
        ],
        slips={CONSTANT_TAKEN: numbers[""]} | ({LONE_LETTER: 0} if found == 1 else {}),
    )


def count_terms(terms: list[tuple[int, str]], letter: str) -> Exercise:
    given = sum_of(*((number, its) for number, its in terms))
    return Exercise(
        ask=_("How many terms does this expression have?"),
        given=given,
        answer=Number(len(terms), COUNT),
        steps=[
            _(
                "The terms are the parts that are added: {terms}",
                terms=side_by_side(given.split(" + ")),
            ),
            ANSWER_IS.format(answer=len(terms)),
        ],
        slips={FACTORS_COUNTED: len(re.findall(r"\d+|[a-z]", given))},
    )


def draw_operations(level: int, rng: Random) -> list[Any]:
    signs = [rng.choice("+−"), rng.choice("×÷")]
    return [*rng.sample(signs, 2), *rng.sample(range(2, 13), 2)]


def describe(first: str, last: str, a: int, b: int) -> Exercise:
    part = f"{a}x" if first == "×" else f"x {first} {a}"
    whole = f"{b} × ({part})" if last == "×" else f"({part}) {last} {b}"
    return Exercise(
        ask=_("What is this expression, as a whole?"),
        given=whole.replace(" × ", "") if last in "×÷" else f"{part} {last} {b}",
        answer=Choose(NAMES[last], {FIRST_OPERATION: NAMES[first]}).among(*NAMES.values()),
        steps=[
            _("This part is worked out first, so see it as one number: {part}", part=part),
            _("The last operation gives the name: {sum}", sum=whole),
            ANSWER_IS.format(answer=NAMES[last]),
        ],
    )


def with_letters(shape: str) -> Math:
    """Write a shape as algebra.

    >>> with_letters("3 × ( x + 2 ) ^ 2")
    '3(x + 2)^2'
    """
    return Math(expressions.written(shape.split()).replace(" × ", ""))


def with_values(shape: str, values: dict[str, str]) -> list[expressions.Token]:
    tokens = (values.get(each, each) for each in shape.split())
    return [Fraction(each) if each[0].isdigit() else each for each in tokens]


def draw_values(shape: str, level: int, rng: Random) -> dict[str, str]:
    """Give each letter a value. At the hard level, the first is not whole."""
    letters = re.findall("[a-z]", shape)
    numbers = [str(n) for n in sorted(rng.sample(range(2, 10), len(letters)), reverse=True)]
    if level == HARD:
        numbers[0] = f"{rng.randint(0, 2) if '^' in shape else numbers[0]}.5"
    return dict(zip(letters, numbers, strict=True))


def draw_expression(level: int, rng: Random) -> list[Any]:
    shape = rng.choice(SHAPES[level]).format(*sorted(rng.sample(range(2, 10), 2)))
    return [shape, draw_values(shape, level, rng)]


def substitute(shape: str, values: dict[str, str]) -> Exercise:
    tokens = with_values(shape, values)
    value = expressions.value(tokens)
    slips = {made: SLIPS[made](tokens) for made in (LEFT_TO_RIGHT, POWER_AS_PRODUCT)}
    if "." not in shape + "".join(values.values()):
        run_together = re.sub(r"(\d) × ([a-z])", lambda found: found[1] + values[found[2]], shape)
        slips[DIGITS_JOINED] = expressions.value(with_values(run_together, values))
    told = side_by_side(f"{letter} = {each}" for letter, each in values.items())
    return Exercise(
        ask=_("Evaluate the expression for {values}.", values=told),
        given=with_letters(shape),
        answer=Number(value, NUMBER),
        steps=[
            _("Put in the values: {sum}", sum=Math(expressions.written(tokens))),
            *expressions.steps(tokens),
        ],
        slips={made: slipped for made, slipped in slips.items() if slipped != value},
    )


def draw_formula(level: int, rng: Random) -> list[Any]:
    place = rng.randrange(3 if level == EASY else len(FORMULAS))
    return [place, draw_values(FORMULAS[place][0], level, rng)]


def use_formula(place: int, values: dict[str, str]) -> Exercise:
    shape, words = FORMULAS[place]
    exercise = substitute(shape, values)
    exercise = replace(
        exercise, ask=joined([words.format(formula=exercise.given), exercise.ask]), given=""
    )
    if "b" in values:
        corners = outlines.oblong(Fraction(values["a"]), Fraction(values["b"]))
        return replace(exercise, figure=PolygonFigure(corners, sides=["a", "b", None, None]))
    return (
        replace(exercise, figure=Cuboid(1, 1, 1, labels=["a"] * 3)) if "a" in values else exercise
    )


SKILLS = (
    leveled(
        "6.EE.A.2b",
        "expressions/parts",
        _("Parts of an expression"),
        [CONSTANT_TAKEN, LONE_LETTER, FACTORS_COUNTED, FIRST_OPERATION],
        coefficient=Variant(draw_terms, coefficient),
        terms=Variant(draw_terms, count_terms, levels=(EASY, MIDDLE)),
        whole=Variant(draw_operations, describe, levels=(MIDDLE, HARD)),
    ),
    leveled(
        "6.EE.A.2c",
        "expressions/substitute",
        _("Evaluate expressions with variables"),
        [DIGITS_JOINED, LEFT_TO_RIGHT, POWER_AS_PRODUCT],
        values=Variant(draw_expression, substitute),
    ),
    leveled(
        "6.EE.A.2c",
        "expressions/formulas",
        _("Use a formula"),
        [DIGITS_JOINED, LEFT_TO_RIGHT, POWER_AS_PRODUCT],
        formula=Variant(draw_formula, use_formula),
    ),
)
