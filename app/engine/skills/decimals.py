"""Decimals: comparing, rounding and the four operations. Each number is dealt as its text."""

from fractions import Fraction
from functools import partial
from math import floor
from random import Random
from typing import Any

from app.engine.formatting import Exact, fixed, plain, rounded
from app.engine.messages import Math, _, all_of, any_of, ngettext
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.number_line import NumberLine
from app.engine.quiz.kinds.number import DECIMAL, NUMBER, WHOLE, Number
from app.engine.quiz.levels import level_quiz
from app.engine.quiz.skill import Exercise, Variant, drawn, varied
from app.engine.skills.expressions import OPERATIONS

LONGER = Mistake(
    "longer-for-larger",
    _("Longer taken for larger"),
    _("More digits do not make a decimal larger. Compare the tenths first, then the hundredths."),
)
CUT_OFF = Mistake(
    "cut-off", _("Cut off, and not rounded"), _("If the next digit is 5 or more, round up.")
)
WRONG_PLACE = Mistake(
    "wrong-place",
    _("Rounded one place too late"),
    _("Tenths are the first place after the point, and hundredths the second."),
)
RIGHT_ALIGNED = Mistake(
    "right-aligned",
    _("The last digits lined up"),
    _("Line up the points, and fill the gaps with zeros."),
)
TOO_FEW_PLACES = Mistake(
    "too-few-places",
    _("Too few decimal places"),
    _("A product has as many decimal places as its two numbers have together."),
)
ONE_POINT_MOVED = Mistake(
    "one-point-moved",
    _("Only the divisor's point moved"),
    _("Move both points by the same number of places."),
)
ROUND_TO = (
    _("Round to the nearest whole number."),
    _("Round to the nearest tenth."),
    _("Round to the nearest hundredth."),
)
"""By the decimal places that are kept."""
ROUND_UP = _("The next digit, {digit}, is 5 or more, so round up to {answer}")
ROUND_DOWN = _("The next digit, {digit}, is less than 5, so round down to {answer}")


def decimal(rng: Random, places: int, below: int, whole: int = 0) -> str:
    """Draw a decimal that has just this many places, and is less than `below` more than `whole`."""
    digits = rng.choice([n for n in range(1, below * 10**places) if n % 10])
    return plain(whole + Fraction(digits, 10**places))


def places_of(text: str) -> int:
    return len(text.partition(".")[2])


def digits_of(text: str) -> int:
    return int(text.replace(".", ""))


def tenths_from(low: Exact, size: Exact, *points: Exact, places: int = 0) -> NumberLine:
    labeled = [low, low + Fraction(size, 2), low + size]
    named: dict[str, Exact] = {plain(each): each for each in points}
    return NumberLine(
        low, low + size, Fraction(size, 10), labeled=labeled, places=places, points=named
    )


def draw_compared(rng: Random) -> list[Any]:
    whole = rng.randrange(10)
    return [decimal(rng, places, 1, whole) for places in rng.sample([1, rng.choice([2, 2, 3])], 2)]


def compare(*texts: str) -> Exercise:
    smaller, larger = sorted(map(Fraction, texts))
    places = max(map(places_of, texts))
    alike = all_of(fixed(Fraction(each), places) for each in texts)
    more, less = fixed(larger, places), fixed(smaller, places)
    return Exercise(
        ask=_("Which is larger?"),
        given=any_of(map(Math, texts)),
        answer=Number(larger, NUMBER, buttons=texts),
        steps=[
            _("Give both {places} places: {numbers}", places=places, numbers=alike),
            _("{a} is more than {b}, so it is {answer}", a=more, b=less, answer=plain(larger)),
        ],
        slips={LONGER: smaller} if places_of(plain(smaller)) == places else {},
        step_figures=[tenths_from(floor(smaller), 1, smaller, larger)],
    )


def draw_rounded(rng: Random) -> list[Any]:
    places = rng.randrange(3)
    return [decimal(rng, min(places + 2, 3), 1, rng.randrange(1, 30)), places]


