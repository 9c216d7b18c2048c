"""The preview asks where it would have to guess, and lets the teacher put anything right."""

import pytest

from tests.support.importing import brought, read, stored, summary
from tests.support.sets import Set, listed, picture, preview
from tests.support.tables import workbook

FORM = ".set-preview"
LETTERED = "Question,A,B,C,D,Answer,Explanation\n"
OWN_FIRST = "Question,Correct Answer,Option 2,Option 3,Option 4\n"


@pytest.fixture
def edit(teacher):
    """Open an item of a preview, type in it, and press one of its buttons."""

    def send(page, place, do="keep", **typed):
        return teacher.press(teacher.press(page, FORM, "mend", place), FORM, "do", do, **typed)

    return send


@pytest.fixture
def save(teacher):
    def send(page):
        return stored(teacher, Set(teacher, teacher.submit(page, "#set-confirm").url).id).questions

    return send


@pytest.mark.parametrize(
    ("text", "meanings"),
    [
        (LETTERED + "8/4?,4,3,2,1,2,x", {"number": "3", "text": "2"}),
        (LETTERED + "8/4?,4.0,3.0,2.0,1.0,2,x", {"number": "3.0", "text": "2.0"}),
        (LETTERED + "Vowel?,c,a,t,s,a", {"letter": "c", "text": "a"}),
        ("Question,A,B,C,Time,Answer\n8/4?,4,3,2,20,2", {"number": "3", "text": "2"}),
        (
            LETTERED + "8/4?,4,3,2,1,2\nRed?,No,Yes,,,2\nBlue?,No,Yes,,,Yes",
            {"number": "3", "text": "2"},
        ),
        (
            "Question,A,B,C,Correct index\nPeru?,Rome,Lima,Oslo,1",
            {"number": "Rome", "from-zero": "Lima"},
        ),
        ("Question,Answer,Option 1,Option 2\n1+1?,2,3,5", {"number": "5", "own": "2"}),
        (LETTERED + "$4/2?,$3,$1,$2,$4,2\n$6/2?,$3,$1,$2,$4,3", {"number": "$1", "text": "$2"}),
        (LETTERED + "Half?,3 cm²,1 cm²,2 cm²,,2", {"number": "1 cm²", "text": "2 cm²"}),
        (LETTERED + "2x=4,x = 3,x = -2,x = 2,,2", {"number": "x = -2", "text": "x = 2"}),
        (LETTERED + "8/4?,three,one,two,,2", {"number": "one", "text": "two"}),
        (LETTERED + "Which?,Point B,Point A,,,A", {"letter": "Point B", "text": "Point A"}),
        (OWN_FIRST + "Legs?,2,four,six,eight", {"number": "four", "own": "2"}),
        (OWN_FIRST + "Legs?,2,a,b,c\nFrance?,Paris,Rome,Bern,Oslo", {"own": "2", "number": "a"}),
        ("Question,Answer,A,B\nLegs?,2,4 legs,6 legs", {"number": "6 legs", "own": "2"}),
        ("2+2?,4,3,5,2", {"number": "3", "first": "4"}),
        ("1,8/4?,4,3,2,1,20,2", {"number": "3", "text": "2"}),
    ],
)
def test_a_key_that_reads_two_ways_waits_for_the_teacher(text, meanings):
    reading = read(text)
    assert reading.waiting[0].place in {"Row 1", "Row 2"}
    assert list(reading.doubt.readings) == list(meanings)
    for way, right in meanings.items():
        assert brought(text, way=way)[0].right_answers == [right]


def test_a_key_that_reads_two_ways_is_not_saved_until_the_teacher_says(teacher):
    text, meanings = OWN_FIRST + "Legs?,2,four,six,eight", {"number": "four", "own": "2"}
    page = teacher.submit(preview(teacher, text), "#set-confirm")
    assert teacher.open("/teacher/sets/").texts("#sets a") == ["Sample: space"]
    assert "First say what the right answers" in page.text("#error")
    assert page.texts("#waiting b") == ["Row 2:"]
    assert [box["value"] for box in page.html.select("[name=way]")] == list(meanings)
    assert page.html.select("[name=way][checked]") == []
    for way, right in meanings.items():
        answered = teacher.submit(page, "#set-confirm", way=way)
        saved = teacher.submit(answered, "#set-confirm")
        assert listed(answered)[0][1] == listed(saved)[0][1] == [right]
        assert saved.text("#done") == "The set is saved."


