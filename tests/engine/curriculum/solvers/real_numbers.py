import math
import re
from decimal import Decimal
from fractions import Fraction

from tests.engine.curriculum.solvers import solves
from tests.engine.curriculum.solvers.signed_numbers import amounts


def approximately(text):
    """Work a number out as a float. The digits before some dots end in three whole periods."""
    if text.endswith("…"):
        period = re.search(r"(\d+?)\1\1…", text)[1]
        return float(text[:-1] + period * 16)
    text = re.sub(r"(?<=\d)(?=[√π])", "*", text).replace("−", "-").replace("÷", "/")
    text = re.sub(r"√([\d.]+)", r"sqrt(\1)", text).replace("²", "**2")
    return eval(text, {"sqrt": math.sqrt, "π": math.pi})


def as_fraction(text):
    """Find a fraction with a small denominator that is equal to a number, if there is one."""
    near = Fraction(number := approximately(text)).limit_denominator(1000)
    return near if abs(near - number) < 1e-12 else None


@solves("rationals/to-decimals", "divide")
def divide_as_decimals(shown):
    top, bottom = amounts(shown.given)[0].as_integer_ratio()
    digits = str(Decimal(top) / bottom)
    return digits if len(digits) < 12 else digits[:12] + "..."


@solves("rationals/to-decimals", "kind")
@solves("irrationals/recognize", "decimal")
def look_at_the_digits(shown):
    if not (number := as_fraction(shown.given)):
        return "It never ends or repeats."
    return "It repeats forever." if number * 10**9 % 1 else "It ends."


@solves("rationals/from-repeating")
def nearest_simple_fraction(shown):
    return as_fraction(shown.given)


@solves("irrationals/recognize", "sort")
def of_the_class(shown):
    return lambda option: (as_fraction(option) is None) == ("irrational" in shown.ask)


@solves("irrationals/estimate", "mark")
def nearest_tick(shown):
    root = math.sqrt(shown.numbers[0])
    return min(shown.figure.ticks, key=lambda tick: abs(tick - root))


@solves("irrationals/estimate", "expression")
def round_it(shown):
    return round(approximately(shown.given))


@solves("irrationals/order")
def by_a_calculator(shown):
    return " < ".join(sorted(shown.entry.tiles, key=approximately))
