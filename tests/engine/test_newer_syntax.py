"""Whatever the page's Python can run is marked, on any Python that runs Recess."""

import pytest

from app.engine.errors import BadInput
from tests.support.solutions import MATH_CONTEST, SOLUTIONS, edited
from tests.support.starters import marked

NEWER = [
    'print(f"point{"s" if score else ""}")',
    "print(f'{'\\n'.join(['a'])}' 'b' f\"{f\"{1}\"!r:>{len(\"ab\")}}\")",
    'print(f"{\n    score  # so far\n}")',
    'print(rf"\\{"a"} {{ {score != 1} {"}" = }", f"\\N{BULLET} {"#"}")',
    'greeting = t"Hello {score}"',
    "type Pair[T] = tuple[T, T]",
    "def first[T: (int, str) = int](items: list[T]) -> T: ...",
    "class Box[T]: pass",
    "try: pass\nexcept ValueError, TypeError: pass",
]


@pytest.mark.parametrize("newer", NEWER)
def test_a_program_with_newer_syntax_earns_the_rubrics_points(newer):
    assert marked("math-contest", "source", f"{MATH_CONTEST}\n{newer}\n").points == 55


@pytest.mark.parametrize("newer", NEWER)
def test_a_real_error_after_newer_syntax_is_shown_with_its_line(newer):
    line = newer.count("\n") + 2
    with pytest.raises(BadInput, match=f"Line {line} is not valid Python"):
        marked("math-contest", "source", f"{newer}\nprint(1 +)\n")


def test_what_is_used_inside_a_field_counts():
    source = edited(MATH_CONTEST, "math.sqrt", "abs")
    assert marked("math-contest", "source", source).points == 48
    assert marked("math-contest", "source", source + '\nf"{math.sqrt(len("a"))}"').points == 55


@pytest.mark.parametrize("broken", ['f"{}"', 'f"{1 +}"', 'f"{"a"', 'f"{a b}"', 'print("a)'])
def test_a_broken_string_is_still_refused(broken):
    with pytest.raises(BadInput, match="Line 2 is not valid Python"):
        marked("math-contest", "source", f"import math\n{broken}\nprint('b')")


def test_tests_may_have_newer_syntax():
    tests = 'assert factorize(2) == [1, 2], f"{"two"}"' + SOLUTIONS["factors"].tests
    assert marked("factors", "tests", tests).points == 50
