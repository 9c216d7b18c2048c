"""Files that come out right with no choice changed, although no headings explain them."""

import datetime

import pytest

from app.engine.errors import BadInput
from tests.support.importing import brought, read, summary
from tests.support.sets import preview
from tests.support.tables import workbook

FRUIT = {
    "Which is a fruit?": ("choice", {"Leek", "=Plum", "Kale"}),
    "Which is a root?": ("choice", {"Fig", "Pea", "=Beet"}),
}
KAHOOT = "Question,Answer 1,Answer 2,Answer 3,Answer 4,Time limit (sec),Correct answer(s)\n"


@pytest.mark.parametrize(
    ("first", "second", "seconds"),
    [
        ("1,{},20,2", "2,{},20,3", 20),
        ("1,{},,30 seconds,2", "2,{},,30 seconds,3", 30),
        ("1.0,{},,20.0,2.0", "2.0,{},,20.0,3.0", 20),
        ("Q7,{},1 min,B", "Q9,{},1 min,C", 60),
        ("11),{},0:45,Plum", "12),{},0:45,Beet", 45),
        ("{},2,20s", "{},3,20s", 20),
        ("{},B,1", "{},C,2", None),
        ("{},1,2", "{},1,3", None),
        ("{},20,1000,2", "{},20,1000,3", 20),
        ("Plants,{},b,It has a stone.", "Plants,{},c,It grows down.", None),
        ("# Exported: 2026\n# Source: School\n1,{},20,2", "2,{},２０,３", 20),
        ("Multiple Choice,{},2", "Multiple Choice,{},3", None),
    ],
)
def test_a_table_with_no_headings_has_its_key_found(first, second, seconds):
    rows = [first.format("Which is a fruit?,Leek,Plum,Kale")]
    rows += [second.format("Which is a root?,Fig,Pea,Beet")]
    found = brought("\n".join(rows).encode())
    assert (summary(found), found[0].seconds) == (FRUIT, seconds)


@pytest.mark.parametrize(("time", "number"), [("30 seconds", "1"), ("20.0", "1.0")])
def test_four_choices_before_a_time_in_words_or_with_a_point(time, number):
    text = f"{number},Which is a mammal?,Shark,Whale,Trout,Crab,{time},2"
    assert summary(brought(text.encode())) == {
        "Which is a mammal?": ("choice", {"Shark", "=Whale", "Trout", "Crab"})
    }


def test_a_last_choice_that_is_a_number_or_a_time_stays_a_choice():
    text = "Which is odd?,Two,Four,7,3\nWhich is a number?,Cat,Dog,20,3"
    assert [each.right_answers for each in brought(text)] == [["7"], ["20"]]
    [minute] = brought("Half a minute?,30 seconds,10 seconds,20 seconds,60 seconds,A")
    assert len(minute.answers) == 4


@pytest.mark.parametrize("ending", [",,,15,,,typing", ",,,15,1,,typing", ",,,,,,typing"])
def test_rows_that_are_all_typed_accept_each_of_their_answers(ending):
    text = f"1,Half of 0.9,0.45,.45{ending}\n2,Half of 0.7,0.35,.35{ending}"
    assert summary(brought(text.encode())) == {
        "Half of 0.9": ("typed", {"=0.45", "=.45"}),
        "Half of 0.7": ("typed", {"=0.35", "=.35"}),
    }


def test_a_time_after_choices_that_are_numbers_is_no_choice():
    found = brought("1,What is 6x7?,40,42,44,30,2\n2,What is 5x4?,10,15,20,60,3")
    assert [(len(each.answers), each.right_answers, each.seconds) for each in found] == [
        (3, ["42"], 30),
        (3, ["20"], 60),
    ]


@pytest.mark.parametrize("mark", ["*{}", "{}*", "{} (correct)"])
def test_a_marked_choice_is_the_right_one(mark):
    text = f"Which is a fruit?,Leek,{mark.format('Plum')},Kale\n"
    text += f"Which is a root?,Fig,Pea,{mark.format('Beet')}"
    assert summary(brought(text)) == FRUIT


