"""Each wrong answer here was worked out by making its mistake."""

import pytest

from app.engine.catalog import CATALOG
from tests.support.quiz import mistakes_of

A, B = [1, 2, 3, 4], [5, 6, 7, 8]
FARM = [["cat", "dog", "ant", "bat", "cow"], ["ant", "bat", "cow", "cat", "dog"]]
SUMS = [[101, "×", 12], [103, "×", 14], [102, "+", 13], [104, "-", 12]]
THE = "The cat saw the dog, and then the dog sat."
MADE = {
    "math-contest": [
        (["add", 47, 38], {"75": "carry-dropped", "9": "other-operation", "86": "off-by-one"}),
        (["add", 168, 157], {"215": "carry-dropped", "315": "carry-dropped", "300": None}),
        (["add", 63, 54], {"17": None}),
        (["subtract", 2, 5], {"3": "subtraction-reversed", "7": "other-operation"}),
        (["subtract", 53, 17], {"44": "borrow-missed", "46": "borrow-missed", "35": "off-by-one"}),
        (["subtract", 17, 53], {"-44": "borrow-missed", "36": "subtraction-reversed"}),
        (["multiply", 7, 8], {"49": "next-in-the-table", "15": "other-operation", "54": None}),
        (["multiply", 23, 14], {"212": "place-value-lost", "115": "place-value-lost"}),
        (["square-root", 28, 1], {"6": "root-rounded-up", "14": "halved", "784": "squared"}),
        (["square-root", 28, 1], {"5.29": "decimals-kept", "4": None}),
        (["square-root", 25, 1], {"6": None}),
        (["square-root", 6, 1], {"3": None}),  # rounded up, or halved?
    ],
    "quadratics": [
        (["whole-roots", 1, 4, -5], {"5, -1": "sign-of-b", "1": "one-root", "2, 3": None}),
        (["whole-roots", 1, 4, -5], {"none": "sign-of-4ac", "-10, 2": "not-over-2a"}),
        (["double-or-none", 1, -6, 9], {"none": "zero-as-none", "-3": "sign-of-b"}),
        (["rounded-roots", 1, 0, -7, 28], {"2.64, -2.64": "cut-not-rounded"}),
        (["rounded-roots", 2, 0, -3, 24], {"±1.225": "not-rounded", "±1.2": "rounded-too-far"}),
        (["rounded-roots", 2, 0, -3, 24], {"1.2247, -1.22": "not-rounded", "±1.229": None}),
    ],
    "matrices": [
        (["two-by-two", A, B], {"5 12 21 32": "entry-by-entry", "23 34 31 46": "order-swapped"}),
        (["two-by-two", A, B], {"17 23 39 53": "row-by-row", "19 43 22 50": "written-by-columns"}),
        (["two-by-two", A, B], {"19 22 43 51": None}),
    ],
    "pi": [
        (["from-counts", 15, 20], {"0.75": "not-times-four", "1": "outside-counted"}),
        (["from-counts", 15, 20], {"3.14": "from-memory", "2.9": None}),
        (["from-coordinates", [[0, 0], [1, 1], [2, 2], [5, 5]]], {"3/4": "not-times-four"}),
    ],
    "bishop": [
        (["blindfold", "a7", "a6"], {"2": "colors-ignored", "1": "moved-like-a-rook"}),
        (["blindfold", "a1", "c5"], {"impossible": "one-diagonal-only", "4": "squares-counted"}),
        (["the-stop", "a8", "a6"], {"c6": "first-move-only", "c4": "second-move-only"}),
        (["the-stop", "a8", "a6"], {"h2": None, "impossible": None}),
    ],
    "knight": [
        (["short-hops", "a7", "a6"], {"4": "start-counted", "5": "not-the-shortest"}),
        (["short-hops", "a7", "a6"], {"2": "wrong-color", "impossible": None, "0": None}),
        (["the-stop", "a8", "a6"], {"b6": "first-move-only", "b4": "second-move-only"}),
    ],
    "temperature": [
        (["to-fahrenheit", 20, "c"], {"93.6": "32-added-first", "43.1": "upside-down"}),
        (["to-fahrenheit", 20, "c"], {"36": "32-left-out", "-6.7": "wrong-way", "70": None}),
        (["to-celsius", 68, "f"], {"5.8": "32-taken-last", "64.8": "upside-down"}),
        (["below-freezing", -21, "c"], {"69.8": "minus-sign-lost", "5.8": "minus-sign-lost"}),
        (["below-freezing", 0, "f"], {"-17.78": "not-rounded", "-17.777": "not-rounded"}),
        (["below-freezing", 0, "f"], {"-18": "rounded-too-far", "-17.7": "cut-not-rounded"}),
        (["to-fahrenheit", 20, "c"], {"68.01": None}),
    ],
    "factors": [
        (["factor-pairs", 12], {"2, 3, 4, 6": "ends-left-out", "1, 2, 3": "half-of-each-pair"}),
        (["factor-pairs", 12], {"2, 3": "primes-only", "1, 2, 6, 12": "pair-missed"}),
        (["prime-or-not", 91], {"1, 91": "taken-for-prime", "7, 13": "ends-left-out"}),
        (["prime-or-not", 23], {"none": "ends-left-out", "1, 3, 23": None}),
        (["counting-factors", 360], {"22": "ends-left-out", "12": "half-of-each-pair"}),
        (["counting-factors", 432], {"12": "powers-not-raised", "7": "primes-only"}),
    ],
    "rotations": [
        (["counting-turns", *FARM], {"2": "wrong-list", "4": "start-counted", "1": None}),
        (["rotation-or-not", [*"2143"], [*"1234"]], {"1": "first-item-only", "2": None}),
        (["rotation-or-not", [*"123"], [*"123"]], {"no rotation": "equal-as-none"}),
        (["repeated-items", [*"ABCAABCA"], [*"AABCAABC"]], {"5": "not-the-smallest"}),
    ],
    "odds-evens": [
        (["plain-numbers", [1, 3, 98]], {"evens": "totals-compared", "tie": None}),
        (["zero-and-negatives", [0, 1]], {"odds": "zero-not-even", "evens": None}),
        (["zero-and-negatives", [-1, -3, 2]], {"evens": "negatives-left-out"}),
        (["parity-rules", SUMS], {"odds": "product-as-sum", "tie": None}),
        (["parity-rules", [[101, "+", 13]]], {"odds": "two-odds"}),
    ],
    "first-digits": [
        (["whole-numbers", ["12", "1", "22"]], {"12, 22; 1": None, "12; 22": "number-left-out"}),
        (["whole-numbers", ["12", "1", "2"]], {"12, 2; 1": "last-digit", "12; 1, 2": "by-length"}),
        (["signs-and-decimals", ["-41", "4", "-5"]], {"-41, -5; 4": "minus-as-digit"}),
        (["signs-and-decimals", ["0.5", "51", "4"]], {"0.5, 51; 4": "zero-skipped"}),
    ],
    "sublists": [
        (["every-list", [*"12"], None], {"1; 2; 2 1": "order-ignored", "1 2; 2 1": "longest-only"}),
        (["one-length", [*"112"], 2], {"1 1; 1 1; 1 2; 1 2; 2 1; 2 1": "same-list-twice"}),
        (["one-length", [*"112"], 2], {"1 1; 1 2; 2 1; 2 2": "item-reused", "[1, 1]": None}),
        (["counting-lists", [*"123"], None], {"7": "order-ignored", "6": "longest-only"}),
        (["counting-lists", [*"1234"], 3], {"64": "item-reused", "0": None}),
    ],
    "word-count": [
        (["one-word", THE, "the"], {"2": "capitals-apart", "4": "inside-other-words"}),
        (["different-words", THE], {"10": "repeats-counted", "5": "repeated-words-left-out"}),
        (["different-words", THE], {"8": "capitals-apart", "6": None}),
        (["every-word", "Go, don't go!"], {"go 2, don 1, t 1": "apostrophe-split"}),
        (["every-word", "Go, don't go!"], {"Go 1, don't 1, go 1": "capitals-apart"}),
        (["every-word", "A cat-dog"], {"a 1, cat-dog 1": "hyphen-kept"}),
    ],
}
CASES = [
    (slug, question, typed, mistake)
    for slug, questions in MADE.items()
    for question, answers in questions
    for typed, mistake in answers.items()
]


