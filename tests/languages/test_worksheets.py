"""A worksheet prints in any language and number style, with the same numbers."""

import re

from tests.classroom.test_worksheets import make


def numbers_in(texts):
    return re.findall(r"\d+(?:[.,]\d+)?", " ".join(texts))


def test_a_sheet_and_its_key_have_the_same_numbers_in_another_language_and_style(teacher):
    english = make(teacher, "decimals", number=7)
    spanish = make(teacher, "decimals", number=7, lang="es", numbers="comma")
    keys = [teacher.follow(each, "#key") for each in (english, spanish)]
    for (usual, other), part in [((english, spanish), ".ask"), (keys, ".key li")]:
        with_points = numbers_in(usual.texts(part))
        assert any("." in each for each in with_points)
        assert numbers_in(other.texts(part)) == [each.replace(".", ",") for each in with_points]
        assert other.attribute(".printed > table", "lang") == "es"
        assert other.attribute("html", "lang") == "en"
    assert spanish.texts(".ask")[-1].startswith("Calcula")
    assert (spanish.text("h1"), spanish.text(".sheet h2")) == ("Decimals: worksheets", "Decimales")
    again = teacher.follow(spanish, "a.up").fields("#worksheet")
    assert (again["lang"], again["numbers"]) == (["es"], ["comma"])


def test_a_sheet_starts_in_the_teachers_own_language_and_style(teacher):
    teacher.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = "fr-FR"
    sheets = make(teacher, "decimals", level="2")
    assert sheets.attribute(".sheet", "lang") == "fr"
    assert re.fullmatch(r"Calcule \d+,\d+ . \d+,\d+", sheets.texts(".ask")[0])


def test_a_language_that_is_not_offered_gets_a_sentence(teacher):
    page = teacher.open("/teacher/worksheets/decimals/sheets?lang=xx")
    assert (page.status, page.text("#error")) == (422, "Choose from the options shown.")
