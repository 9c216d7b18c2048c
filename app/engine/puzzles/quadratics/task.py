"""Quadratics as a programming task."""

import re
from math import sqrt
from random import Random
from typing import Any

from app.engine.coding.results import CallResult, any_order, is_number, numbers, stated_numbers
from app.engine.coding.spec import A_NUMBER, Domain, Function, FunctionTask, fault, fault_of
from app.engine.messages import English, Text, _
from app.engine.puzzles.quadratics.skills import NOT_2A, SIGN_OF_B, ZERO_AS_NONE
from app.engine.puzzles.quadratics.worksheet import quadsolve

NO_ROOTS = re.compile(
    r"(?:\bno|\bany|\bzero|(?<![\d.])0) (?:real )?(?:roots?|solutions?|answers?)\b"
    r"|(?:\bnot?|n't) (?:have |a )?real\b|\bunsolvable\b",
    re.IGNORECASE,
)


def in_floats(a: float, b: float, c: float, places: int = 2, times: float = 1) -> list[float]:
    """The formula as most would type it, in which a half can round either way."""
    if (discriminant := b * b - 4 * a * c) < 0:
        return []
    return [round((-b + sign * sqrt(discriminant)) / (2 * a) * times, places) for sign in (-1, 1)]


def unchecked(a: float, b: float, c: float) -> list[float]:
    sqrt(b * b - 4 * a * c)
    return quadsolve(a, b, c)


def roots(answer: Any) -> Any:
    """Read roots in any order, with a double root once or twice, and nothing at all for none."""
    found = [] if answer is None or answer is False else numbers(answer)
    is_plain = isinstance(found, list) and all(map(is_number, found))
    return any_order(list(set(found))) if is_plain else found


def roots_among_words(answer: Any) -> Any:
    """Read a “no roots” message that has numbers in it, roots in sentences, or None for a root."""
    if isinstance(answer, list):
        return roots([each for each in answer if each is not None])
    if isinstance(answer, str) and NO_ROOTS.search(answer):
        # A number on any other line may be a root that should not be there.
        others = [line for line in answer.splitlines() if not NO_ROOTS.search(line)]
        if not any(numbers(line) and "discriminant" not in line.lower() for line in others):
            return []
    stated = stated_numbers(answer)
    return roots(stated) if isinstance(stated, list) else stated


def advice(given: CallResult, right: CallResult) -> Text:
    """Advise a function that notices when there are no roots, and then does the wrong thing."""
    has_complex = re.search(r"\d[ji]\b", str(given.answer))
    if right.value:
        return _("Those are complex numbers. Use math.sqrt, and not cmath.") if has_complex else ""
    if given.is_raised_on_purpose:
        return _("Having no real roots is not an error. Return [] here, and don't raise one.")
    if has_complex:
        return _("Those roots are complex. The task asks only for real ones, so return [] here.")
    if NO_ROOTS.search(given.printed) and (given.error or given.value is not None):
        return _("It says that there are no roots, and then carries on. Return [] straight after.")
    if given.kind_of_error == "UnboundLocalError":
        return _("With no roots, it reaches a variable that was never set. Return [] before that.")
    return "" if given.error else _("This equation has no real roots, so return [].")


def draw(rng: Random) -> list[list[float]]:
    p, q, k = rng.randint(1, 9), rng.randint(10, 20), rng.randint(2, 5)
    inputs: list[list[float]] = [
        [1, p - q, -p * q],
        [k, -k * (p + q), k * p * q],
        [1, 0, -rng.choice([2, 3, 5, 7])],
        [k, p, q + p * p],
        [1, -2 * q, q * q],
        [-1, q, 0],
        [0.5, -p, -q],
    ]
    while len(inputs) < 30:
        a, b, c = rng.choice([1, -1]) * rng.randint(1, 12), *rng.choices(range(-40, 41), k=2)
        if roots(in_floats(a, b, c)) == roots(quadsolve(a, b, c)):
            inputs.append([a, b, c])
    return inputs


TASK = FunctionTask(
    functions=(
        Function(
            name="quadsolve",
            takes={
                "a": Domain(
                    _("In this task {name} is a number other than 0."),
                    lambda a: is_number(a) and a != 0,
                ),
                "b": A_NUMBER,
                "c": A_NUMBER,
            },
            about=_(
                "Return a list of the real roots of ax^2 + bx + c = 0, each rounded to two "
                "places, or [] if there are none. The roots are (-b + sqrt(D)) / (2a) and (-b - "
                "sqrt(D)) / (2a), where sqrt is the square root and D, the discriminant, is b^2 - "
                "4ac. If D is below zero, there are none. Any order is fine, and a double root "
                "may come once or twice. a is never 0."
            ),
            right=quadsolve,
            also_fair=[in_floats],
            draw=draw,
            read=roots,
            also_read=roots_among_words,
            advice=advice,
        ),
    ),
    examples=("assert sorted(quadsolve(1, 4, -5)) == [-5, 1]",),
    hints=(
        _(
            "Work out the example on paper first. Which part of the formula tells you whether "
            "there are any roots?"
        ),
        _(
            "Find the discriminant first, and keep it in a variable. A number below zero has no "
            "real square root, so deal with that case before you use math.sqrt."
        ),
        _(
            "Import math at the top of the file.\n"
            "Work out the discriminant.\n"
            "If it is below zero, return an empty list.\n"
            "Otherwise use the formula twice, once with plus and once with minus. Put brackets "
            "around the whole top, and around the whole bottom.\n"
            "Round each root to two places, and return both in a list."
        ),
    ),
    faults=(
        fault_of(
            SIGN_OF_B,
            _("Try an equation with an x term and real roots."),
            advice=_("The formula starts with -b."),
            quadsolve=lambda a, b, c: quadsolve(a, -b, c),
        ),
        fault_of(
            NOT_2A,
            _("Does every test of yours have the same a?"),
            advice=_("Without brackets, / 2 * a divides by 2 and then multiplies by a."),
            quadsolve=lambda a, b, c: in_floats(a, b, c, times=a * a),
        ),
        fault(
            "not-rounded",
            _("The roots not rounded"),
            _("Use {code} on each.", code=English("round(root, 2)")),
            _("Try roots whose decimals go on."),
            quadsolve=lambda a, b, c: in_floats(a, b, c, places=12),
        ),
        fault(
            "no-roots-crash",
            _("A crash when there are no roots"),
            _("Check whether b*b - 4*a*c is below zero before you take its square root."),
            _("Not every parabola meets the axis."),
            quadsolve=unchecked,
        ),
        fault_of(
            ZERO_AS_NONE,
            _("Try a parabola that only touches the axis."),
            quadsolve=lambda a, b, c: [] if b * b == 4 * a * c else quadsolve(a, b, c),
        ),
    ),
)
