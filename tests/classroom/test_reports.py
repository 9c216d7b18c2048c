import io

import openpyxl
import pytest

pytestmark = pytest.mark.both_databases

AWKWARD = ["11-12", "<b>Al</b>", "=1+1", "@SUM(A1)", "a;=1+1"]


@pytest.fixture
def term(clock, room, join):
    """Math Contest 1 on March 1, and Hot or Cold on March 2."""
    ann, bo, _ = map(join, ["Ann", "Bo", "Cy"])
    quiz = room.open("math-contest", number=1)
    ann.start_activity(quiz).answer(-3, 33, 6, 19)
    bo.start_activity(quiz).answer(3, 16, 3, 41)
    clock(days=1)
    ann.start_activity(room.open("hot-cold", number=1)).answer(17)
    return quiz


def sheet(teacher, page):
    data = teacher.client.get(page.attribute("[id$=-xlsx]", "href")).data
    return openpyxl.load_workbook(io.BytesIO(data)).active


def test_an_activitys_report(term):
    report = term.report
    assert term.marks() == {"Ann": "75", "Bo": "50", "Cy": ""}
    assert report.texts(".stats dd") == ["63", "2 of 3", "1"]
    assert report.texts("#needs-help li") == ["Bo Mark of 50"]
    assert report.texts("#skills tbody tr") == [
        "Math Contest: Square root 1 of 2 50%",
        "Math Contest: Subtract 1 of 2 50%",
        "Math Contest: Add 3 of 4 75%",
    ]
    assert report.texts(".result:first-of-type td") == [
        *("2 - 5 =", "-3", "Right"),
        *("17 + 16 =", "33", "Right"),
        *("Square Root of 28 =", "6", "Wrong The root rounded up"),
        *("17 + 2 =", "19", "Right"),
    ]


def test_the_most_missed_questions_are_listed_with_their_answers(term, join):
    for name, typed in {"Di": "3", "Ed": "7"}.items():
        join(name).start_activity(term).answer(typed)
    assert term.report.texts("#missed p") == [
        "2 - 5 =Missed 3 of 4 times. They said 3 (2 times); 7 Right: -3",
        "Square Root of 28 =Missed 1 of 1 time. They said 6 Right: 5",
        "35 + 5 =Missed 1 of 1 time. They said 41 Right: 40",
    ]


def test_a_students_report_holds_their_work_alone(term, room):
    report = room.report_on("Bo")
    assert report.texts("#marks summary") == [
        "Hot or Cold, Mar 2 Not started",
        "50 Math Contest, Mar 1 Range 4 to 40",
    ]
    assert report.texts(".answers td:nth-child(2)") == ["3", "16", "3", "41"]
    assert report.text("#needs-help p") == "Average of 50"


def test_the_gradebook_leaves_blank_what_was_not_attempted(term, teacher, room):
    heading = ["Student", "Math Contest (2027-03-01)", "Hot or Cold (2027-03-02)", "Average"]
    rows = [["Ann", 75, 100, 88], ["Bo", 50, None, 50], ["Cy", None, None, None]]
    texts = [["" if cell is None else str(cell) for cell in row] for row in rows]
    assert room.marks() == [heading, *texts]
    assert list(map(list, sheet(teacher, room.page).values)) == [heading, *rows]
    assert teacher.follow(room.page, "#gradebook").texts("#marks tbody :is(th, td)") == [
        cell for row in texts for cell in row
    ]


@pytest.mark.slow
def test_the_dates_choose_the_columns_of_the_page_and_its_downloads(term, teacher, room):
    book = teacher.follow(room.page, "#gradebook")
    page = teacher.submit(book, "#dates", first="2027-03-02", last="2027-03-02")
    assert page.texts("#marks thead a") == ["Hot or Cold"]
    assert list(sheet(teacher, page).values)[1] == ("Ann", 100, 100)
    for dates in ({"first": "soon"}, {"first": "2027-03-02", "last": "2027-03-01"}):
        refused = teacher.submit(book, "#dates", **dates)
        download = teacher.open(refused.url.replace("?", ".csv?"))
        assert (refused.status, download.status) == (422, 422)


def test_work_still_under_way_does_not_make_a_student_need_help(teacher, room, join, peek):
    activity = room.open("factors")
    peek.answer(join("Ann").start_activity(activity), "+")
    book = teacher.follow(room.page, "#gradebook")
    assert (book.texts("#needs-help li"), book.texts("#marks td")) == ([], ["20*", "20"])
    activity.press("close")
    assert teacher.follow(room.page, "#gradebook").texts("#needs-help li") == ["Ann Average of 20"]


def test_two_activities_of_one_day_get_different_headings(room):
    for _ in range(2):
        room.open("pi")
    assert len(set(room.marks()[0])) == 4


def test_what_was_typed_stays_text_in_pages_spreadsheets_and_file_names(teacher, room, join):
    room.change(name='../"Zoë"; <i>3</i>')
    activity = room.open("math-contest", title="=2+2")
    for name in AWKWARD:
        assert join(name).name == name
    assert room.names == list(activity.marks()) == activity.board.texts(".seats bdi") == AWKWARD
    cells = [*sheet(teacher, room.page)["A"][1:], sheet(teacher, room.page)["B1"]]
    assert [cell.value for cell in cells[:-1]] == AWKWARD
    assert {cell.data_type for cell in cells} == {"s"}
    rows = room.marks()
    assert [row[0] for row in rows[1:]] == ["11-12", "<b>Al</b>", "'=1+1", "'@SUM(A1)", "a;'=1+1"]
    assert rows[0][1].startswith("'=2+2")
    download = teacher.client.get(room.page.attribute("#results-csv", "href"))
    assert download.data.startswith(b"\xef\xbb\xbf")
    assert 'filename="Zoe i 3 i marks.csv"' in download.headers["Content-Disposition"]


def test_named_mistakes_are_counted_for_the_class_and_for_each_student(room, join):
    activity = room.open("math-contest", number=1)
    for name, answers in {"Ann": [3, 16, 4], "Bo": [3, 99], "Cy": [-3]}.items():
        join(name).start_activity(activity).answer(*answers)
    report = activity.report
    assert report.texts(".mistake-name") == ["The subtraction reversed", "The root rounded up"]
    assert report.texts(".times") == ["2 times, by 2 students", "1 time, by 1 student"]
    assert report.texts("#mistakes bdi") == ["Ann", "Bo", "Ann"]
    assert room.report_on("Bo").texts(".mistake-name") == ["Math Contest: The subtraction reversed"]
