"""Answers as people type them."""

import sys
import unicodedata
from contextlib import suppress
from fractions import Fraction
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.engine import answers
from app.engine.answers.units import CELSIUS, DEGREES, MOVES
from app.engine.errors import BadInput
from app.engine.spelling import Spelling

WHOLE_NUMBERS = st.integers(-(10**18) + 1, 10**18 - 1)
CHARACTERS = list(map(chr, range(sys.maxunicode + 1)))

number = partial(answers.number, spelling=Spelling())
whole_number = partial(answers.whole_number, spelling=Spelling())
count_or_none = partial(answers.count_or_none, spelling=Spelling())
number_list = partial(answers.number_list, spelling=Spelling())
groups = partial(answers.groups, spelling=Spelling())
item_list = partial(answers.item_list, spelling=Spelling())
word_counts = partial(answers.word_counts, spelling=Spelling())


def cases(understood):
    return pytest.mark.parametrize(
        ("typed", "meant"), [(typed, meant) for meant, texts in understood for typed in texts]
    )


def refused(*texts):
    return pytest.mark.parametrize("typed", texts)


@cases(
    [
        (33, [" 33 ", "+33", "033", "= 33", "33.0", "33.", "３３", "٣٣", "३३", "\u200e33\u00a0"]),
        (-3, ["\u22123", "\u20133", "\uff0d\uff13", "- 3", "= -3", "ー3", "(-3)", "-3 = X"]),
        (0, ["-0", "0" * 30]),
        (1024, ["1,024", "1 024", "1\u202f024", "1'024", "1,024.0"]),
        (100000, ["100,000", "1,00,000"]),
    ]
)
def test_a_whole_number(typed, meant):
    assert whole_number(typed) == number(typed, whole=True) == meant


@refused("", " ", "thirty", "17+16", "--3", "1_000", "nan", "inf", "1e999", "3 3", "9" * 19, "2²")
def test_not_a_number(typed):
    with pytest.raises(BadInput):
        number(typed, whole=True)


@refused("5.3", "7/2", "6/2", "1½")
def test_a_fraction_is_a_number_but_not_a_whole_one(typed):
    assert number(typed, whole=True) > 1
    with pytest.raises(BadInput, match="whole number"):
        whole_number(typed)


@cases(
    [
        (Fraction(35, 100), ["0.35", ".35", "0,35", "7/20", "7 / 20", "0.3500"]),
        (Fraction(-1, 2), ["-.5", "-1/2", "−½"]),
        (Fraction(3, 2), ["1 1/2", "1½", "1 AND 1/2", "1 & ½"]),
        (Fraction(112345, 10), ["11,234.5", "11 234,5", "11.234,5"]),
    ]
)
def test_a_decimal(typed, meant):
    assert number(typed) == meant


@refused("1/0", "1.2.3", ".", "1/2/3", "(1,2)", "0." + "1" * 19)
def test_not_a_decimal(typed):
    with pytest.raises(BadInput):
        number(typed)


def test_where_a_decimal_is_expected_1_comma_234_is_asked_about():
    with pytest.raises(BadInput, match=r"Write 1234 or 1\.234\."):
        number("1,234")


def test_every_dash_is_a_minus_and_every_scripts_digits_are_digits():
    dashes = [each for each in CHARACTERS if unicodedata.category(each) == "Pd"]
    sevens = [each for each in CHARACTERS if unicodedata.decimal(each, None) == 7]
    assert {whole_number(dash + "7") for dash in dashes} == {-7}
    assert {whole_number(seven) for seven in sevens} == {7}


@given(WHOLE_NUMBERS, st.sampled_from(["", ",", " "]), st.sampled_from(["{}", " = {} ", "{}.0"]))
def test_any_whole_number_in_any_usual_spelling(meant, separator, frame):
    assert whole_number(frame.format(f"{meant:,}".replace(",", separator))) == meant


@pytest.mark.parametrize("typed", ["20", "20 °C", "20°c", "20 C", "20 degrees", "20℃"])
def test_the_questions_own_unit_may_follow(typed):
    assert number(typed, units=[DEGREES, CELSIUS]) == 20


def test_a_list_of_items_asks_about_a_comma_that_may_mark_thousands():
    assert item_list("100,200,300") == [100, 200, 300]
    for typed in ("1,000, 2", "dog, 12,345"):
        with pytest.raises(BadInput, match="one number, or more"):
            item_list(typed)


