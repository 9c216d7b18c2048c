"""Reading numbers in both styles, and typed words in every language."""

import re
from contextlib import suppress
from fractions import Fraction
from functools import partial
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import update

from app.engine import answers, formatting
from app.engine.answers import units
from app.engine.errors import BadInput
from app.engine.messages import as_math
from app.engine.number_style import NumberStyle
from app.engine.quiz.kinds.grid import Grid
from app.engine.quiz.kinds.listed import Answer
from app.engine.quiz.kinds.lists import Groups, number_set
from app.engine.quiz.kinds.number import DECIMAL, MIXED, NUMBER, SIMPLEST, WHOLE, Number
from app.engine.quiz.question import Entry
from app.engine.sets.questions import Kind, SetQuestion, as_shown, as_stored, checked
from app.engine.sets.sample import sample as sample_set
from app.engine.skills.percents import PERCENT
from app.engine.spelling import Spelling
from app.store import tables
from app.store.queries.collation import sort_key
from app.web.languages.translator import Translator
from tests.support.sets import Set

POINT, COMMA = Spelling(NumberStyle.POINT), Spelling(NumberStyle.COMMA)
ASKS = ("two things", "one number, or more")
STYLES = pytest.mark.parametrize("spelling", [POINT, COMMA], ids=["point", "comma"])


@pytest.fixture(scope="module")
def languages(shared_app):
    return shared_app.extensions["languages"]


@pytest.fixture(scope="module")
def polyglot(languages):
    return Spelling(NumberStyle.COMMA, languages.translations)


def exact(text):
    return [Fraction(each) for each in text.split()]


def is_asked_about(read, typed):
    try:
        read(typed)
    except BadInput as refusal:
        return any(each in str(refusal) for each in ASKS)
    return False


@pytest.mark.parametrize(
    ("meant", "texts"),
    [
        ("3.5", ["3,5", "3.5", "3,50", "3,5.", "x = 3,5", "(3,5)", "３，５", "3 1/2"]),
        ("1.5", ["1,500", "1,5", "1.50", "1.5000"]),
        ("-0.125", ["-0,125", "−0.125", "-,125", "(-0,125)"]),
        ("1500", ["1500", "1 500", "1\u00a0500", "1\u202f500", "1.500,0", "1'500,0"]),
        ("1234567.5", ["1 234 567,5", "1.234.567,5", "1,234,567.5"]),
        ("1000000", ["1.000.000", "1,000,000"]),
        ("1234.567", ["1234.567", "1234,567", "1 234,567"]),
    ],
)
def test_a_number_with_the_decimal_comma(meant, texts):
    assert {answers.number(each, COMMA) for each in texts} == {Fraction(meant)}
    stored = [answers.as_given(each, COMMA) for each in texts]
    assert {answers.number(each, POINT) for each in stored} == {Fraction(meant)}


@pytest.mark.parametrize(
    ("spelling", "whole", "typed", "question"),
    [
        (COMMA, False, "1.500", "1.500 could mean two things. Write 1500 or 1,5."),
        (COMMA, False, "-12.345.", "12.345 could mean two things. Write 12345 or 12,345."),
        (COMMA, True, "1.500", "1.500 could mean two things. For a whole number, write 1500."),
        (COMMA, True, "1,000", "1,000 could mean two things. For a whole number, write 1000."),
        (POINT, False, "1,500", "1,500 could mean two things. Write 1500 or 1.5."),
    ],
)
def test_a_number_that_could_be_two_is_asked_about(languages, spelling, whole, typed, question):
    with pytest.raises(BadInput) as refusal:
        answers.number(typed, spelling, whole=whole)
    assert (
        Translator(languages["en"], spelling.number_style).text(refusal.value.message) == question
    )


@pytest.mark.parametrize(
    ("meant", "texts"),
    [
        ("1.5 -2", ["1,5; -2", "1,5;-2", "1,5 -2", "1,5, -2", "(1,5; -2)", "1.5; -2", "1,5\n-2"]),
        ("1.5", ["1,5", "[1,5]", "1,500"]),
        ("1.125 -1.125", ["±1,125", "x = 1,125 or x = -1,125"]),
        ("1234 5678.5", ["1 234; 5 678,5", "1\u00a0234; 5.678,5", "1\u202f234 5\u202f678,5"]),
        ("1 2 3", ["1; 2; 3", "1, 2, 3", "1 2 3", "1; 2 and 3"]),
    ],
)
def test_a_list_with_the_decimal_comma(meant, texts):
    assert [answers.number_list(each, COMMA) for each in texts] == [exact(meant)] * len(texts)


