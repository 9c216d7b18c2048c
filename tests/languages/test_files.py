"""Rosters and question files in Spanish and French, whatever the teacher's own language."""

import datetime
import json
import zipfile
from io import BytesIO

import pytest

from app.classroom.formats.rosters import reading
from app.classroom.formats.rosters.notes import notes_on
from app.classroom.formats.sets import archive, own_table
from app.engine.quiz.kinds.listed import Answer
from app.engine.sets.questions import Kind, QuestionSet, SetQuestion
from app.files import uploads
from app.web.mathml import formula
from tests.support.importing import brought, read, stored, summary
from tests.support.sets import Set, listed, preview
from tests.support.speaking import _catalogs, speaking  # noqa: F401
from tests.support.tables import sample, workbook

SPANISH = ["María José García López", "Íñigo Muñoz de la Peña"]
FRENCH = ["Zoé LEFÈVRE", "Jean-Noël DE LA TOUR"]


def roster(data):
    return reading.read(uploads.from_file(data))


@pytest.mark.parametrize(
    ("file", "names"),
    [
        ("es-registry.csv", SPANISH),
        ("es-paterno-materno.csv", SPANISH),
        ("es-classroom.csv", SPANISH),
        ("es-teams.csv", SPANISH),
        ("fr-eleves.csv", FRENCH),
        ("fr-classroom.csv", FRENCH),
    ],
)
def test_a_school_systems_export_gives_only_its_students_with_nothing_to_check(file, names):
    found = roster(sample(f"rosters/{file}"))
    assert (found.names, notes_on(found)) == (names, [])


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Nombre;Curso\nAna Ruiz;1A", "Ana Ruiz"),
        ("Apellidos;Nombre\nRuiz;Ana", "Ana Ruiz"),
        ("Nombre, Apellidos\nAna, Ruiz", "Ana Ruiz"),
        ("APELLIDO(S),NOMBRE(S)\nRuiz,Ana", "Ana Ruiz"),
        ("Nombre,Nombre completo\nAna,Ana Ruiz", "Ana Ruiz"),
        ("Nº;Apellidos y nombre\n1;Ruiz Gil, Ana", "Ana Ruiz Gil"),
        ("Alumno/a;Unidad\nRuiz, Ana;1A", "Ana Ruiz"),
        ("Nombre del tutor,Nombre del alumno\nLuis Gil,Ana Ruiz", "Ana Ruiz"),
        ("Nom;Classe\nZoé Roy;6A", "Zoé Roy"),
        ("NOM;PRENOM\nRoy;Zoé", "Zoé Roy"),
        ("Nombre;Nom;Prénom\n3;Roy;Zoé", "Zoé Roy"),
        ("Prénom,Nom de famille\nZoé,Roy", "Zoé Roy"),
        ("Nom de l’élève;Prénom de l'eleve\nRoy;Zoé", "Zoé Roy"),
        ("Elève\nZoé Roy\n1 élèves\nMoy. de la classe", "Zoé Roy"),
        ("Liste de la 6e B\nZoé Roy", "Zoé Roy"),
        ("Nom;Rôle\nZoé Roy;Étudiant\nLuc Gay;Enseignant", "Zoé Roy"),
    ],
)
def test_a_rosters_headings(text, name):
    assert roster(text.encode("cp1252")).names == [name]


def test_a_child_with_one_surname_or_many_small_words_is_not_doubted():
    long = "María de los Ángeles;de la Torre;del Río"
    found = roster(f"Nombre;Primer apellido;Segundo apellido\nLi;Wei;\n{long}".encode())
    assert (found.names, notes_on(found)) == (["Li Wei", long.replace(";", " ")], [])


