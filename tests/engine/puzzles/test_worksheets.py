"""The fourteen functions: the worksheets' examples, and each against a different method."""

import copy
import doctest
import math
import re
from collections import Counter
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction
from itertools import permutations, product
from random import Random
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from app import engine
from app.engine import (
    C_to_F,
    F_to_C,
    check_cyclic_equality,
    estimate_pi,
    factorize,
    group_by_first,
    make_groupings,
    make_sublists,
    minmoves,
    minmovesKnight,
    mmult,
    mmult2,
    odd_even_counter,
    quadsolve,
    word_counter,
)
from app.engine.puzzles.bishop.skills import BISHOP
from app.engine.puzzles.chess.board import Square
from app.engine.puzzles.chess.trips import shortest_path
from app.engine.puzzles.knight.skills import KNIGHT
from app.engine.puzzles.word_count import ROMEO
from tests.support.english import english

EXAMPLES = [
    (quadsolve, (1, 4, -5), [-5, 1]),
    (mmult2, ([1, 2, 3, 4], [5, 6, 7, 8]), [19, 22, 43, 50]),
    (mmult, ([1, 2, 3, 4], [5, 6, 7, 8]), [19, 22, 43, 50]),
    (mmult, ([*range(1, 10)], [*range(9, 0, -1)]), [30, 24, 18, 84, 69, 54, 138, 114, 90]),
    (minmoves, ("a8", "a6"), 2),
    (minmoves, ("a7", "a6"), -1),
    (minmoves, ("c3", "C3"), 0),
    (minmovesKnight, ("a8", "a6"), 2),
    (minmovesKnight, ("a7", "a6"), 3),
    (F_to_C, (32,), 0),
    (F_to_C, (100,), 340 / 9),
    (C_to_F, (-40,), -40),
    (factorize, (12,), [1, 2, 3, 4, 6, 12]),
    (factorize, (1,), [1]),
    (
        check_cyclic_equality,
        (["chicken", "rabbit", 9, "dog", 7], ["dog", 7, "chicken", "rabbit", 9]),
        2,
    ),
    (odd_even_counter, ([1, 2, 3],), "odds win"),
    (odd_even_counter, ([0, -2, 3],), "evens win"),
    (odd_even_counter, ([],), "it's a tie!"),
    (
        group_by_first,
        ([80, 9, 8, 107, 65, 601, 1009, 600019],),
        [[80, 8], [9], [107, 1009], [65, 601, 600019]],
    ),
    (group_by_first, ([-51, 0.5, 5, 0, 1e23, 1e-7],), [[-51, 5], [0.5, 0, 1e-7], [1e23]]),
    (
        make_sublists,
        ([1, 2, 1],),
        [[1], [2], [1, 1], [1, 2], [2, 1], [1, 1, 2], [1, 2, 1], [2, 1, 1]],
    ),
    (make_groupings, ([[], {}],), [[[]], [{}], [[], {}], [{}, []]]),
    (
        word_counter,
        ("It is my lady, O, it is my love!",),
        [["it", 2], ["is", 2], ["my", 2], ["lady", 1], ["o", 1], ["love", 1]],
    ),
]


@pytest.mark.parametrize(("function", "arguments", "expected"), EXAMPLES)
def test_an_example_returns_prints_nothing_and_changes_nothing(
    function, arguments, expected, capsys
):
    passed = copy.deepcopy(arguments)
    assert function(*passed) == expected
    assert (passed, capsys.readouterr().out) == (arguments, "")


@pytest.mark.parametrize(
    ("function", "arguments"),
    [
        *((quadsolve, (bad, 1, 1)) for bad in (0, "1", None, True, math.nan, math.inf, 1j)),
        (quadsolve, (1e-300, 1e300, 1)),
        (mmult2, ([1] * 9, [1] * 9)),
        (mmult2, ([1, 2, 3, 4], [1, 2, 3])),
        *((mmult, ([1] * 4, bad)) for bad in ([1] * 9, [1] * 5, [], "abcd", [[1, 2], [3, 4]], 4)),
        *((estimate_pi, (bad, Random(1))) for bad in (0, -1, 2.5, "9")),
        (estimate_pi, (5, 1)),
        *(
            (each, ("a1", bad))
            for each in (minmoves, minmovesKnight)
            for bad in ("i1", "a9", "", 11)
        ),
        *((each, (bad,)) for each in (F_to_C, C_to_F) for bad in ("32", math.nan, None, 10**400)),
        *((factorize, (bad,)) for bad in (0, -6, 2.5, "12", True, 10**12 + 1)),
        (check_cyclic_equality, ([1], None)),
        *((odd_even_counter, (bad,)) for bad in ([1.5], ["1"], 7, "123")),
        *((group_by_first, (bad,)) for bad in (["80"], [math.inf], None)),
        *((make_sublists, (bad,)) for bad in ([0] * 9, None)),
        *((word_counter, (bad,)) for bad in (None, b"bytes", ["a"])),
    ],
)
def test_bad_input_raises_a_value_error_with_a_sentence(function, arguments):
    with pytest.raises(ValueError, match=r"^[A-Z].*\.$"):
        function(*arguments)