def test_a_list_that_could_be_another_is_asked_about():
    unclear = ["1.500; 2", "1,2,3", "1,5,-2", "-1,-2,5", "1.5,2.5", "1 234", "100 200", "2; ,5"]
    for reader in (answers.number_list, partial(answers.groups, whole=False), answers.item_list):
        read = partial(reader, spelling=COMMA)
        assert [each for each in unclear if not is_asked_about(read, each)] == []


def test_a_question_about_small_whole_numbers_settles_what_it_can():
    read = partial(answers.number_list, spelling=COMMA, whole=True, largest=999)
    assert (read("1,2,4"), read("1 121")) == ([1, 2, 4], [1, 121])
    assert all(is_asked_about(read, each) for each in ("1,7", "1,200,300"))


@pytest.mark.parametrize(
    "typed", ["[80; 8]; [9]", "[80; 8][9]", "[[80; 8]; [9]]", "80 8; 9", "80; 8\n9", "[80 8; 9]"]
)
def test_groups_with_the_decimal_comma(typed):
    assert Groups([[80, 8], [9]], "Use brackets.").mark(typed, COMMA).is_right


def test_semicolons_alone_do_not_make_groups():
    assert answers.groups("[80; 8]", COMMA) == [[80, 8]]
    with pytest.raises(BadInput, match="brackets"):
        Groups([[80, 8], [9]], "Use brackets.").mark("80; 8; 9", COMMA)


def test_items_with_the_decimal_comma():
    assert answers.item_list("dog; 1,125; a,b", COMMA) == ["dog", Fraction(9, 8), "a", "b"]


@pytest.mark.parametrize("typed", ["1,125, 2; 3, 4", "[1,125; 2] y [3; 4]", "1,125 2 3 4"])
def test_a_grid_is_corrected_as_it_was_meant(polyglot, typed):
    grid = Grid([1, 2, 3, 4])
    cells = grid.correction(grid.mark(typed, polyglot).given).cells
    assert list(cells) == [("1.125", "1"), ("2", None), ("3", None), ("4", None)]


def test_a_list_without_spaces_is_still_a_list_after_a_change_of_style():
    roots = number_set([1, 2], Entry(hint=""), whole=True).mark("1,5", POINT)
    groups = Groups([[1], [2]], "").mark("[1,200][3]", POINT)
    shown = [NumberStyle.COMMA.write(each.given) for each in (roots, groups)]
    assert shown == ["1; 5", "[1; 200]; [3]"]


WHOLES = st.integers(-9999, 9999) | st.integers(-(10**12), 10**12)
DECIMALS = st.builds(lambda n, places: Fraction(n, 10**places), WHOLES, st.integers(0, 4))
NUMBERS = DECIMALS | st.fractions(-99, 99, max_denominator=12)


@pytest.mark.slow
@STYLES
@given(number=NUMBERS, whole=WHOLES, places=st.integers(0, 3))
def test_every_number_that_is_shown_is_read_back(spelling, number, whole, places):
    def read(math, **options):
        return answers.number(spelling.number_style.write(math), spelling, **options)

    for write in (formatting.plain, formatting.term, formatting.signed):
        assert read(write(number)) == number
    for write in (formatting.fixed, formatting.equals):
        assert read(write(number, places)) == round_half_up(number, places)
    assert read(formatting.with_thousands(whole), whole=True) == whole


def round_half_up(number, places):
    size = Fraction(int(abs(number) * 10**places + Fraction(1, 2)), 10**places)
    return size if number > 0 else -size


@STYLES
@given(rows=st.lists(st.lists(DECIMALS, min_size=1, max_size=4), min_size=1, max_size=3))
def test_every_list_that_is_shown_is_read_back(spelling, rows):
    def shown(items):
        return spelling.number_style.write(formatting.in_full(items))

    assert answers.number_list(shown(rows[0]), spelling) == rows[0]
    assert answers.item_list(shown([*rows[0], "dog"]), spelling) == [*rows[0], "dog"]
    for text in (shown(rows), shown([rows])):
        assert answers.groups(text, spelling, whole=False) == rows


@given(
    numbers=st.lists(DECIMALS, min_size=1, max_size=4),
    mark=st.sampled_from(",."),
    thousands=st.sampled_from(["", "\u202f"]),
    between=st.sampled_from([";", "; ", " ; ", ", ", " ", "\n", "\t"]),
)
def test_a_list_comes_back_as_its_numbers_or_as_a_question(numbers, mark, thousands, between):
    def written(number):
        whole, point, part = formatting.plain(abs(number)).partition(".")
        digits = f"{int(whole):,}".replace(",", thousands)
        return f"{'-' * (number < 0)}{digits}{point and mark}{part}"

    read, typed = partial(answers.number_list, spelling=COMMA), between.join(map(written, numbers))
    assert is_asked_about(read, typed) or read(typed) == numbers