@pytest.mark.parametrize(
    ("text", "right"),
    [
        (LETTERED + "8/4?,4,3,2,1,2\nPeru?,Rome,Lima,,,Lima", ["2", "Lima"]),
        (LETTERED + "12/4?,4,3,2,1,2\nPeru?,Rome,Lima,,,2", ["3", "Lima"]),
        (LETTERED + "Italy?,Rome,Lima,,,0\nPeru?,Rome,Lima,,,1", ["Rome", "Lima"]),
        (LETTERED + "Peru?,Rome,Lima,,,B) Lima", ["Lima"]),
        (LETTERED + "$4/2?,$3,$1,$2,,2\n$20/2?,$5,$10,,,10", ["$2", "$10"]),
        ("Question,Answer,A,B\nPeru?,2,Rome,Lima\nHalf?,1,5 cm,6 cm", ["Lima", "5 cm"]),
        ("Question,A,B,C,Correct answer number\n12/4?,4,3,2,2", ["3"]),
        ("Question,Answer 1,Answer 2,Answer 3,Time limit,Correct answer\n12/4?,4,3,2,20,2", ["3"]),
        ("Question,Answer,Option 1,Option 2\n1+1?,2,3,5\n7+7?,14,15,16", ["2", "14"]),
    ],
)
def test_a_key_is_not_asked_about_if_its_column_or_its_heading_settles_it(text, right):
    assert [each.right_answers[0] for each in brought(text)] == right


def test_a_number_that_is_none_of_its_numbers_is_not_taken_for_a_place():
    reading = read(LETTERED + "A?,5,6,,,6\nB?,7,8,,,7\nSlip?,5,6,7,8,4")
    assert [each.text for each in reading.left_out] == ["Slip?"]


def test_a_table_that_is_read_by_its_shape_asks_about_its_columns(teacher, save):
    page = preview(teacher, "Peru?,South,Lima,Cusco\nItaly?,Europe,Rome,Milan")
    assert page.text("#how[open] summary") == "Are these the right columns?"
    assert page.texts(".roles [selected]") == ["Question", "Right answer", *["A wrong answer"] * 2]
    again = teacher.submit(page, "#set-confirm", column_1="", column_2="key")
    assert summary(save(again)) == {
        "Peru?": ("choice", {"=Lima", "Cusco"}),
        "Italy?": ("choice", {"=Rome", "Milan"}),
    }


def test_of_two_columns_that_could_be_the_key_neither_is_guessed(teacher):
    page = preview(teacher, "Peru?,Rome,Lima,Oslo,1,2\nItaly?,Rome,Lima,Oslo,3,1")
    assert (listed(page), page.text("#error")) == (
        [],
        "Choose the column that holds the right answer.",
    )
    again = teacher.submit(page, "#set-choices", column_5="key")
    assert listed(again) == [("Peru?", ["Lima"]), ("Italy?", ["Rome"])]


def test_the_first_of_some_options_is_not_taken_for_the_right_one_unasked(teacher):
    page = preview(teacher, "Question,Option A,Option B,Option C\nPeru?,Lima,Rome,Oslo")
    assert page.text("#error") == "Choose the column that holds the right answer."
    assert listed(teacher.submit(page, FORM, column_1="key")) == [("Peru?", ["Lima"])]


def test_another_row_of_headings_or_layout_sets_the_chosen_columns_aside(teacher):
    page = teacher.submit(preview(teacher, "x,y,z\na,b,c"), FORM, column_1="")
    assert page.texts(".roles [selected]") == ["Question", "Not used", "A wrong answer"]
    assert listed(teacher.submit(page, FORM, heading="1")) == [("a", ["b"])]
    page = teacher.submit(teacher.submit(page, FORM, layout="terms"), FORM, layout="table")
    assert listed(page) == [("x", ["y"]), ("a", ["b"])]


def test_columns_with_headings_can_be_chosen_too(teacher):
    page = preview(teacher, "Term,Definition,Also\ncolor,couleur,teinte")
    assert listed(teacher.submit(page, FORM, column_2="key")) == [("color", ["couleur", "teinte"])]


@pytest.mark.parametrize(
    "text", ['Question,A,B,C,Answer\nOdd?,1,2,3,"A,C"', "Odd?\nA) 1\nB) 2\nC) 3\nANSWER: A, C"]
)
def test_the_teacher_says_whether_several_right_choices_are_all_needed(teacher, save, text):
    page = preview(teacher, text)
    assert page.text("#how[open] #several [selected]") == "A student must tick all"
    assert save(teacher.submit(page, FORM, several="any"))[0].kind == "any"


def test_a_question_and_a_left_out_row_are_mended_and_keep_their_places(teacher, edit, save):
    page = preview(teacher, LETTERED + "One?,x,y,,,A\nTwo?,x,y,,,E,Since\nThree?,x,y,,,A")
    opened = teacher.press(page, FORM, "mend", "Row 3", title="Counting")
    assert opened.fields(FORM)["answers"][:2] == ["x", "y"]
    page = edit(teacher.press(opened, FORM, "do", "keep", right=["2"]), "Row 2", text="First?")
    assert (page.fields(FORM)["title"], page.html.select("#left-out")) == (["Counting"], [])
    assert [(each.text, each.right_answers, each.explanation) for each in save(page)] == [
        ("First?", ["x"], ""),
        ("Two?", ["y"], "Since"),
        ("Three?", ["x"], ""),
    ]


def test_a_mend_that_is_refused_keeps_what_was_typed(teacher, edit):
    page = edit(preview(teacher, "Describe it.{}"), "Line 1", text="Name it.")
    assert (page.status, page.text("#error")) == (422, "It has no right answer.")
    page = teacher.press(page, FORM, "do", "keep", answers=["Rex"])
    assert listed(page) == [("Name it.", ["Rex"])]


