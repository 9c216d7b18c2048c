"""Keeping a sweep quick: a few of its cases always run, and the others with --all."""

import pytest

ONE_OF_EACH_FAMILY = [
    *["math-contest", "higher-lower", "hot-cold", "wordle", "the-game"],
    *["pi", "pi-code", "facts", "practice", "own-questions"],
]
"""The slugs of games whose pages and routes stand for all the others'."""


def sampled(cases, *quick):
    """Parameters for a test, of which all but the `quick` ones are marked slow."""
    cases = list(cases)
    assert set(quick) <= set(cases)
    return [pytest.param(each, marks=[] if each in quick else pytest.mark.slow) for each in cases]


def first_quick(count, cases):
    """Parameters of which all but the first `count` are marked slow. A tuple is several values."""
    rows = [each if isinstance(each, tuple) else (each,) for each in cases]
    return [
        pytest.param(*row, marks=[] if place < count else pytest.mark.slow)
        for place, row in enumerate(rows)
    ]