def test_another_unit_may_not():
    with pytest.raises(BadInput):
        number("20 °F", units=[DEGREES, CELSIUS])


@cases(
    [
        (None, ["no rotation", "Impossible!", "False", "-1", "it's not possible"]),
        (0, ["0", "0 moves"]),
        (1, ["1 move"]),
    ]
)
def test_a_count_or_none(typed, meant):
    assert count_or_none(typed, units=[MOVES]) == meant


@cases(
    [
        ([-5, 1], ["-5, 1", "[-5,1]", "-5 1", "x = -5 or x = 1", "-5\n1", "(-5; 1)", "− 5 and 1"]),
        ([Fraction(-1, 2), Fraction(5, 4)], ["-0.5; 1.25", "-1/2, 1¼", "-½ 1¼"]),
        ([1, Fraction(1, 2)], ["1\t1/2"]),
        ([1024, 2048], ["1,024.0,\n2,048.0", "1 024\n2 048", "1\u202f024 2\u202f048"]),
        ([101, 203, 304, 405], ["101 203\r\n304 405", "101\t203\r\n304\t405\r\n"]),
        ([1, 2, 3, 456], ["1 2\n3 456"]),
        ([1, 2, 3, 6], ["1, 2, 3 and 6", "1,2,3,6,", "1, 2, 3, and 6."]),
        ([-5, 1], ["-5 = x, 1 = X", "-5=x or 1=x"]),
        ([2, -2], ["±2", "x = +/-2"]),
        ([], ["none", "[]", "No solution", "no real roots"]),
    ]
)
def test_a_list_of_numbers(typed, meant):
    assert number_list(typed) == meant


@refused("1, two", ",", "1 + 2, 3", "[1, 2")
def test_not_a_list_of_numbers(typed):
    with pytest.raises(BadInput):
        number_list(typed)


@refused(
    "101,203,304\n405,507,608",
    "1,2\n3,4",
    "1,2;3,4",
    "1 234\n5 678",
    "101 203, 304 405",
    "123\u00a0456\n234\u00a0567",
    "1 000 2 000",
    "1,000,2,000",
    "1 1/4, 3",
)
def test_what_could_be_one_number_or_more_is_asked_about(typed):
    with pytest.raises(BadInput, match="one number, or more"):
        number_list(typed)


@pytest.mark.parametrize(
    ("typed", "largest", "meant"),
    [
        ("-0,5; 1,25", 999, [Fraction(-1, 2), Fraction(5, 4)]),
        ("-1/2, 1 1/4", 999, [Fraction(-1, 2), Fraction(5, 4)]),
        ("1 121, 11", 999, [1, 121, 11]),
        ("1 440, 180", 9999, [1440, 180]),
    ],
)
def test_the_size_of_a_questions_numbers_settles_it(typed, largest, meant):
    assert number_list(typed, largest=largest) == meant


# Mostly of three digits, since those can pass for thousands.
INTEGERS = st.one_of(st.integers(100, 999), st.integers(-999, 999), st.integers(-(10**7), 10**7))
DECIMALS = INTEGERS | st.decimals(-999, 999, places=2) | st.decimals(0, 9, places=3)
SEPARATORS = st.sampled_from([" ", "  ", ",", ", ", " , ", "\t", ";", "; ", "\u00a0", " and "])
LINE_ENDS = st.sampled_from(["\n", "\r\n", "\r", "\n\n", " \n", ",\n", "\t\r\n"])


@st.composite
def written(draw, numbers):
    """Some numbers, and a text of them in lines, with one separator throughout or a mix."""
    lines = draw(st.lists(st.lists(numbers, min_size=1, max_size=4), min_size=1, max_size=4))
    usual = st.sampled_from(draw(st.lists(SEPARATORS, min_size=1, max_size=2)))
    texts = [str(line[0]) + "".join(f"{draw(usual)}{n}" for n in line[1:]) for line in lines]
    end = draw(LINE_ENDS)
    text = end.join(texts) + draw(st.sampled_from(["", end]))
    return [Fraction(number) for line in lines for number in line], text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("read", "numbers"),
    [
        (partial(number_list, whole=True), INTEGERS),
        (number_list, DECIMALS),
        (lambda text: [n for row in groups(text, whole=False) for n in row], DECIMALS),
        (item_list, DECIMALS),
    ],
    ids=["whole numbers", "decimals", "rows", "items"],
)
@settings(max_examples=3 * settings.default.max_examples)
@given(data=st.data())
def test_a_list_comes_back_as_its_numbers_or_as_a_question(read, numbers, data):
    meant, typed = data.draw(written(numbers))
    try:
        assert read(typed) == meant
    except BadInput as refusal:
        assert "one number, or more?" in str(refusal)  # noqa: PT017


