"""The preview of a roster: what it shows, and reading the same upload in another way."""

import base64
import io
import random
from urllib.parse import urlencode

import pytest
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from app.classroom.formats.rosters import reading
from app.config import MAX_REQUEST
from app.files import uploads
from tests.support.classroom import Teacher
from tests.support.player import Page
from tests.support.speaking import _catalogs  # noqa: F401
from tests.support.tables import sample, workbook


def names(page):
    return page.fields("#roster-confirm")["names"][0].splitlines()


def rows(page):
    found = page.html.select("#roster-table tbody tr")
    return [[cell.get_text() for cell in row.select("th, td")] for row in found]


def preview_large(room, data):
    """Upload from memory, since the test client leaves a large request's temporary file open."""
    page = room.page
    fields = page.fields("#roster") | {"roster": FileStorage(io.BytesIO(data), "roster")}
    boundary, body = encode_multipart(fields)
    kind = f"multipart/form-data; boundary={boundary}"
    url = page.attribute("#roster", "action")
    return Page(room.teacher.client.post(url, data=body, content_type=kind))


@pytest.fixture
def choose(teacher):
    """Pick from the preview's menus by the start of a label, and update the names."""

    def send(page, keep=None, **labels):
        picked = {} if keep is None else {"keep": keep}
        for menu, label in labels.items():
            options = page.html.select(f"select[name={menu}] option")
            picked[menu] = next(each["value"] for each in options if each.text.startswith(label))
        return teacher.submit(page, "#roster-choices", **picked)

    return send


def test_a_clean_roster_is_shown_as_it_was_read_with_nothing_to_check(room):
    page = room.preview(b"ID,Last name,First name\n1,Ray,Al\n\n2,&ltWu,Bo")
    assert rows(page) == [
        ["1", "Headings", "ID", "Last name", "First name"],
        ["2", "Al Ray", "1", "Ray", "Al"],
        ["4", "Bo &ltWu", "2", "&ltWu", "Bo"],
    ]
    assert page.texts("th.used") == ["B used", "C used"]
    assert page.text("#used-columns") == "Columns used: C (First name), B (Last name)"
    assert page.texts(".notice, #left-out, details[open]") == []


def test_each_row_left_out_is_listed_with_its_reason_and_can_be_kept(room, choose):
    page = room.preview(b"Oak,\nName,Role\nAl Ray,student\nBo Wu,aide\n,student\nTotal,3")
    assert "4 rows were left out" in page.text("#read")
    assert page.texts("#left-out p") == [
        "Row 1: Oak It is above the headings.",
        "Row 4: Bo Wu The role is “aide”.",
        "Row 5: student The place for its name is empty.",
        "Row 6: Total It looks like a total or a note.",
    ]
    kept = choose(page, keep="4")
    assert names(kept) == names(choose(kept)) == ["Al Ray", "Bo Wu"]
    assert names(choose(kept, keep=[])) == ["Al Ray"]


@pytest.mark.parametrize(
    ("file", "looks_right", "expected"),
    [
        ("cp1250", "Łucja Wiśniak", ["Łucja Wiśniak", "Paweł Żółtek", "Jiří Černík"]),
        ("macroman", "Zoë Bérard", ["Zoë Bérard", "Iñigo Muñez"]),
        ("gbk", "姓名 班级 王小禾", ["王小禾", "李青川", "赵雨桐"]),
    ],
)
def test_a_file_that_is_not_unicode_says_so_and_offers_encodings(
    teacher, room, choose, file, looks_right, expected
):
    page = room.preview(sample(f"rosters/encoding-{file}.csv"))
    assert "not Unicode" in page.text("#not-unicode")
    assert "heading" not in (page.text("#error") or "")
    page = choose(page, encoding=looks_right)
    assert names(page) == expected
    teacher.submit(page, "#roster-confirm")
    assert sorted(room.names) == sorted(expected)


def test_under_unknown_headings_the_teacher_chooses_the_columns(room, choose):
    page = room.preview(sample("rosters/header-nl.csv"))
    assert "None of the headings in row 1 was recognized" in page.text("#error")
    page = choose(page, first="A: Voornaam", middle="B: Tussenvoegsel", last="C: Achternaam")
    assert names(page) == ["Femke van Dalen", "Joris Bakkum", "Sanne de Wolde", "Ties Molen"]


def test_the_teacher_chooses_the_row_of_headings_or_none(room, choose):
    page = room.preview("이름\n김민준\n이서연".encode())
    assert "No heading was recognized" in page.text(".notice")
    page = choose(page, heading="Row 1")
    assert (names(page), page.texts(".notice")) == (["김민준", "이서연"], [])
    page = choose(room.preview(pasted="Al Ray,absent\nBo Wu,7"), heading="No row")
    assert names(page) == ["Al Ray", "Bo Wu"]