def test_true_or_false_beside_an_explanation_is_a_choice():
    found = brought("Question,Answer,Explanation\nIron floats,FALSE,It is dense.")
    assert summary(found) == {"Iron floats": ("choice", {"True", "=False"})}


def test_an_explanation_in_a_typed_list_stays_with_its_question():
    text = "A?\nA. x\nB. y\nAnswer: B\nExplanation: Since.\n\nB?\nA. x\nB. y\nAnswer: A"
    assert [(q.text, q.explanation) for q in brought(text)] == [
        ("A?", "Since."),
        ("B?", ""),
    ]


def test_typed_rows_among_choices():
    text = "1,Half of 0.9,0.45,.45,,,15,,,typing\n2,Half of 1,0.5,.5,,,15,,,typing\n"
    text += "3,Which is a bird?,Bat,Moth,Wren,Wasp,20,3"
    assert [(each.kind, each.right_answers) for each in brought(text)] == [
        ("typed", ["0.45", ".45"]),
        ("typed", ["0.5", ".5"]),
        ("choice", ["Wren"]),
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "#separator:tab\n#html:false\n#notetype column:1\n#deck column:2\n#tags column:5\n"
            "Basic\tRivers\tCairo's river?\tNile\t\nBasic\tRivers\tIs 1 <b> 2?\tNo\tmath",
            {"Cairo's river?": "Nile", "Is 1 <b> 2?": "No"},
        ),
        (
            "#separator:tab\n#html:true\n"
            'A baby frog\t"A baby frog\n\n<hr id=""answer"">\n\ntadpole"'
            '\nA baby <b>swan</b>\t"A baby <b>swan</b>\n\n<hr id=answer>\n\ncygnet"',
            {"A baby frog": "tadpole", r"A baby \(\textbf{swan}\)": "cygnet"},
        ),
        ("#separator:Semicolon\nchat[sound:chat.mp3];cat;An example.", {"chat": "cat"}),
        (
            "#separator:tab\n#html:true\n{{c1::Lima}} is in {{c2::Peru::a country}}.\t",
            {"_____ is in Peru.": "Lima", "Lima is in _____ (a country).": "Peru"},
        ),
        ("#separator:tab\n#deck column:1\nPets;chat;cat", {"chat": "cat"}),
        ("#html:true\nSquare [$]x[/$]\t[$]x^2[/$]", {r"Square \(x\)": r"\(x^2\)"}),
    ],
)
def test_ankis_notes_and_cards(text, expected):
    assert summary(brought(text.encode())) == {
        asked: ("typed", {f"={answer}"}) for asked, answer in expected.items()
    }


@pytest.mark.parametrize("card", ["question\tanswer", "front\tback", "word\tmeaning"])
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_card_that_looks_like_headings_is_a_card(card, gap):
    cards = ["cat\tchat", "dog\tchien", "bird\toiseau", card, "fish\tpoisson"]
    found = brought(gap.join(cards))
    assert [each.text for each in found] == ["cat", "dog", "bird", card.split("\t")[0], "fish"]


def test_every_row_of_a_table_is_a_question_or_is_listed(teacher):
    rows = [["Unit 3"], [1, "Early?", "Yes", "No"], ["No.", "Question", "Answer", "Wrong"]]
    rows += [[2, "Seen?", "Yes", "No"], [3, "Hidden?", "Yes", "No"], rows[2], [4]]
    page = preview(teacher, workbook(A=rows, hidden=[5]))
    assert page.texts(".question-text") == ["Seen?"]
    assert page.texts("#left-out b") == ["Row 2:", "Row 5:", "Row 6:"]
    assert page.texts("#skipped b") == ["Row 1:", "Row 3:", "Row 7:"]


def test_a_first_card_that_is_taken_for_headings_is_listed():
    reading = read(workbook(A=[["word", "mot"], ["cat", "chat"]]))
    assert [each.reason for each in reading.left_out] == ["It looks like a heading."]


