from tests.support.quiz import numbers


def simplify(shown, *_):
    a, b = numbers(shown.given)
    return a / b, {"swapped": b / a, "one-side": (a / b).numerator / b}


def share(shown, _a, _b, _each, which):
    total, a, b = numbers(shown.ask)
    other, asked = sorted([a, b], reverse=which == "smaller")
    one = total / (a + b)
    assert which in str(shown.ask)
    slips = {"other-share": other * one, "one-part": one, "divided-by-one-number": total / asked}
    return asked * one, slips


def fourth(a, b, c):
    """Solve a:b = c:x by multiplying crosswise."""
    return b * c / a, {"added": b + c - a, "inverted": b * a / c}


def rate(shown, *_):
    *known, wanted = numbers(shown.ask)
    return fourth(*sorted(known), wanted)  # in every story the amount is more than the count


def test_ratios(agree):
    agree("ratios/simplify", simplify=simplify)
    agree("ratios/share", share=share)
    agree("ratios/scale", rate=rate, proportion=lambda shown, *_: fourth(*numbers(shown.given)))