def test_a_choice_is_kept_while_others_are_made(room, choose):
    page = room.preview("Nazwisko;Imię\nWiśniak;Łucja\nŻółtek;Paweł".encode("cp1250"))
    page = choose(choose(page, first="B", last="A"), encoding="Imię Wiśniak")
    assert names(choose(page, heading="Row 1")) == ["Łucja Wiśniak", "Paweł Żółtek"]


def test_another_sheet_is_read_by_its_own_headings(room, choose):
    data = workbook(
        Notes=[["Trip"], ["Lunch"]],
        Oak=[["ID", "Name"], [1, "Al Ray"]],
        Elm=[["Elm"], ["Surname", "ID", "Forename"], ["Wu", 2, "Bo"]],
    )
    page = room.preview(data)
    assert (names(page), "“Oak”" in page.text(".notice")) == (["Al Ray"], True)
    assert names(choose(choose(page, first="A"), sheet="Elm")) == ["Bo Wu"]


def test_pairs_of_names_can_be_read_as_two_students_each(room, choose):
    page = choose(room.preview(pasted="Al Ray, Bo Wu\nCy Park, Di Roy"), delimiter="Commas")
    assert names(choose(page, first="Every cell")) == ["Al Ray", "Bo Wu", "Cy Park", "Di Roy"]


def test_a_choice_that_gives_no_names_can_be_taken_back(room, choose):
    page = choose(room.preview(pasted="Name,ID\nAl Ray,1"), first="B")
    assert (page.status, page.texts("#roster-confirm")) == (422, [])
    assert names(choose(page, first="A")) == ["Al Ray"]


@pytest.mark.slow
def test_another_server_can_read_the_upload_again(room, make_app):
    page = room.preview(sample("workbooks/class.xls"))
    client = make_app().test_client()
    name = client.application.config["SESSION_COOKIE_NAME"]
    client.set_cookie(name, room.teacher.client.get_cookie(name).value)
    again = Teacher(client).submit(page, "#roster-choices", last="")
    assert names(again) == ["Zoë", "Łucja", "Mara"]


@pytest.mark.parametrize(
    "field", [{"upload": "x"}, {"first": "9"}, {"heading": "x"}, {"delimiter": "\0"}], ids=str
)
def test_a_form_that_the_preview_did_not_make_is_refused(teacher, room, field):
    page = teacher.submit(room.preview(pasted="Al"), "#roster-choices", **field)
    assert (page.status, "out of date" in page.text("#error")) == (422, True)


@pytest.mark.slow
def test_the_largest_class_in_the_largest_file_can_be_read_again(room, choose):
    rng = random.Random(1)
    lines = [",".join(["Name", *(f"Field {n}" for n in range(28)), "Nickname"])]
    for n in range(1000):
        fields = [rng.randbytes(17).hex() for _ in range(28)]
        lines.append(",".join([f"Student {n}", *fields, f"Pupil {n}"]))
    data = "\n".join(lines).encode()
    assert 0.95 * MAX_REQUEST < len(data) < MAX_REQUEST
    page = preview_large(room, data)
    assert len(urlencode(page.fields("#roster-choices"), doseq=True)) < MAX_REQUEST
    assert names(choose(page, first="AD")) == [f"Pupil {n}" for n in range(1000)]


def test_a_file_that_is_too_large_to_send_back_says_so_and_can_still_be_added(room):
    rng = random.Random(1)
    lines = [b"Student %d,%s" % (n, base64.b64encode(rng.randbytes(77_500))) for n in range(10)]
    page = preview_large(room, b"\n".join([b"Name,Photo", *lines]))
    assert "too large" in page.text("#too-large")
    assert names(page) == [f"Student {n}" for n in range(10)]


def test_a_hidden_row_is_left_out_until_it_is_kept(room, choose):
    page = room.preview(workbook(A=[["Name"], ["Al Ray"], ["Bo Li"], ["Cy Oh"]], hidden=[3]))
    assert names(page) == ["Al Ray", "Cy Oh"]
    assert page.texts("#left-out p") == [
        "Row 3: Bo Li It is hidden or filtered out in the workbook."
    ]
    assert names(choose(page, keep=["3"])) == ["Al Ray", "Bo Li", "Cy Oh"]


def test_a_number_in_a_name_is_read_as_its_cell_shows_it(room):
    rows = [["First name", "Last name"], ["Seat", (7, "000")]]
    assert names(room.preview(workbook(A=rows))) == ["Seat 007"]


def test_names_are_said_to_be_added_only_if_one_was(room):
    assert room.add("Al Ray").text("#done") == "The names were added."
    assert "none was added" in room.add("al ray").text("#done")


@pytest.mark.parametrize(
    "text",
    [
        "Score,Student\n10.00,Points Possible\n9,Al Ray",
        "Username （USERNAME）,Full name （FULL_NAME）\naray,Al Ray",
        "Username (Username),Full Name (Full Name)\naray,Al Ray",
    ],
)
def test_an_export_is_understood_with_its_columns_moved_or_its_headings_retyped(text):
    assert reading.read(uploads.from_paste(text)).names == ["Al Ray"]