def test_all_fourteen_have_a_doctest():
    exported = {getattr(engine, name) for name in engine.__all__}
    functions = [each for each in exported if each.__module__.endswith(".worksheet")]
    assert len(functions) == 14
    assert all(doctest.DocTestParser().get_examples(each.__doc__) for each in functions)


def roots_in_decimal(a, b, c):
    with localcontext(prec=200):
        a, b, c = (Decimal(str(each)) for each in (a, b, c))
        if (discriminant := b * b - 4 * a * c) < 0:
            return []
        roots = sorted({(-b + sign * discriminant.sqrt()) / (2 * a) for sign in (1, -1)})
        return [float(root.quantize(Decimal("0.01"), ROUND_HALF_UP)) for root in roots]


def test_roots_of_small_whole_coefficients():
    for a, b, c in product([-8, -3, 1, 2, 8], range(-12, 13), range(-12, 13)):
        assert quadsolve(a, b, c) == roots_in_decimal(a, b, c)


COEFFICIENTS = st.integers(-(10**18), 10**18) | st.decimals(-99, 99, places=3).map(float)


@given(COEFFICIENTS.filter(bool), COEFFICIENTS, COEFFICIENTS)
def test_roots_of_any_coefficients(a, b, c):
    assert quadsolve(a, b, c) == roots_in_decimal(a, b, c)


@pytest.mark.parametrize(
    ("coefficients", "roots"),
    [
        ((1, -2, 1), [1]),
        ((1, 0, 1), []),
        ((64, 0, -1), [-0.13, 0.13]),  # ±0.125
        ((1, -1.005, 0), [0, 1.01]),  # the float is just below 1.005
        ((1, -0.2, 0.01), [0.1]),  # in floats the discriminant is not 0
        ((1e-9, 1e9, -3e9), [-1e18, 3]),
        ((-1, 0, 2), [-1.41, 1.41]),
    ],
)
def test_awkward_roots(coefficients, roots):
    assert quadsolve(*coefficients) == roots


def test_no_root_is_minus_zero():
    assert str(quadsolve(1000, 1, 0) + quadsolve(-1, 0, 0)) == "[0.0, 0.0, 0.0]"