def test_a_workbooks_answers_are_what_their_cells_show():
    cells = [(0.5, "0%"), (1, "0%"), (5, '"$"0.00'), (7, "000"), (1 / 3, "# ?/?"), 0.00001]
    cells += [(datetime.time(3, 30), "h:mm"), (datetime.date(2027, 3, 4), "m/d")]
    cells += [(datetime.date(1969, 7, 20), "m/d/yyyy")]
    rows = [["Question", "Answer"], *([f"Q{n}?", cell] for n, cell in enumerate(cells))]
    found = [each.right_answers[0] for each in brought(workbook(A=rows))]
    assert found == ["50%", "100%", "$5.00", "007", "1/3", "0.00001", "3:30", "3/4", "7/20/1969"]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Prime?{=2 =3 ~4}", "any"),
        ("Prime?{~%50%2 ~%50%3 ~%-100%4}", "several"),
        (KAHOOT + 'Prime?,2,3,4,,20,"1,2"', "any"),
        ('1,Prime?,2,3,4,,20,"1,2"', "any"),
        ("Question,Correct answer 1,Correct answer 2,Wrong answer\nPrime?,2,3,4", "any"),
        ('Question,A,B,C,Answer\nPrime?,2,3,4,"A,B"', "several"),
    ],
)
def test_several_right_choices_mean_what_they_meant_where_they_came_from(text, kind):
    assert summary(brought(text)) == {"Prime?": (kind, {"=2", "=3", "4"})}


@pytest.mark.parametrize(
    "answers", ["#8:0~#Count them again", "#=8#Yes ~#No", "#\n=%100%8:0#\n~#No\n", "#=8 =%0%*#No"]
)
def test_a_number_with_words_for_every_other_answer(answers):
    found = brought(f"::Legs:: A spider's legs? {{{answers}}}".encode(), "legs.gift")
    assert summary(found) == {"A spider's legs?": ("number", {"=8"})}


def test_a_short_answer_with_wildcards_accepts_its_own_words():
    [found] = brought("Capital?{=*Paris* =2*3}")
    assert found.right_answers == ["Paris", "2*3"]


def moodle_xml(*questions):
    def written(kind, text, *answers):
        stem = f'<questiontext format="html"><text><![CDATA[<p>{text}</p>]]></text></questiontext>'
        given = (
            f'<answer fraction="{n}"><text>{a}</text>{more}</answer>' for n, a, more in answers
        )
        return f'<question type="{kind}">{stem}{"".join(given)}</question>'

    body = "\n".join(written(*each) for each in questions)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<quiz>{body}</quiz>'.encode()


def test_moodle_xml():
    data = moodle_xml(
        ("shortanswer", "Highest?", (100, "Everest", "")),
        ("truefalse", "Flat?", (0, "true", ""), (100, "false", "")),
        ("numerical", "Pi?", (100, "3.14", "<tolerance>0.01</tolerance>"), (0, "*", "")),
        ("multichoice", "Odd?", (50, "1", ""), (-100, "2", ""), (50, "3", "")),
        ("essay", "Discuss."),
    )
    found = brought(data, "quiz.xml")
    assert summary(found) == {
        "Highest?": ("typed", {"=Everest"}),
        "Flat?": ("choice", {"True", "=False"}),
        "Pi?": ("number", {"=3.14"}),
        "Odd?": ("several", {"=1", "2", "=3"}),
    }
    assert found[2].tolerance == "0.01"
    assert [each.text for each in read(data).left_out] == ["Discuss."]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'<?xml version="1.0"?><Workbook/>', "not a Moodle quiz"),
        (b'<?xml version="1.0"?><!DOCTYPE q [<!ENTITY a "b">]><quiz>&a;</quiz>', "not a Moodle"),
        (b'<?xml version="1.0"?>\n<quiz><question>', "damaged at line 2"),
    ],
)
def test_other_xml_is_refused(data, cause):
    with pytest.raises(BadInput, match=cause):
        read(data)
