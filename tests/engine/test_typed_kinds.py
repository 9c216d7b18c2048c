"""What children type for a unit, a time, a remainder or a form, and what becomes of it."""

import math
from contextlib import suppress
from fractions import Fraction

import pytest

from app.engine.errors import BadInput
from app.engine.measures import units as u
from app.engine.measures.measure import Measure
from app.engine.messages import as_math, ngettext
from app.engine.number_style import NumberStyle
from app.engine.quiz.kinds import notations as n
from app.engine.quiz.kinds.exact_forms import InPi, Repeating, Scientific
from app.engine.quiz.kinds.lists import NumberRow
from app.engine.quiz.kinds.number import FRACTION, MIXED, SIMPLEST, Number
from app.engine.quiz.kinds.quantity import Quantity, WithUnit
from app.engine.quiz.kinds.remainder import Remainder
from app.engine.quiz.kinds.rounded import Estimate, Rounded, TimesPi
from app.engine.quiz.kinds.times import ClockTime, TimeOfDay, TwoUnits
from app.engine.spelling import Spelling
from app.play.questions import said
from app.web.languages.translator import Translator
from tests.support.speaking import LANGUAGES, speaking

POINT, COMMA = (Spelling(style, LANGUAGES.translations) for style in NumberStyle)
APPLES = Measure(ngettext("{number} apple", "{number} apples", 2))

