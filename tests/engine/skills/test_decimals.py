from decimal import ROUND_DOWN, ROUND_HALF_UP, Decimal
from fractions import Fraction

from tests.support.quiz import numbers, value


def compare(shown, *_):
    longer = max(shown.answer.buttons, key=len)
    return max(numbers(shown.given)), {"longer-for-larger": Fraction(longer)}


def round_off(shown, _, places):
    def to(places, rounding=ROUND_HALF_UP):
        return Fraction(Decimal(shown.given).quantize(Decimal(10) ** -places, rounding))

    assert ["whole number", "tenth", "hundredth"][places] in str(shown.ask)
    return to(places), {"cut-off": to(places, ROUND_DOWN), "wrong-place": to(places + 1)}


def calculate(shown, *_):
    first, sign, second = shown.given.split()
    a, b = (Fraction(each.replace(".", "")) for each in (first, second))
    most = 10 ** max(len(each.partition(".")[2]) for each in (first, second))
    return value(shown.given), {
        "+": {"right-aligned": (a + b) / most},
        "−": {"right-aligned": abs(a - b) / most},
        "×": {"too-few-places": a * b / most},
        "÷": {"one-point-moved": Fraction(first) / b},
    }[sign]


def test_decimals(agree):
    agree("decimals/compare", compare=compare, round=round_off)
    agree("decimals/add", add=calculate)
    agree("decimals/multiply", multiply=calculate, divide=calculate)