def round_off(text: str, places: int) -> Exercise:
    number, size = Fraction(text), Fraction(1, 10**places)
    low, digit = number // size * size, int(text.partition(".")[2][places])
    a, b = fixed(low, places), fixed(low + size, places)
    write = partial(fixed, places=places)
    notation = DECIMAL if places else WHOLE._replace(keys=".", read=DECIMAL.read)
    return Exercise(
        ask=ROUND_TO[places],
        given=text,
        answer=Number(rounded(number, places), notation._replace(write=write)),
        steps=[
            _("{number} is between {a} and {b}.", number=Math(text), a=a, b=b),
            (ROUND_UP if digit >= 5 else ROUND_DOWN).format(digit=digit, answer=write(number)),
        ],
        slips={CUT_OFF: low, WRONG_PLACE: rounded(number, places + 1)},
        step_figures=[tenths_from(low, size, number, places=places)],
    )


def draw_sum(rng: Random) -> list[Any]:
    sign = rng.choice("+−")
    texts = drawn(
        lambda: [decimal(rng, places, 12) for places in rng.sample([1, 2], 2)],
        lambda first, second: sign == "+" or Fraction(first) > Fraction(second),
    )
    return [sign, *texts]


def add(sign: str, *texts: str) -> Exercise:
    first, second = map(Fraction, texts)
    result = OPERATIONS[sign](first, second)
    lined_up = OPERATIONS[sign](digits_of(texts[0]), digits_of(texts[1]))
    return Exercise(
        given=f" {sign} ".join(texts),
        answer=Number(result, NUMBER),
        steps=[
            _(
                "Line up the points: {sum}",
                sum=Math(f"{fixed(first, 2)} {sign} {fixed(second, 2)}"),
            ),
            _("In hundredths, {sum}", sum=f"{first * 100} {sign} {second * 100} = {result * 100}"),
            _("Put the point back: {answer}", answer=plain(result)),
        ],
        slips={RIGHT_ALIGNED: Fraction(max(lined_up, -lined_up), 100)},
    )


def multiply(*texts: str) -> Exercise:
    first, second = map(digits_of, texts)
    places = list(map(places_of, texts))
    result = Fraction(first * second, 10 ** sum(places))
    padded, answer = fixed(result, sum(places)), plain(result)
    steps = [
        _("Without the points, {sum}", sum=f"{first} × {second} = {first * second}"),
        ngettext(
            "The two numbers have {count} decimal place in all: {product}",
            "The two numbers have {count} decimal places in all: {product}",
            sum(places),
            product=padded,
        ),
    ]
    if padded != answer:
        steps.append(
            _("A zero at the end of a decimal changes nothing, so it is {answer}", answer=answer)
        )
    return Exercise(
        given=" × ".join(texts),
        answer=Number(result, NUMBER),
        steps=steps,
        slips={TOO_FEW_PLACES: Fraction(first * second, 10 ** max(places))},
    )


def divide(result: int, divisor: str) -> Exercise:
    number, times = result * Fraction(divisor), 10 ** places_of(divisor)
    return Exercise(
        given=f"{plain(number)} ÷ {divisor}",
        answer=Number(result, NUMBER),
        steps=[
            _("Multiply both by {n}, so that you divide by a whole number.", n=times),
            f"{number * times} ÷ {digits_of(divisor)} = {result}",
        ],
        slips={ONE_POINT_MOVED: number / digits_of(divisor)},
    )


def small(rng: Random) -> str:
    return plain(Fraction(rng.choice([*range(2, 10), 12, 15]), rng.choice([10, 10, 100])))


GAME = level_quiz(
    slug="decimals",
    title=_("Decimals"),
    tagline=_("Keep the point in its place."),
    how_to_play=(_("Compare, round and calculate with decimals. No calculator is needed."),),
    levels=(
        varied(
            "decimals/compare",
            _("Compare and round"),
            [LONGER, CUT_OFF, WRONG_PLACE],
            compare=Variant(draw_compared, compare),
            round=Variant(draw_rounded, round_off),
        ),
        varied("decimals/add", _("Add and subtract"), [RIGHT_ALIGNED], add=Variant(draw_sum, add)),
        varied(
            "decimals/multiply",
            _("Multiply and divide"),
            [TOO_FEW_PLACES, ONE_POINT_MOVED],
            multiply=Variant(lambda rng: [decimal(rng, 1, 3), small(rng)], multiply),
            divide=Variant(lambda rng: [rng.randint(2, 15), small(rng)], divide),
        ),
    ),
)