def test_a_question_can_be_left_out_and_brought_back_and_an_edit_cancelled(teacher, edit):
    page = edit(preview(teacher, "a\tb\nc\td"), "Line 1", "leave-out")
    page = edit(page, "Line 2", "cancel", text="Changed")
    assert (listed(page), page.texts("#left-out small")) == ([("c", ["d"])], ["You left it out."])
    assert listed(edit(page, "Line 1")) == [("a", ["b"]), ("c", ["d"])]


def test_a_mend_outlasts_opening_another_and_reading_again_but_stays_on_its_sheet(teacher):
    page = preview(teacher, workbook(A=[["a", "b"], ["c", "d"]], B=[["e", "f"]]))
    page = teacher.press(page, FORM, "mend", "Row 1")
    page = teacher.press(page, FORM, "mend", "Row 2", text="Mended")
    other = teacher.press(page, FORM, "do", "cancel", sheet="1")
    assert listed(other) == [("e", ["f"])]
    assert listed(teacher.submit(other, FORM, sheet="0")) == [("Mended", ["b"]), ("c", ["d"])]


def test_a_key_in_doubt_can_be_settled_in_its_own_question(teacher, edit, save):
    page = edit(preview(teacher, LETTERED + "8/4?,4,3,2,1,2,x"), "Row 2", right=["3"])
    assert save(page)[0].right_answers == ["2"]


def test_a_mended_question_keeps_its_picture(teacher, edit, save):
    made = Set.new(teacher)
    made.add("Which?", "a", "b", file=picture(), picture_description="Teal")
    [found] = save(edit(preview(teacher, made.download("#set-file")), "Question 1", text="What?"))
    assert (found.text, found.picture_description) == ("What?", "Teal")


@pytest.mark.parametrize(
    ("choices", "key", "meant"),
    [
        ([r"\(3\)", r"\(1\)", r"\(2\)"], 2, r"\(2\)"),
        ([(n, '"$"0.00') for n in (3, 1, 2)], 2, "$2.00"),
        ([(n, "0%") for n in (0.25, 0.5, 1)], 1, "100%"),
    ],
)
def test_a_key_may_be_the_value_of_a_formatted_choice(choices, key, meant):
    rows = [["Question", "A", "B", "C", "Answer"], ["Which?", *choices, key]]
    reading = read(workbook(S=rows), way="text")
    assert reading.doubt.row.number == 2
    assert reading.found[0].question.right_answers == [meant]


def test_an_edited_card_is_turned_with_the_others_or_says_that_it_was_not(teacher, edit):
    page = edit(preview(teacher, "dog\tpero\ncat\tgato"), "Line 1", answers=["perro"])
    turned = teacher.submit(page, FORM, side="second")
    assert listed(turned) == [("perro", ["dog"]), ("gato", ["cat"])]
    assert listed(teacher.submit(turned, FORM, side="first")) == listed(page)
    assert "You edited this" in teacher.submit(page, FORM, answering="picked").text("#q-1 .note")


def test_quoted_code_is_not_taken_for_a_stray_quotation_mark():
    reading = read('Question,Answer\n"Prints?\n```\nprint(1, 2)\n```",1 2')
    assert (len(reading.found), reading.notes) == (1, [])


@pytest.mark.parametrize(
    "text",
    [
        "Unit 3\n\n1. Bird?\na) Bat\n*b) Wren\n\n2. Explain.\n\n3. Tree?\n*a) Oak\nb) Cat",
        "Unit 3\n1. Bird?\na) Bat\n*b) Wren\n2. Explain.\n3. Tree?\n*a) Oak\nb) Cat",
        "Unit 3\n\n1. Bird?\na) Bat\n*b) Wren\n2. Explain.\nAnswer: a\n3. Tree?\n*a) Oak\nb) Cat",
        "Unit 3\n\nBird?\nA. Bat\nB. Wren\nANSWER: B\n\nExplain.\n\nTree?\nA. Oak\nB. x\nANSWER: A",
    ],
)
def test_a_title_and_an_open_question_in_a_typed_list_are_left_out(text):
    found = [(each.text, each.right_answers) for each in brought(text)]
    assert found == [("Bird?", ["Wren"]), ("Tree?", ["Oak"])]
    assert [each.text for each in read(text).left_out] == ["Unit 3", "Explain."]


@pytest.mark.parametrize(
    "text",
    [
        "1. Ann has a cat.\n\nWho has?",
        "1. Order these.\n1. egg\n2. hen",
        "Order these.\n\n1. egg\n2. hen",
        "Read this:\n\nWho has?",
        "Look.\n\n```\na = 1\n\nb = 2\n```\n\nWhat is b?",
    ],
)
def test_a_question_in_a_typed_list_keeps_its_passage_list_or_code(text):
    [found] = brought(text + "\n*a) x\nb) y")
    assert found.text.split() == text.removeprefix("1. ").split()
