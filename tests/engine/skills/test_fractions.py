from math import lcm

from tests.support.quiz import numbers, value


def simplify(shown, *_):
    top, bottom = numbers(shown.given)
    return top / bottom, {"top-only": (top / bottom).numerator / bottom}


def compare(shown, *_):
    a, b, c, d = numbers(shown.given)
    return max(a / b, c / d), {"bigger-bottom": a / b if b > d else c / d}


def calculate(shown, *_):
    a, b, c, d = numbers(shown.given)
    common = lcm(int(b), int(d))
    return value(shown.given), {
        "+": {"denominators-added": (a + c) / (b + d), "tops-kept": (a + c) / common},
        "−": {"denominators-subtracted": (a - c) / (b - d), "tops-kept": (a - c) / common},
        "×": {"cross-multiplied": a * d / (b * c)},
        "÷": {"not-flipped": a / b * c / d, "first-flipped": b / a * c / d},
    }[shown.given.split()[1]]


def mixed(shown, sign, *_):
    v, a, b, w, c, d = numbers(shown.given)
    return value(shown.given), {
        "+": {"denominators-added": v + w + (a + c) / (b + d)},
        "−": {"not-borrowed": v - w + abs(a / b - c / d)},
        "×": {"multiplied-apart": v * w + a / b * c / d},
    }[sign]


def test_fractions(agree):
    agree("fractions/simplify", simplify=simplify, compare=compare)
    agree("fractions/add", add=calculate, subtract=calculate)
    agree("fractions/multiply", multiply=calculate, divide=calculate)
    agree("fractions/mixed", mixed=mixed)
