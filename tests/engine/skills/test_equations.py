import pytest

from tests.support.quiz import mark, sample, value


def solve(shown):
    """Read ax + b = cx + d off each side's values at 0 and 1, and check the root in both."""
    sides = shown.given.split(" = ")
    b, d = (value(side, x=0) for side in sides)
    a, c = (value(side, x=1) - value(side, x=0) for side in sides)
    root = (d - b) / (a - c)
    assert value(sides[0], x=root) == value(sides[1], x=root)
    if a < 1:
        return root, {"divided-again": d * a}
    if not b:
        return root, {"subtracted": d - a, "multiplied-not-divided": d * a}
    slips = {"sign-kept": (d + b) / (a - c), "not-divided": d - b}
    return root, slips | (
        {"x-sign-kept": (d - b) / (a + c)} if c else {"partly-divided": d / a - b}
    )


@pytest.mark.parametrize("level", ["one-step", "two-steps", "both-sides"])
def test_equations(level, count):
    for _arguments, exercise in sample(f"equations/{level}", count // 4):
        root, slips = solve(exercise)
        assert value(exercise.answer.right) == root
        for wrong in {*slips.values(), root + 1000} - {root}:
            marked = mark(exercise, str(wrong))
            named = {each.id for each in marked.mistakes} - {"divided-upside-down"}
            assert (marked.right, named) == (False, {m for m in slips if slips[m] == wrong})