@pytest.mark.parametrize(("slug", "question", "typed", "mistake"), CASES)
def test_a_wrong_answer_names_the_one_slip_that_it_fits(slug, question, typed, mistake, context):
    game = CATALOG[slug]
    move = game.read(
        game.start({"questions": [[[f"{slug}/{question[0]}", *question[1:]]]]}), typed, context
    )
    assert (move.right, move.mistake) == (False, mistake)


@pytest.mark.parametrize(
    ("slug", "question", "typed", "named"),
    [
        ("pi", ["from-counts", 80, 100], "0.8", ["not-times-four", "outside-counted"]),
        ("math-contest", ["square-root", 6, 1], "3", ["root-rounded-up", "halved"]),
    ],
)
def test_when_two_slips_fit_both_are_named_and_neither_is_counted(
    slug, question, typed, named, context
):
    game = CATALOG[slug]
    state = game.start({"questions": [[[f"{slug}/{question[0]}", *question[1:]]]]})
    move = game.read(state, typed, context)
    assert [each.id for each in game.view(game.play(state, move)).last.mistakes] == named
    assert move.mistake is None


@pytest.mark.parametrize("slug", MADE)
def test_each_of_these_quizzes_has_a_case_for_every_mistake(slug):
    assert {each[3] for each in CASES if each[0] == slug} - {None} == mistakes_of(CATALOG[slug])


@pytest.mark.parametrize("operation", ["add", "subtract", "multiply", "square-root"])
def test_every_operation_has_two_or_more(operation):
    assert len({each[3] for each in CASES if each[1][0] == operation} - {None}) >= 2