@given(
    st.integers(1, 6).flatmap(
        lambda n: st.lists(st.integers(), min_size=2 * n * n, max_size=2 * n * n)
    )
)
def test_a_product_does_to_a_vector_what_its_factors_do_in_turn(numbers):
    n = math.isqrt(len(numbers) // 2)
    first, second = numbers[: n * n], numbers[n * n :]

    def apply(matrix, vector):
        entries = iter(matrix)
        return [sum(next(entries) * each for each in vector) for _ in vector]

    for axis in range(n):
        vector = [int(place == axis) for place in range(n)]
        assert apply(mmult(first, second), vector) == apply(first, apply(second, vector))
    assert n != 2 or mmult2(first, second) == mmult(first, second)


def test_points_spread_evenly_give_pi():
    steps = [(n + 0.5) / 400 for n in range(400)]
    lattice = (coordinate for point in product(steps, steps) for coordinate in point)
    assert estimate_pi(400**2, SimpleNamespace(random=lattice.__next__)) == pytest.approx(
        math.pi, abs=0.002
    )


def test_the_circle_is_the_inscribed_one():
    points = iter([0.01, 0.01, 0.5, 0.99, 0.8, 0.8, 0.5, 0.5])
    assert estimate_pi(4, SimpleNamespace(random=points.__next__)) == 3


@pytest.mark.parametrize("every", [7, pytest.param(1, marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    ("function", "piece", "is_move"),
    [
        (minmoves, BISHOP, lambda across, up: across == up != 0),
        (minmovesKnight, KNIGHT, lambda across, up: across * up == 2),
    ],
)
def test_trips_against_a_plain_search(function, piece, is_move, every):
    names = [file + rank for file in "abcdefgh" for rank in "12345678"]

    def joined(a, b):
        return is_move(abs(ord(a[0]) - ord(b[0])), abs(int(a[1]) - int(b[1])))

    fewest = np.array(
        [[0 if a == b else 1 if joined(a, b) else np.inf for b in names] for a in names]
    )
    for via in range(64):  # Floyd and Warshall's method
        fewest = np.minimum(fewest, fewest[:, [via]] + fewest[[via], :])
    for (a, b), moves in [*zip(product(names, names), fewest.flat, strict=True)][::every]:
        path = [each.name for each in shortest_path(piece, Square.named(a), Square.named(b))]
        assert function(a, b) == len(path) - 1 == (-1 if moves == math.inf else moves)
        assert not path or (path[0], path[-1], all(map(joined, path, path[1:]))) == (a, b, True)


@given(st.fractions(-1000, 1000))
def test_both_scales_agree_at_minus_forty_and_grow_as_five_to_nine(celsius):
    assert 5 * (C_to_F(celsius) + 40) == 9 * (celsius + 40)
    assert F_to_C(C_to_F(celsius)) == celsius


def test_factors_against_a_sieve():
    sieve = {n: [] for n in range(1, 3001)}
    for factor in range(1, 3001):
        for multiple in range(factor, 3001, factor):
            sieve[multiple].append(factor)
    assert {n: factorize(n) for n in sieve} == sieve


def test_factors_at_the_limit():
    assert factorize(10**12) == sorted(2**a * 5**b for a in range(13) for b in range(13))


def test_rotations_against_a_search_of_the_doubled_text():
    texts = ["".join(letters) for length in range(6) for letters in product("ab", repeat=length)]
    for first, second in product(texts, repeat=2):
        found = (second * 2).find(first) if len(first) == len(second) else -1
        result = check_cyclic_equality([*first], [*second])
        assert repr(result) == repr(False if found < 0 else found)


@given(st.lists(st.integers()))
def test_odds_and_evens_against_last_digits(numbers):
    lead = sum(1 if str(number)[-1] in "13579" else -1 for number in numbers)
    expected = "odds win" if lead > 0 else "evens win" if lead < 0 else "it's a tie!"
    assert odd_even_counter(numbers) == expected


@given(st.lists(st.integers() | st.floats(-1e4, 1e4)))
def test_first_digits_against_their_spelling(numbers):
    groups = {}
    for number in numbers:
        groups.setdefault(f"{Decimal(str(number)):f}".lstrip("-")[0], []).append(number)
    assert group_by_first(numbers) == list(groups.values())


def test_sublists_against_brute_force():
    for items in (each for length in range(6) for each in product([3, "a", 1], repeat=length)):
        every = {each for size in range(len(items)) for each in permutations(items, size + 1)}
        ordered = sorted(every, key=lambda each: (len(each), [*map(items.index, each)]))
        assert make_sublists([*items]) == [*map(list, ordered)]


def test_sublists_at_the_limit():
    assert len(make_sublists([*range(8)])) == sum(math.perm(8, n) for n in range(1, 9))


@given(st.text("abAB1é'’ -_\n."))
def test_word_counts_against_a_pattern(text):
    words = re.findall("[ab1é]+(?:'[ab1é]+)*", text.lower().replace("’", "'"))
    assert word_counter(text) == [*map(list, Counter(words).items())]


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ("Zoë zoe\u0308 ZOË", [["zoë", 3]]),
        ("हिन्दी भाषा हिन्दी", [["हिन्दी", 2], ["भाषा", 1]]),
        ("Мир, мир ❤️ 世界", [["мир", 2], ["世界", 1]]),
        ("", []),
    ],
)
def test_words_in_any_script(text, counts):
    assert word_counter(text) == counts


def test_the_passage_has_67_words_and_46_differ():
    counts = word_counter(english(ROMEO))
    assert (sum(count for _, count in counts), len(counts)) == (67, 46)


def test_exact_numbers_stay_exact():
    assert mmult([Fraction(1, 3)], [3]) == [1]
    assert quadsolve(Decimal(1), Fraction(-1, 3), 0) == [0, 0.33]