@pytest.mark.parametrize(
    "text",
    [
        "Pregunta;Opción A;Opción B;Respuesta correcta\n2+2?;5;4;B",
        "PREGUNTA,OPCION 1,OPCION 2,SOLUCION\n2+2?,5,4,Opción 2",
        "N.º,Enunciado,Respuesta incorrecta 1,Respuesta correcta\n1,2+2?,5,4",
        "Pregunta - máx. 120;Respuesta 1;Respuesta 2;Respuesta(s) correcta(s): elige\n2+2?;5;4;2",
        "N°;Question;Type;Réponse n°1;Réponse n°2;Bonne(s) réponse(s)\n1;2+2?;QCM;5;4;2",
        "Enoncé\tMauvaise réponse\tBonne reponse\n2+2?\t5\t4",
        "2+2?;5;4 (correcta)",
        "2+2?\nA) 5\nB) 4\nRESPUESTA: B",
        "2+2?\nA. 5\nB. 4\nBonne reponse : B\nExplication : Deux paires.",
    ],
)
def test_a_question_files_headings(text):
    assert summary(brought(text)) == {"2+2?": (Kind.CHOICE, {"5", "=4"})}


@pytest.mark.parametrize(
    ("text", "tag", "answers"),
    [
        ("Pregunta;Respuesta\nS;verdadero", "en", {"=Verdadero", "Falso"}),
        ("S\tFaux", "es", {"Vrai", "=Faux"}),
        ("S\tTrue", "fr", {"=True", "False"}),
        ("Question;Type;Réponse\nS;Vrai/Faux;V", "fr", {"=Vrai", "Faux"}),
        ("Question;Type;Réponse\nS;Vrai/Faux;F", "fr", {"Vrai", "=Faux"}),
        ("S{TRUE}", "es", {"=Verdadero", "Falso"}),
        ("P: S\nR: sí", "en", {"=sí"}),
        ("Question;Choix 1;Choix 2;Choix 3;Corrigé\nS;a;b;c;1 et 3", "en", {"=a", "b", "=c"}),
    ],
)
def test_the_words_of_an_answer(text, tag, answers):
    assert summary(brought(text, tag=tag))["S"][1] == answers


@pytest.mark.parametrize("row", ["1,2 m;2,4 m;1,2", "dos;uno;2"])
def test_a_key_that_could_be_a_place_or_an_amount_is_asked_about(row):
    assert len(read(f"Pregunta;Opción 1;Opción 2;Respuesta\nQ;{row}").waiting) == 1


@pytest.mark.parametrize("date", ["03-avr", "03-abr.", "janv-32"])
def test_a_fraction_that_became_a_date_is_found(date):
    assert "holds a date" in read(f"Question;Réponse;Temps\nQ;{date};20").left_out[0].reason


@pytest.mark.parametrize("tag", ["en", "es-MX", "fr"])
def test_a_semicolon_csv_has_decimal_commas_for_any_teacher(tag):
    found = brought(sample("questions/fr-semicolon.csv"), tag=tag)
    numbers = [(each.right_answers, each.tolerance) for each in found if each.kind is Kind.NUMBER]
    assert numbers == [(["1.125"], ""), (["3.14"], "0.005")]
    assert [each.seconds for each in found] == [20, 90, None, None]


@pytest.mark.parametrize(("style", "number"), [("comma", "1500"), ("point", "1.500")])
def test_a_number_that_could_be_thousands_waits_for_the_teachers_word(teacher, style, number):
    page = preview(teacher, "Pregunta;Tipo;Respuesta\nA;Número;1.500\nB;Número;2")
    assert "could mean two things" in page.text("#waiting")
    page = teacher.submit(page, "#set-confirm", number_style=style)
    assert listed(teacher.submit(page, "#set-confirm")) == [("A", [number]), ("B", ["2"])]


@pytest.mark.parametrize(
    ("tag", "shown"),
    [
        ("es-MX", ["1,234.5", "VERDADERO", "8/5/1945", "8 mayo 1945"]),
        pytest.param("fr", ["1 234,5", "VRAI", "08/05/1945", "8 mai 1945"], marks=pytest.mark.slow),
    ],
)
def test_a_workbooks_cells_are_as_the_teachers_spreadsheet_shows_them(tag, shown):
    day = datetime.date(1945, 5, 8)
    choices = [(1234.5, "#,##0.0"), True, (day, "mm-dd-yy"), (day, "d mmmm yyyy")]
    rows = [["Question", "Type", "A", "B", "C", "D", "Answer"], ["Q", "", *choices, "A"]]
    choice, number = brought(workbook(One=[*rows, ["R", "Number", *[None] * 4, 1.125]]), tag=tag)
    assert ([each.text for each in choice.answers], number.right_answers) == (shown, ["1.125"])