@given(st.lists(DECIMALS, min_size=1, max_size=9), st.sampled_from([", ", "\t", "; ", "\r\n", " "]))
def test_one_plain_separator_never_needs_a_question(numbers, separator):
    assert number_list(separator.join(map(str, numbers))) == list(map(Fraction, numbers))


@cases(
    [
        (["A", "b", "a", "B"], ["A, b, a, B", "A b a B", "A\tb\r\na\tB", "A, b, a, and B"]),
        (["fish and chips", "pie"], ["fish and chips, pie", "fish and chips\npie"]),
        (["pie", "fish and chips"], ["pie, fish and chips", "pie 'fish and chips'"]),
        (["butter", "bread", "and"], ["butter bread and"]),
        (["Lee, Ada", "dogs'"], ["['Lee, Ada', \"dogs'\"]", '"Lee, Ada", dogs\'']),
        ([1, 2, 3, 4], ["1 2\n3 4", "1, 2, 3 and 4"]),
    ]
)
def test_a_list_of_items(typed, meant):
    assert item_list(typed) == meant


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("Mon Tue Wed\nThu Fri Sat\nSun", "Mon Tue Wed"),
        ("chicken rabbit 9\ndog", "chicken rabbit 9"),
        ("dog\nchicken rabbit\n9", "chicken rabbit"),
    ],
)
def test_a_line_of_several_words_is_asked_about(typed, line):
    with pytest.raises(BadInput, match=f"“{line}” one item, or more"):
        item_list(typed)


def test_a_comma_that_could_be_either_is_asked_about():
    assert number_list("1,5", whole=True) == [1, 5]
    with pytest.raises(BadInput, match="one number, or more"):
        number_list("1,5")


@given(st.lists(st.integers(-(10**6), 10**6), max_size=12))
def test_a_list_as_python_prints_it(numbers):
    assert number_list(str(numbers)) == numbers


@cases(
    [([[80, 8], [9]], ["[[80,8],[9]]", "(80, 8) (9)", "80 8; 9", "80, 8\n9", "[80, 8] and [9]"])]
)
def test_groups(typed, meant):
    assert groups(typed) == meant


@refused("[80, 8], 9", "[[80, 8], [9]", ";")
def test_not_groups(typed):
    with pytest.raises(BadInput):
        groups(typed)


@cases(
    [
        ([("the", 3), ("cat", 1)], ["the 3, cat 1", "The: 3\ncat: 1", "[['the', 3], ['cat', 1]]"]),
        ([("it's", 2), ("and", 1)], ["it’s 2 and 1", "it's 2, and and 1"]),
    ]
)
def test_word_counts(typed, meant):
    assert word_counts(typed) == meant


@refused("the", "the 3, cat", "the three", "the 1.5")
def test_not_word_counts(typed):
    with pytest.raises(BadInput):
        word_counts(typed)


@cases([("a8", ["a8", " A8 ", "a 8", "ａ８"])])
def test_a_square(typed, meant):
    assert answers.square(typed) == meant


@refused("i1", "a9", "a0", "a", "a18")
def test_not_a_square(typed):
    with pytest.raises(BadInput):
        answers.square(typed)


@pytest.mark.parametrize(
    ("read", "kind"),
    [
        (number, Fraction),
        (partial(whole_number, units=[MOVES]), int),
        (count_or_none, Fraction | None),
        (number_list, list),
        (groups, list),
        (item_list, list),
        (word_counts, list),
        (answers.square, str),
    ],
)
@given(typed=st.text() | st.text("0123456789 ,.;/-+=±x[]()'\n½e", max_size=15))
def test_any_text_is_read_or_refused(read, kind, typed):
    with suppress(BadInput):
        assert isinstance(read(typed), kind)
