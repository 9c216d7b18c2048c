import re
from math import floor, sqrt
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.engine.games.math_contest import GAME
from app.engine.games.math_contest.skills import OPERATIONS
from tests.support.english import english
from tests.support.moves import first_state


def worksheet(number, verdicts):
    """The worksheet's own loop, which draws each round when it gets there."""
    rng, bottom, top = Random(number), 1, 10
    for right in verdicts:
        operation, a, b = rng.randrange(4), rng.randrange(bottom, top), rng.randrange(bottom, top)
        yield [
            (f"{a} + {b} =", a + b),
            (f"{a} - {b} =", a - b),
            (f"{a} * {b} =", a * b),
            (f"Square Root of {a} =", floor(sqrt(a))),
        ][operation]
        bottom, top = (bottom * 2, top * 2) if right else (max(1, bottom // 2), max(10, top // 2))


@given(st.integers(0, 10**18 - 1), st.lists(st.booleans(), min_size=1, max_size=20))
def test_dealing_ahead_asks_what_the_worksheets_loop_would(context, number, verdicts):
    state = first_state(GAME, number, context, rounds=len(verdicts), top_range="none")
    for right, (prompt, answer) in zip(verdicts, worksheet(number, verdicts), strict=True):
        assert english(GAME.view(state).prompt) == prompt
        state = GAME.play(state, GAME.read(state, str(answer + (not right)), context))
    outcome = GAME.outcome(state)
    assert (outcome.points, outcome.maximum) == (10 * sum(verdicts), 10 * len(verdicts))


@pytest.mark.parametrize("stride", [7, pytest.param(1, marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", OPERATIONS)
def test_every_step_is_true_and_the_last_ends_in_the_answer(name, stride):
    for a in range(1, 121):
        for b in range(1 + a % stride, 121, stride):
            solution = OPERATIONS[name].work(a, b)
            steps = english(solution.steps)
            sums = re.findall(r"(\d+) ([-+×]) (\d+) = (\d+)", " ".join(steps))
            assert sums
            for x, sign, y, result in sums:
                x, y = int(x), int(y)
                assert {"+": x + y, "-": x - y, "×": x * y}[sign] == int(result)
            assert steps[-1].split()[-1] == solution.answer.right