@given(typed=st.text("0123456789 ,.;/-±[]()\ny", max_size=12))
def test_any_text_is_read_or_refused_and_a_stored_number_keeps_its_value(typed):
    for read in (answers.number_list, answers.groups, answers.item_list):
        with suppress(BadInput):
            assert isinstance(read(typed, COMMA), list)
    try:
        meant = answers.number(typed, COMMA)
    except BadInput:
        return
    stored = answers.as_given(typed, COMMA)
    assert answers.number(stored, POINT) == meant
    assert answers.number(NumberStyle.COMMA.write(stored), COMMA) == meant


def test_there_is_no_answer_in_any_language(polyglot):
    said = ["No real roots", "¡Imposible!", "no hay solución", "sin solucion", "ninguna raíz real"]
    said += ["C’est impossible !", "il n'y a pas de solution", "aucune racine reelle"]
    assert [each for each in said if answers.number_list(each, polyglot) != []] == []
    assert {answers.count_or_none(each, polyglot) for each in said} == {None}
    read = partial(answers.count_or_none, spelling=polyglot)
    assert all(is_asked_about(read, each) for each in ("Ninguno", "aucun coup", "none needed"))


def test_words_between_numbers_in_any_language(polyglot):
    assert {answers.number(each, polyglot) for each in ("1 y 1/2", "1 et ½")} == {Fraction(3, 2)}
    assert {answers.ratio(each, polyglot) for each in ("2 a 3", "2 à 3", "2 pour 3")} == {(2, 3)}
    for typed in ("x = 1,5 o x = 2", "1,5 ou 2", "1,5 y 2", "1,5 ET 2"):
        assert answers.number_list(typed, polyglot) == exact("1.5 2")
    assert answers.word_counts("gato 2 y y 1", polyglot) == [("gato", 2), ("y", 1)]
    lists = [answers.item_list(each, polyglot) for each in ("chat et chien", "x y z", "1; 2 y 3")]
    assert lists == [["chat", "chien"], ["x", "y", "z"], [1, 2, 3]]


@pytest.mark.parametrize(
    ("accepted", "texts"),
    [
        ([units.MONEY], ["$2,5", "2,50 €", "€ 2,5", "2,5 dolares", "2,5 euros."]),
        ([units.DEGREES, units.CELSIUS], ["2,5 °C", "2,5 grados centígrados", "2,5 degres"]),
        ([units.PERCENT], ["2,5\u00a0%", "2,5 por ciento", "2,5 pour cent"]),
        ([units.LITERS], ["2,5 L", "2,5 litros", "2,5 litres"]),
    ],
)
def test_a_unit_in_any_language(polyglot, accepted, texts):
    assert {answers.number(each, polyglot, units=accepted) for each in texts} == {Fraction(5, 2)}


def is_refused(read, typed):
    try:
        read(typed)
    except BadInput:
        return True
    return False


def test_an_apostrophe_is_a_decimal_comma_unless_it_could_mark_thousands():
    assert {answers.number(each, COMMA) for each in ("5'75", "5’75", "5´75")} == {Fraction("5.75")}
    assert answers.number_list("1'5; 0'125; 1.000'5", COMMA) == exact("1.5 0.125 1000.5")
    assert answers.as_given("5’75", COMMA) == "5.75"
    for spelling in (POINT, COMMA):
        read = partial(answers.number, spelling=spelling)
        assert all(is_asked_about(read, each) for each in ("3'125", "3’125", "1'500,000"))
        assert is_asked_about(partial(answers.number_list, spelling=spelling), "3'125; 2")
    assert is_refused(partial(answers.number, spelling=POINT), "5'6")  # feet and inches


def test_a_currency_sign_between_digits_stands_before_the_cents(polyglot):
    read = partial(answers.number, spelling=polyglot, units=[units.MONEY])
    prices = ("18€00", "7€50", "7 € 05", "7 euros 50", "-$5")
    assert list(map(read, prices)) == exact("18 7.5 7.05 7.5 -5")
    assert all(is_refused(read, each) for each in ("1$8", "7€500", "7 €500", "1,5€50"))