# An answer, and what is right, wrong and sent back. A leading ~ is typed with a decimal comma.
CASES = [
    (
        Quantity(12, u.CM2),
        "12|12cm2|12 cm^2|12 CM²|12 sq cm|12 sq. cm.|12 square centimeters|12 centimetres squared"
        "|12 centímetros cuadrados|12 centimètres carrés|= 12.0|１２",
        "13|122|14 cm2",
        "12 cm|12 m2|12 cm3|13 cm|$12|12 bananas|cm2|24/2|3 × 4",
    ),
    (Quantity(5, u.IN), "5 in|5in.|5 inches|5 pulg|5 pouces", "6 in", "5 ft|5 in2|5 cm"),
    (Quantity(5, u.MINUTE), "5 mins|in 5 minutes|5 mn", "50", "5 m|5 h"),
    (Quantity(1500, u.G), "1,500|1500g|1 500 grams|1,500 g|~1 500 g", "150", "1.5 kg|1.500"),
    (Quantity(Fraction("1234.567"), u.M), "1,234.567|~1 234,567 m", "1234.5", "1234.567 km"),
    (
        Quantity(Fraction(7, 4), u.CUP, MIXED),
        "1 3/4 cups|1¾ c|1 and 3/4 tazas",
        "3/4 cup",
        "1 3/4 oz",
    ),
    (Quantity(60, u.MI_PER_H), "60 mph|60 mi/h|60 miles an hour|60 mi/hr", "6", "60 km/h|60 mi"),
    (Quantity(45, u.DEGREE), "45°|45º|45 degrees|45 grados", "135°", "45%|45°C"),
    (Quantity(12, u.UNIT2), "12 square units|12 sq units|12 units2", "7", "12 units"),
    (Quantity(12, APPLES), "12 apples|12 Apple", "11 apples", "12 kg"),
    (
        Quantity(Fraction(7, 2), u.DOLLAR),
        "3.5|$3.50|$ 3.50|3.50$|3.50 dollars|~3,50 $|~3€50",
        "350|$3.05",
        "350 cents|3.50¢",
    ),
    (Quantity(-1200, u.DOLLAR, n.with_minus(n.LARGE)), "−$1,200|-$1,200|−1200", "$1,200", "$"),
    (WithUnit(120, u.CM), "120 cm|120centimeters", "120 m|120 cm2|12 cm", "120|1.2 m|120 xx"),
    (WithUnit(8, u.FT3), "8 ft3|8 cubic feet|8 cu ft|8 pies cúbicos|8 pi³", "8 ft|8 sq ft", "8"),
    (WithUnit(InPi(9), u.FT2), "9π ft2|9 pi sq ft|9pi pi²", "9π ft", "9π|9 pi"),
    (Rounded(math.sqrt(50), 1), "7.1|7.10|~7,1", "7|7.0|7.2|7.21", "7.07|7.0710678|√50|71/10"),
    (Rounded(Fraction("2.349"), 1), "2.3", "2.4", "2.35|2.349"),
    (Quantity(Rounded(Fraction(10, 3), 2), u.DOLLAR), "$3.33", "$3.34|3.3", "$3.333"),
    (Quantity(TimesPi(100, 1), u.M2), "314|314.2 m2", "314.1|31.4", "314.16|100π|314 m"),
    (Estimate(40, 35, 45), "35|42.5|45", "34.9|46", "about|80/2"),
    (InPi(12), "12π|12 pi|12*Pi|12 × π|π x 12|24π/2|A = 12π", "6π|π", "12|37.68|3π × 4"),
    (InPi(Fraction(32, 3)), "32π/3|32/3 π|(32/3)pi|10 2/3 pi", "32π", "32π/0"),
    (Quantity(InPi(Fraction(9, 4)), u.CM), "2.25 pi|2.25pi cm|~2,25π cm", "2π cm", "2.25π cm2"),
    (
        Scientific(320000),
        "3.2 × 10^5|3.2e5|3.2E+5|3.2x10^5|3.20 * 10**5|3.2·10⁵|~3,2 X 10 ^ 5",
        "3.2e4|3.2 × 10^-5|32000",
        "320000|320,000|32 × 10^4|0.32e6|3.2 x 105|3.2e999999",
    ),
    (Scientific(Fraction(1, 1000)), "1e-3|1 × 10^(−3)|1×10⁻³", "1e3", "10^-3|0.001"),
    (
        Repeating(Fraction(1, 6)),
        "0.166...|0.1666…|.1(6)|~0,166..",
        "0.1616...|0.2",
        "1/6|0.167|0.16...",
    ),
    (Repeating(Fraction(-1, 7)), "-0.142857142857...|-0.(142857)", "0.(142857)", "-0.14"),
    (Repeating(Fraction(3, 8)), "0.375", "0.375375...|0.38", "3/8"),
    (
        ClockTime(185),
        "3:05|3.05|03:05|15:05|3h05|3 h 05|3:05 pm|3:05A.M.|3 05|305|3;05|3：05|son las 3:05",
        "3:50|1:15|3|3 o'clock",
        "3:5|3:65|25:05|three",
    ),
    (ClockTime(0), "12|12:00|0:00|12 o’clock|12 h|12 en punto", "6:00", "12:0"),
    (
        TimeOfDay(905),
        "3:05 pm|3:05PM|3.05 p. m.|15:05|15h05|3:05 de la tarde|3 h 05 de l’après-midi",
        "3:05 am|4:05|16:05",
        "3:05|15:05 am",
    ),
    (TimeOfDay(545), "9:05|9:05 a.m.", "9:05 pm|21:05", "9:5"),
    (TimeOfDay(730), "12:10|12:10 pm", "12:10 am|0:10", "noon"),
    (TimeOfDay(10), "12:10 am|0:10|24:10", "12:10 pm", "12:10"),
    (
        TwoUnits(80),
        "1 h 20 min|1h20|1h20m|1:20|80 min|80|1 hour and 20 minutes|1 hr, 20 mins."
        "|1 hora y 20 minutos",
        "1 h|120|1.2 h|1 h 30",
        "1.20|20 min 1 h|1 kg 20 g|1 h 20 s",
    ),
    (TwoUnits(150, must_split=True), "2 h 30|2:30", "1 h 50", "150 min|150|1 h 90 min|2.5 h"),
    (TwoUnits(120), "2 hours|120 min|2:00", "2 min", "2"),
    (TwoUnits(40, u.FT, u.IN), "3 ft 4 in|3 feet 4 inches|40 in", "4 ft 3 in", "3:04"),
    (
        Remainder(23, 3),
        "7 R 2|7r2|7 r. 2|7 remainder 2|7 resto 2|7 reste 2|7, R=2|7 (r 2)",
        "7|6 R 5|2 R 7",
        "7 2/3|7.67|23/3|23 ÷ 3|7 R|7 r 2 r 1",
    ),
    (Remainder(3600, 3), "1200|1,200 R 0", "120", "3600/3"),
    (Number(1234567, n.LARGE), "1,234,567|1234567|~1 234 567|~1.234.567", "123,456", "1 + 2"),
    (Number(Fraction(7, 4), n.IMPROPER), "7/4|14/8|7 over 4", "4/7", "1 3/4|1.75"),
    (Number(Fraction(7, 4), n.MIXED_ONLY), "1 3/4|1 6/8|1¾", "1 1/4", "7/4|1.75|0 7/4"),
    (Number(Fraction(3, 4), n.over(8)), "6/8", "3/8", "3/4|0.75"),
    (Number(Fraction(-7, 4), n.SIGNED_MIXED), "-1 3/4|−7/4", "-2 1/4|1 3/4", "-"),
    (Number(Fraction(-3, 4), n.SIGNED_SIMPLEST), "-3/4", "3/4", "-6/8|-0.75"),
    (Number(2, SIMPLEST), "2|2/1", "3", "4/2"),
    (
        Number(Fraction(3, 4), n.other_than("3/4", n.shown_as("6/8", FRACTION))),
        "9/12",
        "4/5",
        "3/4|¾",
    ),
    (n.any_ratio(4, 6, copied="2:3"), "4:6|6 to 9", "6:4", "2:3|2 to 3"),
    (
        NumberRow([8, 16, 32]),
        "8, 16, 32|8,16,32|8 16 32|8, 16 and 32|~8; 16; 32",
        "8, 32, 16",
        "8, 16",
    ),
    (NumberRow([Fraction(1, 2), -1]), "0.5, -1|1/2, −1|~0,5; -1", "0.5, 1", "0.5"),
    (NumberRow([500, 1000, 2000]), "500, 1,000, 2,000|500 1000 2000", "500, 600, 700", "none"),
]
ANSWERS = [each[0] for each in CASES]


