"""Writing a calculation that is told in words, and reading one without working it out."""

from random import Random
from typing import Any, NamedTuple

from app.engine.curriculum.operations.calculations import filled, is_tidy, written
from app.engine.curriculum.operations.comparing import AS_MORE, AS_TIMES
from app.engine.curriculum.operations.facts import CALCULATION
from app.engine.formatting import formula
from app.engine.messages import Message, Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.kinds.choose import Choose
from app.engine.quiz.kinds.expression import Expression
from app.engine.quiz.kinds.number import COUNT, Number
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, drawn, leveled
from app.engine.skills.expressions import Token, stages, value, without_brackets

NO_PARENTHESES = Mistake(
    "parentheses-left-out",
    _("The parentheses left out"),
    _("Put parentheses around the part that must be done first."),
)
IN_WORD_ORDER = Mistake(
    "subtraction-turned",
    _("The subtraction turned around"),
    _("To subtract 3 from 10, write 10 − 3."),
)
OTHER_FACTOR = Mistake(
    "one-factor-read",
    _("Only one of the two factors looked at"),
    _("Both have the same parentheses. Compare the numbers that multiply them."),
)


class CalculationInWords(NamedTuple):
    text: Message
    calculation: str
    """It names the text's placeholders, and has a space between its tokens."""
    turned: str = ""
    """The calculation with its subtraction in the order of the words."""


PHRASES = (
    CalculationInWords(
        _("Add {first} and {second}, then multiply by {third}."), "( first + second ) × third"
    ),
    CalculationInWords(
        _("Add {first} and {second}, then divide by {third}."), "( first + second ) ÷ third"
    ),
    CalculationInWords(
        _("Subtract {first} from {second}, then multiply by {third}."),
        "( second − first ) × third",
        "( first − second ) × third",
    ),
    CalculationInWords(
        _("Multiply the sum of {first} and {second} by {third}."), "( first + second ) × third"
    ),
    CalculationInWords(
        _("Subtract the sum of {first} and {second} from {third}."),
        "third − ( first + second )",
        "( first + second ) − third",
    ),
    CalculationInWords(
        _("Divide {first} by the sum of {second} and {third}."), "first ÷ ( second + third )"
    ),
    CalculationInWords(
        _("The number that is {first} less than the product of {second} and {third}."),
        "( second × third ) − first",
        "first − ( second × third )",
    ),
    CalculationInWords(
        _("Multiply the sum of {first} and {second} by the sum of {third} and {fourth}."),
        "( first + second ) × ( third + fourth )",
    ),
    CalculationInWords(
        _("Subtract {first} from {second}, divide by {third}, then add {fourth}."),
        "( second − first ) ÷ third + fourth",
        "( first − second ) ÷ third + fourth",
    ),
)
"""Three for each level. A phrase's place is stored."""
RELATIONS = {
    "×": _("It is {number} times as large."),
    "÷": _("It is {part} as large."),
    "+": _("It is {number} more."),
    "−": _("It is {number} less."),
}
SAME_PART = _("Both have {calculation}. Think of it as one amount.")


def draw_phrase(level: int, rng: Random) -> list[Any]:
    """Draw a phrase and its numbers, which make every step a whole number."""

    def draw() -> list[Any]:
        return [dict(zip(names, rng.sample(range(2, 13 + 6 * level), len(names)), strict=True))]

    wording = 3 * level + rng.randrange(3)
    calculation = PHRASES[wording].calculation
    names = [each for each in calculation.split() if each.isalpha()]
    return [wording, *drawn(draw, lambda numbers: is_tidy(filled(calculation, numbers)))]


def write(wording: int, numbers: dict[str, int]) -> Exercise:
    phrase = PHRASES[wording]
    tokens = filled(phrase.calculation, numbers)
    first, _result, _left = next(stages(tokens))
    slips = {IN_WORD_ORDER: value(filled(phrase.turned, numbers))} if phrase.turned else {}
    if (ungrouped := value(without_brackets(tokens))) != value(tokens):
        slips[NO_PARENTHESES] = ungrouped
    return Exercise(
        ask=joined([_("Write this as an expression:"), phrase.text.format(**numbers)]),
        answer=(answer := Expression(written(tokens), CALCULATION)),
        steps=[
            _("This part comes first, so put it in parentheses: {part}", part=written(first)),
            _("Then write the rest: {answer}", answer=answer.right),
        ],
        slips=slips,
        seconds=60,
    )


def draw_part(level: int, rng: Random) -> list[Token]:
    """Draw a sum or a difference that nobody would want to work out."""
    large = rng.randint(*[(41, 99), (410, 990), (4100, 19000)][level])
    return [large, rng.choice("+−") if level else "+", rng.randint(large // 4, large // 2)]


def draw_relation(level: int, rng: Random) -> list[Any]:
    return [
        draw_part(level, rng),
        rng.choice("×+" if level == EASY else "××÷+−"),
        rng.randint(2, 9),
    ]


def relation(part: list[Token], sign: str, n: int) -> Exercise:
    inside = written(part)
    said: dict[str, Text] = {
        key: each.format(number=n, part=f"1/{n}") for key, each in RELATIONS.items()
    }
    named = {"×": {AS_MORE: said["+"]}, "+": {AS_TIMES: said["×"]}}.get(sign, {})
    return Exercise(
        ask=_("Don't work it out. How does this compare with {calculation}?", calculation=inside),
        given=f"{n} × ({inside})" if sign == "×" else f"({inside}) {sign} {n}",
        answer=Choose(said[sign], named).among(*said.values()),
        steps=[SAME_PART.format(calculation=inside), said[sign]],
    )


def draw_scaled(level: int, rng: Random) -> list[Any]:
    return [draw_part(level, rng), rng.randint(2, 6), rng.randint(2, 3 + level)]


def how_many_times(part: list[Token], few: int, times: int) -> Exercise:
    inside, many = written(part), few * times
    ask = _("Don't work them out. {larger} is how many times as large as {smaller}?")
    return Exercise(
        ask=ask.format(
            larger=formula(f"{many} × ({inside})"), smaller=formula(f"{few} × ({inside})")
        ),
        answer=Number(times, COUNT),
        steps=[
            SAME_PART.format(calculation=inside),
            _(
                "Compare {many} copies of it with {few} copies: {sum}",
                many=many,
                few=few,
                sum=f"{many} ÷ {few} = {times}",
            ),
        ],
        slips={AS_MORE: many - few, OTHER_FACTOR: many},
    )


SKILLS = (
    leveled(
        "5.OA.A.2",
        "calculations/from-words",
        _("Write a calculation from words"),
        [NO_PARENTHESES, IN_WORD_ORDER],
        write=Variant(draw_phrase, write),
    ),
    leveled(
        "5.OA.A.2",
        "calculations/compare",
        _("Compare without calculating"),
        [AS_MORE, AS_TIMES, OTHER_FACTOR],
        relation=Variant(draw_relation, relation),
        times=Variant(draw_scaled, how_many_times, levels=(MIDDLE, HARD)),
    ),
)