@STYLES
def test_digits_are_not_run_together(spelling):
    read = partial(answers.number, spelling=spelling)
    assert all(is_asked_about(read, each) for each in ("1 000/3", "1 500/4"))
    assert is_asked_about(partial(read, whole=True), "1.500.")
    assert (read("1 250/1000"), is_refused(read, "7½5")) == (Fraction(5, 4), True)
    assert answers.number_list("7½5", spelling) == exact("7.5 5")
    assert answers.number_list("1234\u202f500", spelling) == [1234, 500]


@STYLES
def test_whole_numbers_with_the_wrong_thing_between_them_cost_no_turn(spelling):
    mark = partial(number_set([1, 7], Entry(hint=""), whole=True).mark, spelling=spelling)
    assert all(is_asked_about(mark, each) for each in ("1/7", "1.7"))
    for typed in ("1/2/3/4", "1-2-3-4"):
        with pytest.raises(BadInput, match="between them"):
            mark(typed)


def test_an_unclear_list_is_quoted_with_its_sign():
    with pytest.raises(BadInput, match="Is -1,0 one number"):
        answers.number_list("-1,0", COMMA, whole=True)


@pytest.mark.parametrize("typed", ["1.125 2; 3 4", "1.125,2;3,4", "[[1.125,2],[3,4]]"])
def test_a_stored_grid_is_never_asked_about(typed):
    assert Grid([1, 2, 3, 4]).correction(typed).cells[0] == ("1.125", "1")


def test_a_large_answer_that_is_not_whole_asks_about_thousands_too():
    key = Number(Fraction("1500.5"), NUMBER)
    assert is_asked_about(partial(key.mark, spelling=COMMA), "1,500")
    assert Number(Fraction(3, 2), NUMBER).mark("1,500", COMMA).is_right


@pytest.mark.parametrize(
    ("value", "notation", "texts"),
    [
        ("68/15", MIXED, ["4 + 8/15", "4+8/15", "4 enteros 8/15", "4 enteros y 8/15"]),
        ("3/5", SIMPLEST, ["3 sur 5", "3 sobre 5", "3 over 5"]),
        ("56", PERCENT, ["el 56 %", "de 56 %", "un 56%"]),
        ("17", WHOLE, ["S={17}", "S = { 17 }", "x0 = 17", "x₁ = 17"]),
    ],
)
def test_a_number_as_a_child_would_put_it(polyglot, value, notation, texts):
    key = Number(Fraction(value), notation)
    assert [each for each in texts if not key.mark(each, polyglot).is_right] == []


def test_a_sum_is_no_mixed_number_elsewhere(polyglot):
    for notation, typed in ((MIXED, "-4 + 8/15"), (NUMBER, "4 + 8/15"), (DECIMAL, "68 sur 15")):
        assert is_refused(partial(Number(1, notation).mark, spelling=polyglot), typed)


def test_roots_squares_and_moves_as_a_child_would_put_them(polyglot):
    for typed in ("S = {-1 ; 0}", "x₁ = -1; x₂ = 0", "x0 = -1 et x1 = 0"):
        assert answers.number_list(typed, polyglot, whole=True) == [-1, 0]
    squares = ("en a3", "a a3", "a 3", "sur la case A3", "on a3")
    assert {answers.square_or_none(each, polyglot) for each in squares} == {"a3"}
    assert answers.count_or_none("en 2 coups", polyglot, units=[units.MOVES]) == 2


def written(kind, spelling, *texts, **fields):
    """A teacher's question, whose first answer is the right one."""
    listed = [Answer(text, place == 0) for place, text in enumerate(texts)]
    return checked(as_stored(SetQuestion(Kind(kind), "Which?", listed, **fields), spelling))


def test_choices_keep_their_places_in_any_language(polyglot):
    def orders(*texts):
        dealt = (written("choice", POINT, *texts).shuffled(Random(n), polyglot) for n in range(20))
        return {tuple(answer.text for answer in each.answers) for each in dealt}

    assert orders("Falso", "Verdadero") == {("Verdadero", "Falso")}
    assert orders("FAUX", "VRAI") == {("VRAI", "FAUX")}
    for last in ("Ninguna de las anteriores.", "Aucune de ces réponses"):
        assert orders(last, "a", "b") == {("a", "b", last), ("b", "a", last)}


def test_a_teachers_number_is_stored_with_a_point_and_shown_as_it_was_typed():
    stored = written("number", COMMA, "1,500", tolerance="0,01")
    shown = as_shown(stored, NumberStyle.COMMA)
    assert (stored.right_answers, stored.tolerance) == (["1.500"], "0.01")
    assert (shown.right_answers, shown.tolerance) == (["1,500"], "0,01")
    for spelling, typed in ((COMMA, "1.500"), (POINT, "1,500")):
        with pytest.raises(BadInput, match="two things"):
            written("number", spelling, typed)


