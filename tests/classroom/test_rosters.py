import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.classroom.formats.rosters import reading
from app.classroom.formats.rosters.notes import notes_on
from app.engine.errors import BadInput
from app.files import uploads
from tests.support.speaking import _catalogs  # noqa: F401
from tests.support.tables import sample, workbook

FIVE = ["Zoë Müller", "José O'Neil", "Sam Lee", "Sam Lee (2)", "Anne-Marie Dupont"]
TWO = ["Mara Quill", "Tobin Ashgrove"]
PAIRS = [name.split()[:2] for name in FIVE]


def listed(head, row, end="\n", tail=""):
    rows = (row.format(first=first, last=last, n=n) for n, (first, last) in enumerate(PAIRS, 100))
    return head.replace("\n", end) + end.join(rows) + end + tail


def from_file(data):
    return reading.read(uploads.from_file(data))


def from_text(text):
    return reading.read(uploads.from_paste(text))


SAVED = {
    "excel-semicolon-1252": listed(
        "First Name;Last Name;Email\n", "{first};{last};s{n}@example.org", "\r\n"
    ).encode("cp1252"),
    "excel-utf8-bom": listed("Name,Grade\n", "{first} {last},7", "\r\n").encode("utf-8-sig"),
    "last-comma-first": listed("Student,ID\n", '"{last}, {first}",{n}').encode(),
    "plain": listed("", "{first} {last}").encode(),
    "title-and-gaps": listed(
        "Period 3 Math,,\n,,\nStudent ID,LAST NAME,first name\n", "{n},{last},{first}\n,,"
    ).encode(),
    "xlsx": workbook(
        Notes=[["Week", 1], ["Tests", 2]],
        Class=[
            ["Period 3"],
            [],
            [None, "ID", "Surname", "Name"],
            *([None, 1, b, a] for a, b in PAIRS),
        ],
    ),
}


@pytest.mark.parametrize("kind", SAVED)
def test_a_roster_as_it_is_often_saved(kind):
    assert from_file(SAVED[kind]).names == FIVE


def test_a_roster_is_previewed_and_then_added(teacher, room):
    preview = room.preview(SAVED["excel-semicolon-1252"])
    assert preview.fields("#roster-confirm")["names"] == ["\n".join(FIVE)]
    assert room.names == []
    for _ in range(2):
        teacher.submit(preview, "#roster-confirm")
        assert room.names == sorted(FIVE)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("separator", ",;\t")
def test_any_encoding_line_end_and_separator(encoding, end, separator):
    text = listed("Class list\n\nFirst,Last,Grade\n", "{first},{last},7", end, end)
    assert from_file(text.replace(",", separator).encode(encoding)).names == FIVE


@pytest.mark.parametrize(
    ("head", "row", "tail"),
    [
        ("", "{last}, {first}", ""),
        ("Name\n", "{last}, {first}", ""),
        ("Last name, First name\n", "{last}, {first}", ""),
        ("First, Last\n", "{first}, {last}", ""),
        ("", "{first}, {last}, {n}", ""),
        ("", "{first},{last}", ""),
        ("", "{n}\t{first}\t{last}\tF", ""),
        ("", "{n},{first} {last},s{n}@example.org", ""),
        ("", '"{last}, {first}",7', ""),
        ("", "{n}. {first} {last}", ""),
        ("", "•\u00a0{first}  {last}\n", ""),
        ("Period 3 Math\n\n", "{first} {last}", "\nTotal: 5"),
        ("Room 12,,\n", "{n},{first},{last}", ""),
        ("Students\nName\n", "{first} {last}", ""),
        ("Students\n\nName,Grade\n", "{first} {last},7", "Name,Grade"),
        ("sep=;\nStudent Name;Class\n", "{last}, {first};7b", ""),
        ("Teacher Name,Student Name,Parent Name\n", "Al Ray,{first} {last},Jo Ray", ""),
        ("Username,Middle Name,first_name,last_name\n", "u{n},Q,{first},{last}", ""),
        ("Legal Surname,Preferred Forename,Reg\n", "{last},{first},7B", "Males: 3 Females: 2"),
        ("Stu Last Name,Stu First Name\n", "{last},{first}", ""),
        ("Last Name,First Name\nDate,\nPoints,\nClass average,\n", "{last},{first}", ""),
        ("role,givenName,familyName\nteacher,Al,Ray\n", "student,{first},{last}", ""),
        ("Name;Vorname\n", "{last};{first}", ""),
        ("Student,ID\n    Points Possible,\n", '"{last}, {first}",{n}', ""),
        ("```\n| Name | Grade |\n|---|---|\n", "| {first} {last} | 7 |", "```"),
    ],
)
def test_other_ordinary_spellings(head, row, tail):
    assert from_text(listed(head, row, tail=tail)).names == FIVE


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ann", ["Ann"]),
        ("Ann,Lee\nJo,Child\nAl,Last", ["Ann Lee", "Jo Child", "Al Last"]),
        ("Al\nAl (2)\nAl\nAl", ["Al", "Al (2)", "Al (3)", "Al (4)"]),
        ("Lee, Sam\nRay, Al, Jr.\n李明\nBo Wu", ["Sam Lee", "Al Ray Jr.", "李明", "Bo Wu"]),
        ("Al Ray <a@example.org>; Bo <b@example.org>; Cy <c@example.org>", ["Al Ray", "Bo", "Cy"]),
        ("Ann, Bo, Cy", ["Ann", "Bo", "Cy"]),
        ("Student 11\nStudent 12", ["Student 11", "Student 12"]),
        ('Name\n"Ray, Al, Jr."\n"Al Ray, III"', ["Al Ray Jr.", "Al Ray, III"]),
        ("Name\n=1+1\n<b>Al</b>\n11-12", ["=1+1", "<b>Al</b>", "11-12"]),
        ("李小龙\nСаша Ли", ["李小龙", "Саша Ли"]),
    ],
)
def test_unusual_names(text, names):
    assert from_text(text).names == names