def verdict(answer, typed):
    try:
        marked = answer.mark(typed.removeprefix("~"), COMMA if typed[0] == "~" else POINT)
    except BadInput:
        return "sent back"
    return "right" if marked.is_right else "wrong"


def test_what_is_typed_is_right_wrong_or_sent_back():
    misjudged = [
        (str(answer.right), typed, got)
        for answer, *lists in CASES
        for expected, some in zip(["right", "wrong", "sent back"], lists, strict=True)
        for typed in some.split("|")
        if (got := verdict(answer, typed)) != expected
    ]
    assert misjudged == []


def readers():
    return [Translator(each, style) for each in LANGUAGES.values() for style in NumberStyle]


@pytest.mark.slow
def test_an_answer_as_it_is_shown_can_be_typed_back_and_so_can_what_is_stored():
    for answer in [*ANSWERS, *(WithUnit(count, unit) for unit in u.UNITS for count in (1, 3))]:
        for reader in readers():
            spelling = Spelling(reader.number_style, LANGUAGES.translations)
            marked = answer.mark(reader.text(as_math(answer.right)), spelling)
            stored = reader.text(as_math(answer.entry.label_of(marked.given) or marked.given))
            assert marked.is_right, reader.text(answer.right)
            assert answer.mark(stored, spelling).is_right, stored


def test_the_keypad_has_every_key_that_an_answer_needs():
    for answer in ANSWERS:
        entry = answer.entry
        needed = str(answer.amount.right if type(answer) is Quantity else answer.right)
        for word in sorted(map(str, entry.word_keys), key=len, reverse=True):
            needed = needed.replace(word.strip(), "")
        assert set(needed) <= set(f"0123456789 ,\u00a0\u2060{entry.keys}"), needed


def test_the_keys_for_a_unit_do_not_tell_which_is_right():
    assert WithUnit(5, u.CM).entry == WithUnit(5, u.CM2).entry == WithUnit(5, u.CM3).entry
    assert (
        WithUnit(5, u.G).entry.word_keys == WithUnit(5, u.KG).entry.word_keys == ["mg", "g", "kg"]
    )


