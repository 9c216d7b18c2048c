from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.engine.games import higher_lower, hot_cold
from app.engine.games.guessing import search
from app.engine.games.guessing.review import search_for

CLUES = [hot_cold.clue, higher_lower.reply]


def split(clue_for, guess, numbers):
    misses = [number for number in numbers if number != guess]
    clues = {clue_for(guess, number) for number in misses}
    return [frozenset(n for n in misses if clue_for(guess, n) == clue) for clue in clues]


@cache
def by_brute_force(clue_for, numbers):
    """The guesses in all, by trying everything: for each first guess that is of any use."""
    return {
        guess: len(numbers) + sum(min(by_brute_force(clue_for, each).values()) for each in parts)
        for guess in range(101)
        if numbers not in (parts := split(clue_for, guess, numbers))
    }


@pytest.mark.parametrize("clue_for", CLUES)
@given(st.frozensets(st.integers(0, 100), min_size=1, max_size=9), st.integers(0, 100))
def test_the_search_agrees_with_brute_force(clue_for, numbers, guess):
    totals, bits = by_brute_force(clue_for, numbers), sum(1 << number for number in numbers)
    best, found = min(totals.values()), search_for(clue_for)
    assert found.best_guesses(bits) == [each for each, total in totals.items() if total == best]
    assert found.cost_with(guess, bits) == totals.get(guess, best + len(numbers))


@pytest.mark.slow
def test_hot_or_cold_after_a_cold_opening_agrees_with_brute_force():
    numbers = frozenset([*range(14), *range(91, 101)])
    best = min(by_brute_force(hot_cold.clue, numbers).values())
    assert search.Search(hot_cold.clue).cost(sum(1 << number for number in numbers)) == best


def test_higher_or_lower_costs_what_a_full_tree_does():
    by_turn = [1, 2, 4, 8, 16, 32, 38]
    total = sum(turn * count for turn, count in enumerate(by_turn, 1))
    assert search_for(higher_lower.reply).cost(search.EVERY_NUMBER) == total


def test_a_search_that_has_forgotten_finds_the_same(monkeypatch):
    monkeypatch.setattr(search, "CACHE_SIZE", 0)
    found = search.Search(higher_lower.reply)
    assert found.best_guesses(0b1111111) == found.best_guesses(0b1111111) == [3]