@pytest.mark.parametrize("between", [", ", ",", "\t", "; "])
def test_names_that_run_along_the_lines_are_all_read(between):
    text = "Ada Lee, Ben Cho, Cy Park, Dee Roy,\nEve Fox, Flo Gray, Gus Hill"
    names = ["Ada Lee", "Ben Cho", "Cy Park", "Dee Roy", "Eve Fox", "Flo Gray", "Gus Hill"]
    assert from_text(text.replace(", ", between).replace(",\n", f"{between}\n")).names == names


@pytest.mark.parametrize(
    ("file", "names", "left_out"),
    [
        ("header-kolibri.csv", ["Mara Quill", "Tobin Ashgrove", "Wren Halloway"], []),
        ("teams.csv", TWO, [1, 2, 3, 4, 6, 8, 12, 13, 14, 15, 16]),
        ("roles-staff.csv", TWO, [3, 4]),
        ("roles-guardian.csv", TWO, [3, 4]),
        ("canvas-test-student.csv", TWO, [2, 5]),
        ("surname.csv", ["Basil Count", "Mika Date", "Ella Page", "Mara Quill"], []),
        ("header-zh.csv", ["王小禾", "李青川", "赵雨桐"], []),
    ],
)
def test_a_school_systems_export_gives_only_its_students(file, names, left_out):
    roster = from_file(sample(f"rosters/{file}"))
    assert roster.names == names
    assert [entry.row.number for entry in roster.entries if not entry.is_used] == left_out


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Count, Basil\nDate, Mika\nTotal, Jo", ["Basil Count", "Mika Date", "Jo Total"]),
        ("Count,Basil\nPoints,Mika\nTotal,2", ["Count Basil", "Points Mika"]),
        ("Name\nCount Basil\nAverage age\nCount of boys\nCount: 2", ["Count Basil"]),
        ("Al Ray,,Pat Ray\nBo Wu,Needs glasses,Jo Wu", ["Al Ray", "Bo Wu"]),
        ("ID,Name\n#A1,Al Ray\nTotal,1 student", ["Al Ray"]),
        ("Al Ray,Student\nBo Wu,Student\nCy Park,Student", ["Al Ray", "Bo Wu", "Cy Park"]),
        ("Name,User type\nAl,LEARNER\nBo,CLASS_COACH\nCy,Co-teacher\nDi,TA", ["Al"]),
        ("Name,Roles\nAl,StudentEnrollment\nBo,TeacherEnrollment\nCy,Parent", ["Al"]),
        ("Oak\nName,Quiz 1\nAl,1\n\nElm\nName,Quiz 2\nBo,2", ["Al", "Bo"]),
        ("First Name [Required],Last Name [Required]\nAl,Ray", ["Al Ray"]),
        ("Name\n\x1b[32mAl Ray\x1b[0m\n\x1b[1;31mBo\x1b[m", ["Al Ray", "Bo"]),
        ("Name\nAl\n" + "This list is for the use of staff only. " * 2, ["Al"]),
    ],
)
def test_students_are_told_from_totals_staff_and_headings(text, names):
    assert from_text(text).names == names


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Ray,Al\nLee,Bo", "Columns A and B were read as first name and last name"),
        ("Naam\nAl Ray\nBo Wu", "No heading was recognized, so “Naam” was read as"),
        ("Al Ray, Bo Wu", "turned around"),
        ("Al Ray, Bo Wu\nCy Park, Di Roy", "Check that each is one student: “Al Ray, Bo Wu”"),
        ("Al Ray\tBo Wu\nCy Park\tDi Roy", "Only column A was read"),
        ("Al Ray\nBo Wu\tCy Park\nDi Roy", "Only column A was read"),
        ("Al, Bo, Cy, Di,\nEd, Flo, Gus", "Columns A and B were read"),
        ("Al Ray, Bo Wu, Cy Park\nDi Roy", "Every cell was read"),
        ("Name\nAl Ray, Bo Wu, Cy Park", "were not read: “Bo Wu”, “Cy Park”"),
        ("Name,Grade\nAl Ray,7\nWu, Bo,8", "were not read: “8”"),
        ('Name\n"Al Ray, Bo Wu, Cy Park"', "may not be one student's name"),
        ("Name\nAl Ray\nPeriod 4\nBo Wu", "name each: “Period 4”"),
        ("Name,,Name\nAl Ray,,Bo Wu", "Several columns have the same heading"),
        ("Roepnaam,Surname\nAl,Ray", "Only column B was read"),
        ("First,Last\nAl,Ray\nBo,", "lack a first or a last name: “Bo”"),
        ("Name,Role\nAl Ray,Student\nBo Wu,Nurse", "as students too: “Nurse”"),
        ('Name,Note\nAl Ray,"tall\nBo Wu,5 feet 2"\nCy Park,', "stray quotation mark"),
        ("Al\nal", "same name got a number"),
        ("Name\nZoÃ«", "look damaged"),
        ("Name\n?ucja", "look damaged"),
    ],
)
def test_whatever_was_guessed_or_looks_odd_is_pointed_out(text, words):
    assert words in " ".join(str(note.sentence) for note in notes_on(from_text(text)))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"Name,Grade\n", "no names under"),
        (b"1,2\n3,4\n", "No names were found"),
        (b"Product,Price\nApple,3\nPear,4\n", "None of the headings"),
        (b"It is my lady, O, it is my love!\nO, that she knew she were!\n", "names"),
        (b"But, soft! what light through yonder window breaks? It is the east", "No names"),
        (b'{"name": "Al"}', "names"),
        (b'Name\n"Al\nBo\n', "never closed"),
        (b"Name\n" + b"x" * 61, "Every row was left out"),
        (b"x" * 200_000, "too long"),
        (b"Name\n" + b"Al\n" * 1001, "1,000 students"),
        (b"Al\n" * 3000, "2,000 rows"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_table_that_is_not_a_roster_names_the_cause(data, cause):
    assert cause in str(from_file(data).refusal)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b'Name\n"Al\nBo\n', "never closed"),
        (sample("rosters/html-table.xls"), "a web page"),
        (workbook(Empty=[]), "empty"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_not_a_roster_names_the_cause_and_changes_nothing(room, data, cause):
    page = room.preview(data)
    assert (page.status, room.names) == (422, [])
    assert cause in page.text("#error")
    assert page.texts("#roster-confirm") == []


def test_pasted_text_that_is_refused_stays_in_its_box(room):
    assert room.preview(pasted="1\n2").fields("#roster")["pasted"] == ["1\n2"]
    assert "Choose a file or paste" in room.preview().text("#error")


def test_a_roster_keeps_the_students_who_have_joined(teacher, room, join, newcomer):
    zoe = join("zoë müller")
    preview = room.preview(SAVED["plain"])
    assert "Zoë Müller" in preview.text("#known")
    teacher.submit(preview, "#roster-confirm")
    assert (len(room.names), zoe.name) == (5, "zoë müller")
    assert newcomer().join(room.code, "Late Arrival").url == "/class"


def test_names_past_a_limit_are_kept_in_the_preview_and_none_is_added(room):
    room.add("Ann")
    for names, cause in [(["Bo", "x" * 61], "Line 2"), (map(str, range(1000)), "1,000 students")]:
        page = room.add(*names)
        assert cause in page.text("#error")
        assert page.text("#names")
    assert room.names == ["Ann"]


@pytest.mark.parametrize("box", ["", " \r\n\t\r\n", "\u200b"])
def test_an_emptied_box_is_refused_and_leaves_the_class_open(room, newcomer, box):
    page = room.add(box)
    assert (page.status, page.text("#done")) == (422, None)
    assert "name" in page.text("#error")
    assert newcomer().join(room.code, "Ann").url == "/class"


@pytest.mark.slow
@given(st.binary(max_size=60) | st.text('Name first,;\t"\n\r|é1 sep=', max_size=60).map(str.encode))
def test_anything_gives_names_or_a_sentence(data):
    try:
        roster = from_file(data)
        result = str(roster.refusal) or roster.names
        assert all(note.sentence for note in notes_on(roster))
    except BadInput as refusal:
        result = str(refusal)
    assert (
        result.endswith((".", "”"))
        if isinstance(result, str)
        else result and all(0 < len(n) <= 60 for n in result)
    )
