"""Hints, which start from the cards that the player has on the table."""

from collections.abc import Sequence
from typing import NamedTuple

from app.engine.errors import BadInput
from app.engine.games.make_24.ways import Value, Working, different_ways
from app.engine.messages import Math, Text, _, joined

DEAD_END = _("These cards can't make 24 any more. Undo a step, and try another way.")
NO_MORE = _("There are no more hints for these cards. Try what the last one says.")


class Hint(NamedTuple):
    text: Text
    pair: tuple[str, ...] = ()
    """The values of the two cards to put together next."""


def written(value: Value) -> Math:
    """Write a card's value, with any fraction left as one."""
    return Math(str(value).replace("-", "−"))


def operation(step: Working) -> Math:
    left, right = (part.value for part in step.parts)
    second = f"({written(right)})" if right < 0 else written(right)
    return Math(f"{written(left)} {step.sign} {second}")


def equation(step: Working) -> Math:
    return Math(f"{operation(step)} = {written(step.value)}")


def hint(table: Sequence[Value], given: int) -> Hint:
    """Point at the next step. It says more for each hint that was `given` on this table before.

    >>> for given in range(2):
    ...     print(hint([3, 3, 8, 8], given).text)
    Put 8 and 3 together next. That leads to a last step of 8 ÷ 1/3 = 24.
    Work out 8 ÷ 3 = 8/3. That leads to a last step of 8 ÷ 1/3 = 24.
    """
    ways = different_ways(table)
    if given >= (len(table) - 1 if ways else 1):
        raise BadInput(NO_MORE)
    if not ways:
        return Hint(DEAD_END)
    *before, last = steps = ways[0].steps
    one, other = (part.value for part in steps[0].parts)
    if not before:
        return Hint(_("Work out {step}.", step=equation(last)), (str(one), str(other)))
    if given == 0:
        advice = _("Put {one} and {other} together next.", one=written(one), other=written(other))
    elif given == 1:
        advice = _("Work out {step}.", step=equation(before[0]))
    else:
        first, second = map(equation, before)
        advice = _("Work out {step}, and then {next}.", step=first, next=second)
    reason = _("That leads to a last step of {step}.", step=equation(last))
    return Hint(joined([advice, reason]), (str(one), str(other)))
