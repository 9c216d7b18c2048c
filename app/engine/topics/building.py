"""Building a topic's levels from functions that each work one kind of question out."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, NamedTuple

from app.engine.formatting import Exact, plain
from app.engine.mistakes import Mistake
from app.engine.quiz.skill import Draw, Exercise, Skill


def signed(number: Exact) -> str:
    """Write a number with a true minus sign.

    >>> signed(Fraction(-5, 2))
    '−2.5'
    """
    return plain(number).replace("-", "−")


def operand(number: Exact) -> str:
    """Write a number that follows an operator, in parentheses if it is negative."""
    return f"({signed(number)})" if number < 0 else signed(number)


class Variant(NamedTuple):
    """One form of a skill's question: how its numbers are drawn, and how it is worked out."""

    draw: Draw
    work: Callable[..., Exercise]


def varied(id: str, name: str, mistakes: Sequence[Mistake], **variants: Variant) -> Skill:
    """Make a skill of some variants. A variant's name is stored, so it never changes."""

    def draw(rng: Random) -> list[Any]:
        chosen = rng.choice(list(variants))
        return [chosen, *variants[chosen].draw(rng)]

    def work(chosen: str, *numbers: Any) -> Exercise:
        return variants[chosen].work(*numbers)

    return Skill(id=id, name=name, draw=draw, work=work, mistakes=mistakes)


def drawn(draw: Callable[[], list[Any]], is_good: Callable[..., object]) -> list[Any]:
    """Draw numbers until they make a good question."""
    while not is_good(*(numbers := draw())):
        pass
    return numbers