@pytest.mark.parametrize(
    ("kind", "teachers", "answer", "students", "right", "wrong"),
    [
        ("number", COMMA, "1,500", POINT, "1.5", "1500"),
        ("number", POINT, "1.500", COMMA, "1,500", "1500"),
        ("number", POINT, "3,5", COMMA, "3.5", "35"),
        ("typed", POINT, "3.5 km", COMMA, "3,5 km", "35 km"),
        ("typed", COMMA, "3,5 km", POINT, "3.5 km", "35 km"),
        ("typed", COMMA, "1,125 km", POINT, "1.125 km", "1125 km"),
        ("typed", POINT, "1,125 km", COMMA, "1 125 km", "1,1250 km"),
        ("typed", POINT, "1500", COMMA, "1 500", "1,5"),
    ],
)
def test_a_student_in_one_style_answers_a_teacher_in_the_other(
    kind, teachers, answer, students, right, wrong
):
    key = SetQuestion.from_data(written(kind, teachers, answer).as_data()).answer_kind()
    assert [key.mark(each, students).is_right for each in (right, wrong)] == [True, False]


@pytest.mark.parametrize("kind", ["number", "typed"])
def test_a_teachers_question_asks_about_1_point_500_too(kind):
    mark = partial(written(kind, POINT, "1500").answer_kind().mark, spelling=COMMA)
    assert is_asked_about(mark, "1.500")


@pytest.mark.parametrize(
    ("code", "galaxy"), [("en", "milky way"), ("es", "via lactea"), ("fr", "la voie lactee")]
)
def test_the_sample_set_can_be_played_in_each_language(languages, code, galaxy):
    translated = sample_set(Translator(languages[code], NumberStyle.COMMA).text)
    *_, typed, number = (checked(each) for each in translated.questions)
    assert typed.answer_kind(translated.ignores_accents).mark(galaxy, COMMA).is_right
    assert number.answer_kind().mark("7,5", COMMA).is_right


def test_enye_is_sorted_after_n():
    assert sorted(["Muro", "Muñoz", "Munuera"], key=sort_key) == ["Munuera", "Muñoz", "Muro"]


def browsing_in(player, tag):
    player.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = tag
    return player


def test_an_unclear_number_costs_no_turn_on_the_page(player):
    game = browsing_in(player, "es-ES").start("decimals").answer("1.500")
    assert game.error.startswith("1.500 puede significar dos cosas.")
    assert (game.turn, game.typed) == (1, "1.500")


def test_an_unclear_game_number_is_asked_about(player):
    page = browsing_in(player, "fr").submit(player.open("/decimals/"), "#start", number="1.000")
    assert page.text("#error").startswith("1.000 peut vouloir dire deux choses.")


@pytest.mark.parametrize(("tag", "keys"), [("es-MX", "-./ ,"), ("es-ES", "-,/ ;")])
def test_the_keypad_has_the_styles_marks(app, tag, keys):
    with app.test_request_context(headers={"Accept-Language": tag}):
        keypad = app.jinja_env.get_template("fields.html").module.keypad("-./,")
    assert "".join(re.findall(r'data-key="(\D)"', keypad)) == keys


def test_a_decimal_can_be_typed_in_a_grids_box(player):
    game = browsing_in(player, "fr").start("matrices")
    page = player.submit(game.page, "#move", cell=["1,125", "0", "0", "0"])
    assert page.texts(".figure-corrected s")[0] == "1,125"


def test_an_answer_keeps_its_meaning_when_the_class_changes_its_style(
    teacher, room, join, database
):
    def use(style):
        with database.write() as connection:
            connection.execute(update(tables.classes).values(number_style=style))

    questions = Set.new(teacher)
    questions.add("How long?", "2.125", kind="number")
    use("comma")
    activity = room.open("own-questions", set=questions.id)
    game = join("Ann").start_activity(activity).answer("1,125")
    assert (game.text("#right-answer"), game.text(".cheer bdi")) == ("2,125", "1,125")
    assert activity.report.texts(".counted .given") == ["2,125", "1,125"]
    use("point")
    assert activity.report.texts(".counted .given") == ["2.125", "1.125"]


@pytest.mark.parametrize(("code", "shown"), [("en", "4,5%"), ("es", "4,5\u00a0%")])
def test_a_bare_percent_is_written_as_its_language_writes_it(languages, code, shown):
    assert Translator(languages[code], NumberStyle.COMMA).text(as_math("4.5%")) == shown
