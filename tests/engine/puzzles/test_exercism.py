"""Exercism's cases, from github.com/exercism/problem-specifications."""

import json

import pytest

from app.engine import factorize, word_counter
from tests.support.quiz import exercise, mark


@pytest.fixture
def cases(request):
    folder = request.config.getoption("--exercism") or pytest.skip("needs --exercism")

    def read(name):
        found = json.loads((folder / f"{name}.json").read_text("utf-8"))["cases"]
        assert len(found) > 5
        return [(*case["input"].values(), case["expected"]) for case in found]

    return read


def test_word_counts(cases):
    for sentence, expected in cases("word-count"):
        assert dict(word_counter(sentence)) == expected


def test_the_prime_members_of_factorize(cases):
    for number, expected in cases("prime-factors"):
        primes = [factor for factor in factorize(number) if len(factorize(factor)) == 2]
        assert primes == sorted(set(expected))


def test_math_contests_square_root(cases):
    for radicand, expected in cases("square-root"):
        root = exercise("math-contest", "square-root", radicand, 1)
        assert (root.answer.right, mark(root, str(expected)).right) == (str(expected), True)
