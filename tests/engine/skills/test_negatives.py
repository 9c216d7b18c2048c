import re

from tests.engine.skills.test_order_of_operations import in_order
from tests.support.quiz import value


def add(shown, *_):
    first, sign, second = shown.given.split()
    a, b, right = value(first), value(second), value(shown.given)
    if sign == "−" and b < 0:
        return right, {"minus-a-negative": a - abs(b)}
    if a < 0 and (sign == "−" or b < 0):
        return right, {"two-minuses": abs(a) + abs(b)}
    return right, {"sizes-added": -abs(a) - abs(b)}


def multiply(shown, *_):
    return value(shown.given), {"wrong-sign": -value(shown.given)}


def several(shown, *_):
    unsigned = value(re.sub(r"−(?=\d)", "", shown.given))
    slips = {"left-to-right": in_order(shown.given, "×÷+−"), "signs-dropped": unsigned}
    return value(shown.given), slips


def test_negatives(agree):
    agree("negatives/add", add=add)
    agree("negatives/multiply", multiply=multiply)
    agree("negatives/steps", steps=several)
