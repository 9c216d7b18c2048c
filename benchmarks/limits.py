"""How long input at each limit takes, against the home page in the same run.

python benchmarks/limits.py [--runs N]
"""

import sys
import tempfile
from collections.abc import Callable
from contextlib import nullcontext, suppress
from datetime import date
from functools import partial
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from flask.testing import FlaskClient

from app import create_app
from app.engine import make_sublists
from app.engine.catalog import CATALOG
from app.engine.coding.parsing import MAX_PASTED
from app.engine.errors import BadInput
from app.engine.game import Context
from benchmarks.timing import Jobs, report, request, runs_asked_for

RNG = Random(1)
LONGEST = "9" * 18


def numbers(count: int, separator: str = ", ") -> str:
    return separator.join(str(RNG.randrange(10**17, 10**18)) for _ in range(count))


def matrix() -> str:
    """Fractions with no common bottom, which is the most work for exact arithmetic."""
    return "\n".join(", ".join(numbers(2, "/") for _ in range(10)) for _ in range(10))


AT_THE_LIMIT: dict[str, tuple[str, dict[str, str]]] = {
    "quadratics, 18 digits": ("quadratics", {"a": f"1/{LONGEST}", "b": LONGEST, "c": "-0.1"}),
    "matrices, 10×10": ("matrices", {"a": matrix(), "b": matrix()}),
    "pi, 100,000 points": ("pi", {"points": "100000"}),
    "knight, corner to corner": ("knight", {"start": "a1", "end": "h8"}),
    "temperature, 18 digits": ("temperature", {"degrees": f"-{LONGEST}"}),
    "factors, 10^12": ("factors", {"n": str(10**12)}),
    "factors, the most (6,720)": ("factors", {"n": "963761198400"}),
    "rotations, 1,000 items": ("rotations", {"first": "7 " * 999 + "8", "second": "7 " * 1000}),
    "odds-evens, 1,000 items": ("odds-evens", {"numbers": numbers(1000)}),
    "first-digits, 1,000 items": ("first-digits", {"numbers": numbers(1000)}),
    "sublists, 6 items": ("sublists", {"items": numbers(6)}),
    "word-count, 10,000 different words": (
        "word-count",
        {"text": "".join(f"{chr(0x4E00 + n)} " for n in reversed(range(10_000)))},
    ),
    "word-count, one word": ("word-count", {"text": "a" * 20_000}),
}
PAST_THE_LIMIT = {
    "refusing a list of 1 MiB": ("odds-evens", {"numbers": "1 " * 500_000}),
    "refusing 30,000 digits": ("first-digits", {"numbers": "0" * 15_000 + "1" * 14_999 + "x"}),
    "refusing 30,000 brackets": ("matrices", {"a": "[1" * 15_000}),
}


def filled(line: str, start: str = "") -> str:
    return start + line * ((MAX_PASTED - len(start)) // len(line))


ONES = f"[{100 * '1,'}]"
NESTED_IFS = "".join(
    f"{' ' * n}if operation:\n{' ' * n} operand2 = random.random()\n" for n in range(19)
)
PASTED = {
    "300 tests of a knight": ("knight", "tests", "assert minmovesKnight('a1', 'h8') == 6\n" * 300),
    "300 tests of sublists": (
        "sublists",
        "tests",
        "assert make_sublists([1,2,3,4]) is not False\n" * 300,
    ),
    "300 tests of factors": ("factors", "tests", "assert not prints(factorize, 720720)\n" * 300),
    "tests of matrices": ("matrices", "tests", filled(f"assert not raises(mmult,{ONES},{ONES})\n")),
    "a deep MathContest.py": (
        "math-contest",
        "source",
        filled(" " * 19 + "f(1,2,3,4,5,6,7,8,9)\n", NESTED_IFS),
    ),
    "refusing 20,000 minus signs": ("math-contest", "source", "-" * MAX_PASTED),
}


def paste(slug: str, part: str, text: str) -> Callable[[], None]:
    game, context = CATALOG[f"{slug}-code"], Context(date.today())
    state = game.start(game.deal(1, {}, context))._replace(chosen=part)

    def mark() -> None:
        with suppress(BadInput) if text.startswith("-") else nullcontext():
            game.read(state, text, context)

    return mark


def longest_quiz(client: FlaskClient, slug: str) -> None:
    client.delete_cookie(client.application.config["SESSION_COOKIE_NAME"])  # a new player each time
    request(client, f"/{slug}/", {"mode": "survival"}, 200)


def main() -> None:
    runs = runs_asked_for(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        app = create_app({"DATA_DIR": folder, "DATABASE_URL": None, "WTF_CSRF_ENABLED": False})
        client = app.test_client()
        jobs: Jobs = {"home page": partial(request, client, "/", None, 200)}
        for cases, status in ((AT_THE_LIMIT, 200), (PAST_THE_LIMIT, 422)):
            for name, (slug, typed) in cases.items():
                jobs[name] = partial(request, client, f"/{slug}/solve", typed, status)
        for slug in ("pi", "odds-evens", "knight"):
            jobs[f"dealing 40 rounds of {slug}"] = partial(longest_quiz, client, slug)
        jobs["make_sublists, 8 items"] = partial(make_sublists, list(range(8)))
        jobs |= {name: paste(*case) for name, case in PASTED.items()}
        report(jobs, runs)
        app.extensions["database"].close()


if __name__ == "__main__":
    main()