QUESTIONS = [
    SetQuestion(Kind.CHOICE, "(1,-2); =a", (Answer("2", False, "No."), Answer("1")), seconds=30),
    SetQuestion(Kind.ANY, "Any", (Answer("a"), Answer("b", False), Answer("c"))),
    SetQuestion(Kind.SEVERAL, "All", (Answer("a"), Answer("b")), explanation="Both."),
    SetQuestion(Kind.TYPED, "Thousands", (Answer("1,500"), Answer("x", False))),
    SetQuestion(Kind.TYPED, "Decimal", (Answer("1,500"),), has_decimal_comma=True),
    SetQuestion(Kind.NUMBER, "Number", (Answer("-1.125"),), tolerance="0.005"),
]
TAGS = ["en", "es-MX", "es-ES", "fr"]


@pytest.mark.parametrize("writer", TAGS)
@pytest.mark.parametrize(
    "write", [own_table.as_csv, pytest.param(own_table.as_xlsx, marks=pytest.mark.slow)]
)
def test_an_export_comes_back_whole_in_any_language(write, writer):
    with speaking(writer):
        exported = write(QuestionSet("Title", QUESTIONS, ignores_accents=True))
    for reader in TAGS:
        found = read(exported, tag=reader)
        assert [each.question for each in found.items] == QUESTIONS
        assert (found.ignores_accents, found.notes, found.left_out) == (True, [], [])


def test_an_export_is_in_the_teachers_language_and_has_no_formula_at_either_delimiter():
    with speaking("fr"):
        lines = own_table.as_csv(QuestionSet("Title", QUESTIONS)).decode("utf-8-sig").splitlines()
    assert lines[0].startswith("Question;Type;Choix 1;Choix 2;Choix 3;Choix 4;Bonne réponse;")
    assert lines[1].startswith(""""(1,'-2);' =a";""")


def test_an_export_from_before_there_were_number_styles_has_points():
    text = "Question,Type,Option 1,Correct answer,Time in seconds,Tolerance,Why 1,Picture\n"
    [typed] = brought(text + 'Q,Typed,"1,500",1', tag="fr")
    [number] = brought(text + "Q,Number,1.125,1", tag="fr")
    assert (typed.has_decimal_comma, number.right_answers) == (False, ["1.125"])


def test_only_a_set_that_needs_it_has_the_newest_version():
    def version(*questions):
        with zipfile.ZipFile(BytesIO(archive.write(QuestionSet("Title", questions), []))) as packed:
            return json.loads(packed.read("set.json"))["version"]

    assert [version(each) for each in QUESTIONS] == [1, 2, 1, 1, 3, 1]


def test_the_editor_reads_and_shows_numbers_in_the_teachers_style(teacher):
    teacher.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = "fr"
    made = Set.new(teacher)
    made.add("A", "1,125", kind="number", tolerance="0,5")
    made.add("B", "1,125", kind="typed")
    editor = made.editor(1)
    assert editor.fields("#question")["tolerance"] == ["0,5"]
    assert editor.texts("#text-hint kbd") == [r"\(", r"\)", r"\(\frac{1}{2}\)"]
    assert made.questions == [("A", ["1,125"]), ("B", ["1,125"])]
    teacher.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = "en"
    made.edit(2, text="C")
    assert made.questions == [("A", ["1.125"]), ("C", ["1,125"])]
    assert stored(teacher, made.id).questions[1].has_decimal_comma


@pytest.mark.parametrize(
    ("latex", "is_a_list"), [("0,5+1", False), ("(2,5)", True), ("1,2,3", True)]
)
def test_a_decimal_comma_in_a_formula_has_no_space_after_it(latex, is_a_list):
    assert ("<mo>,</mo>" in formula(latex)) == is_a_list
