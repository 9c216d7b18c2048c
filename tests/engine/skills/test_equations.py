from tests.support.quiz import value


def solve(shown, *_):
    """Read ax + b = cx + d off each side's values at 0 and 1, and check the root in both."""
    sides = shown.given.split(" = ")
    b, d = (value(side, x=0) for side in sides)
    a, c = (value(side, x=1) - value(side, x=0) for side in sides)
    root = (d - b) / (a - c)
    assert value(sides[0], x=root) == value(sides[1], x=root)
    if a < 1:
        return root, {"divided-again": d * a}
    if not b:
        return root, {"subtracted": d - a}
    slips = {"sign-kept": (d + b) / (a - c), "not-divided": d - b}
    return root, slips | (
        {"x-sign-kept": (d - b) / (a + c)} if c else {"partly-divided": d / a - b}
    )


def test_equations(agree):
    agree("equations/one-step", add=solve, multiply=solve, divide=solve)
    agree("equations/two-steps", linear=solve)
    agree("equations/both-sides", linear=solve)
