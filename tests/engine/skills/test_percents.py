from tests.support.quiz import numbers, value


def from_decimal(shown, *_):
    number = value(shown.given)
    return 100 * number, {"not-times-100": number, "one-place": 10 * number}


def from_fraction(shown, *_):
    return 100 * value(shown.given), {"not-times-100": value(shown.given)}


def to_decimal(shown, *_):
    [percent] = numbers(shown.given)
    return percent / 100, {"one-place": percent / 10}


def of_amount(shown, *_):
    percent, whole = numbers(shown.given)
    part = percent / 100 * whole
    return part, {"divided-by-percent": whole / percent, "the-rest": whole - part}


def change(shown, _percent, _old, way):
    old, new = numbers(shown.ask)
    sign = {"rise": 1, "fall": -1}[way]
    assert way in str(shown.ask)
    [percent] = [n for n in range(100) if old * (100 + sign * n) == 100 * new]
    return percent, {"over-new-amount": 100 * abs(new - old) / new, "bare-change": abs(new - old)}


def the_whole(shown, *_):
    part, percent = numbers(shown.ask)
    return 100 * part / percent, {"percent-of-part": percent / 100 * part}


def test_percents(agree):
    agree("percents/convert", decimal=from_decimal, fraction=from_fraction, percent=to_decimal)
    agree("percents/of", of=of_amount)
    agree("percents/change", change=change, whole=the_whole)
