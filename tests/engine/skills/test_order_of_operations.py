import re
from contextlib import suppress

from tests.support.quiz import numbers, value

NUMBER = r"-?\d+(?:/\d+)?"


def in_order(text, *ranks):
    """Work an expression out with its operators ranked in some other way."""
    text = re.sub(r"−(?=\d)", "-", text).replace("^", " ^ ")
    while inner := re.search(r"\(([^()]*)\)", text):
        text = text.replace(inner[0], str(in_order(inner[1], *ranks)))
    for signs in ranks:
        while found := re.search(f"({NUMBER}) ([{re.escape(signs)}]) ({NUMBER})", text):
            result = value("({}) {} ({})".format(*found.groups()))
            text = f"{text[: found.start()]}{result}{text[found.end() :]}"
    return value(text)


def solve(shown, *_):
    text = shown.given
    slips = {"brackets-ignored": value(re.sub("[()]", "", text))}
    slips["power-as-product"] = value(text.replace("^", " × "))
    with suppress(ZeroDivisionError):
        slips["left-to-right"] = in_order(text, "^", "×÷+−")
    if text.endswith("^2"):
        slips["power-last"] = in_order(text[:-2], "×÷+−") ** 2
    if len(numbers(text)) == 3 and not re.search(r"[(^]", text):
        slips["equals-ranked"] = in_order(text, *"×÷+−")
    return value(text), slips


def test_order_of_operations(agree):
    agree("order-of-operations/two", shape=solve)
    agree("order-of-operations/brackets", shape=solve)
    agree("order-of-operations/powers", shape=solve)
