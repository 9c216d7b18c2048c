"""The ways to make 24 from some cards, and how hard each is."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations, product
from typing import NamedTuple

TARGET = 24
BIG = 50
"""A number above this is a detour that few people think of."""
Value = int | Fraction


class Difficulty(IntEnum):
    """What a step takes. These are the game's levels."""

    ADD_AND_MULTIPLY = 1
    SUBTRACT = 2
    DIVIDE = 3
    DETOUR = 4
    """A fraction or a big number on the way."""


NEEDS = {"+": Difficulty(1), "×": Difficulty(1), "−": Difficulty(2), "÷": Difficulty(3)}


class Working(NamedTuple):
    """A way to make a value: a card, or two such ways with a sign between them."""

    value: Value
    sign: str = ""
    parts: tuple["Working", ...] = ()

    @property
    def steps(self) -> list["Working"]:
        """Its operations, in an order in which they can be done."""
        earlier = [step for part in self.parts for step in part.steps]
        return [*earlier, self] if self.parts else []

    @property
    def level(self) -> Difficulty:
        return max(
            Difficulty.DETOUR if is_detour(step.value) else NEEDS[step.sign] for step in self.steps
        )

    @property
    def goes_below_zero(self) -> bool:
        return any(step.value < 0 for step in self.steps)

    @property
    def text(self) -> str:
        """Write it with parentheses around each step but the last, unless it runs on."""
        if not self.parts:
            return str(self.value)
        left, right = self.parts
        runs_on = not left.parts or (left.sign in "+−") == (self.sign in "+−")
        first = left.text if runs_on else f"({left.text})"
        return f"{first} {self.sign} {f'({right.text})' if right.parts else right.text}"


def is_detour(value: Value) -> bool:
    return value.denominator > 1 or not -BIG <= value <= BIG


def combined(one: Working, other: Working) -> Iterator[Working]:
    """Put two ways together by every sign, in both orders where the order matters."""
    pair = (one, other) if len(one.parts) >= len(other.parts) else (other, one)
    yield Working(one.value + other.value, "+", pair)
    yield Working(one.value * other.value, "×", pair)
    for left, right in (pair, pair[::-1]):
        yield Working(left.value - right.value, "−", (left, right))
        if right.value:
            yield Working(quotient(left.value, right.value), "÷", (left, right))


def quotient(top: Value, bottom: Value) -> Value:
    """Divide exactly. A whole result is an `int`, which is many times quicker."""
    return Fraction(top, bottom) if top % bottom else top // bottom


def splits(cards: tuple[Value, ...]) -> Iterator[tuple[tuple[Value, ...], tuple[Value, ...]]]:
    """Part some cards into two piles, the smaller first."""
    places = range(len(cards))
    for size in range(1, len(cards) // 2 + 1):
        for taken in combinations(places, size):
            if 2 * size < len(cards) or 0 in taken:
                rest = tuple(cards[place] for place in places if place not in taken)
                yield tuple(cards[place] for place in taken), rest


@lru_cache(256)
def made_from(cards: tuple[Value, ...]) -> dict[Value, list[Working]]:
    """Find all that some cards can make, with the ways to each value."""
    if len(cards) == 1:
        return {cards[0]: [Working(cards[0])]}
    found: dict[Value, list[Working]] = {}
    for piles in splits(cards):
        ones, others = ([w for some in made_from(pile).values() for w in some] for pile in piles)
        for one, other in product(ones, others):
            for way in combined(one, other):
                found.setdefault(way.value, []).append(way)
    return found


def partners(value: Value) -> list[Value]:
    """List the numbers that make 24 with this one."""
    found = [TARGET - value, TARGET + value, value - TARGET]
    if value:
        found += [TARGET * value, quotient(TARGET, value), quotient(value, TARGET)]
    return found


def solutions(cards: Sequence[Value]) -> Iterator[Working]:
    """Find every way to 24, by working back from its last step."""
    for few, rest in splits(tuple(sorted(cards, reverse=True))):
        for value, ones in made_from(few).items():
            others = [way for each in partners(value) for way in made_from(rest).get(each, ())]
            for one, other in product(ones, others):
                yield from (way for way in combined(one, other) if way.value == TARGET)


@cache  # there are only 1,820 hands
def level_of(cards: tuple[int, ...]) -> Difficulty | None:
    """Return the hardest reasoning that some cards need, or None if they can't make 24.

    >>> [level_of(cards).name for cards in [(1, 2, 3, 4), (3, 3, 8, 8)]], level_of((1, 1, 1, 1))
    (['ADD_AND_MULTIPLY', 'DETOUR'], None)
    """
    return min((way.level for way in solutions(cards)), default=None)


def idea(way: Working) -> str:
    """Name a way, so that those which differ only in order or grouping have one name."""
    if not way.parts:
        return str(way.value)
    signs = "+−" if way.sign in "+−" else "×÷"

    def chain(part: Working, is_undone: bool) -> list[str]:
        if part.parts and part.sign in signs:
            left, right = part.parts
            return chain(left, is_undone) + chain(right, is_undone != (part.sign == signs[1]))
        changes_nothing = part.value == (0 if signs == "+−" else 1)  # as × 1 and ÷ 1 are alike
        return [signs[is_undone and not changes_nothing] + idea(part)]

    return f"({''.join(sorted(chain(way, False)))})"


def different_ways(cards: Sequence[Value]) -> list[Working]:
    """List one way for each idea, the easiest first. None goes below zero unless all do.

    >>> [way.text for way in different_ways([3, 3, 8, 8])]
    ['8 ÷ (3 − (8 ÷ 3))']
    """
    found = sorted(solutions(cards), key=lambda way: (way.level, len(way.text), way.text))
    ideas: dict[str, Working] = {}
    for way in [each for each in found if not each.goes_below_zero] or found:
        ideas.setdefault(idea(way), way)
    return list(ideas.values())