@pytest.mark.parametrize(
    ("answer", "typed", "slip", "harmless"),
    [
        (Quantity(12, u.CM2), "14 cm2", 14, 12),
        (WithUnit(12, u.CM2), "12 cm", u.CM, u.CM2),
        (WithUnit(12, u.CM2), "14 cm", 14, 12),
        (Rounded(math.sqrt(50), 1), "3.2", math.sqrt(10), 7.09),
        (TimesPi(100, 1), "62.8", 20, 100),
        (Estimate(40, 35, 45), "400", (350, 450), (45, 50)),
        (ClockTime(185), "1:15", 13 * 60 + 15, 905),
        (TimeOfDay(905), "4:05", 965, 905),
        (TwoUnits(80), "2 h", 120, 80),
        (Remainder(23, 3), "7", (7, 0), (7, 2)),
        (NumberRow([8, 16]), "6, 8", [6, 8], (8, 16)),
        (Scientific(3200), "3.2e2", 320, 3200),
    ],
)
def test_a_slip_is_known_by_its_value(answer, typed, slip, harmless):
    given = answer.mark(typed, POINT).value
    assert (answer.is_same(given, slip), answer.is_same(given, harmless)) == (True, False)
    assert (answer.accepts(slip), answer.accepts(harmless)) == (False, True)


def test_a_remainder_that_is_too_large_can_be_named():
    answer = Remainder(23, 3)
    assert [answer.too_large(each) for each in [(6, 5), (7, 2), (6, 4)]] == [True, False, False]


def test_units_have_their_published_sizes():
    pairs = [(u.MI, u.YD), (u.YD2, u.FT2), (u.GALLON, u.CUP), (u.GALLON, u.IN3), (u.M3, u.LITER)]
    assert [large.holds(small) for large, small in pairs] == [1760, 9, 16, 231, 1000]
    assert u.LB.holds(u.G) == Fraction("453.59237")


def test_amounts_are_written_as_each_language_does():
    amounts = [
        u.DOLLAR.of(Fraction("1234.5")),
        u.IN2.of(3),
        u.M.named(Fraction(3, 2)),
        TimeOfDay(1145).right,
    ]
    written = {
        code: [" ".join(reader.text(each).replace("\u2060", "").split()) for each in amounts]
        for code, style in [("en", "point"), ("es", "point"), ("fr", "comma")]
        for reader in [Translator(LANGUAGES[code], NumberStyle(style))]
    }
    assert written == {
        "en": ["$1,234.50", "3 in²", "1.5 meters", "7:05 p.m."],
        "es": ["$1,234.50", "3 pulg²", "1.5 metros", "7:05 p. m."],
        "fr": ["1 234,50 $", "3 po²", "1,5 mètre", "7 h 05 du soir"],
    }


@pytest.mark.slow
def test_every_repeating_decimal_of_a_school_fraction_is_read_back():
    for bottom in (3, 6, 7, 9, 11, 12, 13, 15, 18, 22, 27, 30, 33, 37, 45, 90, 99, 111, 999):
        for top in range(1, bottom + 3):
            answer = Repeating(Fraction(top, bottom))
            assert answer.mark(answer.right, POINT).is_right, answer.right


@pytest.mark.slow
def test_any_kinds_answer_typed_for_another_gets_a_verdict_or_a_refusal():
    texts = {each for _answer, *lists in CASES for each in "|".join(lists).split("|")}
    texts |= {"", "1 " * 250, "9" * 500, "1h" * 250, "1," * 250, "0." + "9" * 40 + "...", "(" * 500}
    for answer in {type(each): each for each in ANSWERS}.values():
        for typed in texts:
            with suppress(BadInput):
                marked = answer.mark(typed, POINT)
                assert str(answer.entry.label_of(marked.given) or marked.given)


@pytest.mark.parametrize(
    ("tag", "text", "words"),
    [
        ("en", u.IN.of(5), "5 inches"),
        ("en", u.FT2.of(1), "1 square foot"),
        ("en", "Put 5 in each.", "Put 5 in each."),
        ("en", u.MI_PER_H.of(30), "30 miles per hour"),
        ("en", TimeOfDay(915).right, "3:15 p.m."),
        ("en", "3:15", "3 to 15"),
        ("es", u.IN3.of(8), "8 pulgadas cúbicas"),
        ("fr", u.M.of(Fraction(3, 2)), "1 virgule 5 mètre"),
        ("fr", TwoUnits(80).right, "1 heure 20 minutes"),
    ],
)
def test_units_and_times_are_said_as_such(tag, text, words):
    with speaking(tag):
        assert said(text) == words
