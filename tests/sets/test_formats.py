"""Reading questions in every layout, in the spellings that people save them in."""

import csv
import datetime
import io
import json
import re

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from app.classroom.formats.sets import own_table
from app.engine.errors import BadInput
from app.engine.quiz.kinds.listed import Answer
from app.engine.sets.markup import Style
from app.engine.sets.questions import Kind, QuestionSet, SetQuestion, checked
from tests.support.importing import brought, read
from tests.support.speaking import speaking
from tests.support.tables import sample, workbook

CHOICES = {
    "What is 3/4 + 1/8?": {"4/12", "=7/8", "1/2", "4/8"},
    "Which of these is prime, and even?": {"1", "=2"},
    'Who said "Eureka"?': {"Euclid", "=Archimedes", "Hypatia"},
}
TYPED = {text: {each for each in found if each[0] == "="} for text, found in CHOICES.items()}
TEXT_FILES = {
    "aiken.txt": CHOICES,
    "anki.txt": TYPED,
    "blooket.csv": CHOICES,
    "gimkit.csv": CHOICES,
    "gimkit-typed.csv": TYPED,
    "headless.csv": CHOICES,
    "kahoot-semicolon.csv": CHOICES,
    "moodle.xml": CHOICES,
    "quizlet.txt": TYPED,
    "three.gift": CHOICES,
}
SPELLINGS = {
    "as it is": lambda text: text.encode(),
    "pasted": lambda text: text.replace("\n", "\r\n"),
    "with a byte-order mark": lambda text: text.encode("utf-8-sig"),
    "old Mac line ends": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "no-break spaces in Windows-1252": lambda text: text.replace(" ", "\xa0").encode("cp1252"),
    "empty lines around it": lambda text: f"\n\n{text}\n \n",
    "copied from a chat": lambda text: f"```text\n{text}\n```",
}
KAHOOT = ["Question - max 120 characters", *(f"Answer {n} - max 75 characters" for n in "1234")]
KAHOOT += ["Time limit (sec) – 5, 10, 20", "Correct answer(s) - choose at least one"]
WAYGROUND = "Question Text,Question Type,Option 1,Option 2,Option 3,Correct Answer,Image Link\n"
BLOOKET = "Question #,Question Text,Answer 1,Answer 2,Answer 3,Answer 4,Time Limit,Correct Answer\n"


def answers(question):
    return {"=" * each.is_right + each.text for each in question.answers}


def questions(source, **chosen):
    """Each question's answers, with = before the right ones. Nothing may be left out."""
    reading = read(source, **chosen)
    assert reading.left_out == []
    return {each.question.text: answers(each.question) for each in reading.found}


def as_csv(rows, **dialect):
    csv.writer(text := io.StringIO(), **dialect).writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize("spelling", SPELLINGS)
@pytest.mark.parametrize("name", TEXT_FILES)
def test_each_products_file_gives_its_questions(name, spelling):
    text = sample(f"questions/{name}").decode("utf-8-sig").replace("\r\n", "\n")
    assert questions(SPELLINGS[spelling](text)) == TEXT_FILES[name]


@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
@pytest.mark.parametrize("delimiter", ",;\t|")
@pytest.mark.parametrize("name", [name for name in TEXT_FILES if name.endswith(".csv")])
def test_a_table_gives_the_same_with_any_delimiter(name, delimiter, quoting):
    text = io.StringIO(sample(f"questions/{name}").decode("utf-8-sig"))
    rows = csv.reader(text, delimiter=";" if "semicolon" in name else ",")
    assert questions(as_csv(rows, delimiter=delimiter, quoting=quoting)) == TEXT_FILES[name]


def test_waygrounds_workbook_gives_its_questions():
    assert questions(sample("questions/wayground.xlsx")) == CHOICES


def test_kahoots_template_with_numbers_dates_and_empty_rows():
    rows = [[None, "Quiz template"], *[[]] * 6, [None, *KAHOOT], [1, "Odd?", 1, 2, 3, 4, 30, "1,3"]]
    rows += [[2, "Half of 5?", 2.5, 3, None, None, 20, 1.0], [3, "Even?", 1, 2, 3, 4, 20, 2.4]]
    rows += [[4, "Three quarters?", datetime.date(2027, 3, 4), "1/2", None, None, 20, 1], [5], [6]]
    reading = read(workbook(Help=[["Read me", "first"]] * 20, Quiz=rows))
    assert [(q.kind, answers(q), q.seconds) for _, q, *_ in reading.found] == [
        ("any", {"=1", "2", "=3", "4"}, 30),
        ("choice", {"=2.5", "3"}, 20),
        ("any", {"1", "=2", "3", "=4"}, 20),
    ]
    [row] = reading.left_out
    assert (row.place, row.text) == ("Row 12", "Three quarters?")
    assert row.reason.startswith("Cell C12 holds a date")


@pytest.mark.parametrize(
    "text",
    [
        "Sum?,4,3,5",
        "Sum?\t4\t3\t5",
        "Sum?, 4, 3, 5",
        "question,right answer,wrong answer,wrong answer\nSum?,4,3,5",
        "Wrong 1;Question;Answer;Distractor 2\n3;Sum?;4;5",
        "Question,Answer,Option 1,Option 2\nSum?,4,3,5",
        "Question,A,B,C,Answer\nSum?,3,4,5,b",
        "question,option_1,option_2,option_3,correct_option\nSum?,3,4,5,Option 2",
        "Question,Option 1,Option 2,Option 3,Correct\nSum?,3,4,5,4",
        "Correct Answer,Option 3,Option 2,Option 1,Question\n1,5,3,4,Sum?",
        "Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2（Optional）\nSum?,4,3,5",
        "Sum?,3,4,5,B",
        "Sum?,3,4,5,4",
        "Sum?,3,4,5,,20,2",
        "Blooket Import Template\nNo.,Frage,a1,a2,a3,a4,Zeit,Richtig\n1,Sum?,3,4,5,,20,2\n2,,,,,,,",
        BLOOKET.replace("Answer 1", "Typed over") + "1,Sum?,3,4,5,,,2",
        "Question Number,Question,Answer 1,Answer 2,Answer 3,Correct Answers,Player,Answer\n"
        "1 Quiz,Sum?,3,4,5,4,Al,3\n1 Quiz,Sum?,3,4,5,4,Bo,4",
    ],
)
def test_any_plain_table(text):
    assert questions(text) == {"Sum?": {"3", "=4", "5"}}


def test_the_right_answer_of_a_table_is_not_always_first():
    reading = read("\n".join(f"Question {n}?,right,no,never" for n in range(30)))
    assert {[a.is_right for a in q.answers].index(True) for _, q, *_ in reading.found} == {0, 1, 2}


@pytest.mark.parametrize(
    ("text", "kind", "expected"),
    [
        (WAYGROUND + 'Q?,Checkbox,a,b,c,"1,3"', "several", {"=a", "b", "=c"}),
        (WAYGROUND + "Q?,Fill-in-the-Blank,a,b,,1", "typed", {"=a", "=b"}),
        (WAYGROUND + "Q?,,a,b,,2", "choice", {"a", "=b"}),
        (WAYGROUND + "Q?,True/False,,,,FALSE", "choice", {"True", "=False"}),
        (BLOOKET + "1,Q?,a,b,,,20,1,,typing", "typed", {"=a", "=b"}),
    ],
)
def test_a_rows_type(text, kind, expected):
    [question] = brought(text)
    assert (question.kind, answers(question)) == (kind, expected)


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        (WAYGROUND + "Q?,Poll,a,b", "Row 2", "“Poll”"),
        (WAYGROUND + "\nQ?,Open-Ended", "Row 3", "“Open-Ended”"),
        (WAYGROUND + "Q?,,a,b", "Row 2", "no right answer"),
        (WAYGROUND + "Q?,,a,b,,3", "Row 2", "none of its options"),
        (WAYGROUND + "Q?,,a,a,,1", "Row 2", "both “a”"),
        (WAYGROUND + ",,a,b,,1", "Row 2", "empty"),
        (WAYGROUND + "Q?,,4-Mar,1/2,,1", "Row 2", "C2 holds a date"),
        ("cat\tchat\ndog\tchien\nbird", "Line 3", "only one side"),
        ("Q?\nA) a\nB) b\n\nR?\nA) a\nB) b\nANSWER: A", "Line 1", "no line like"),
        ("Q?\nA) a\nB) b\nANSWER: E", "Line 1", "not a choice's letter"),
        ("Q?\nA) a\nC) c\nB) b\nANSWER: A", "Line 1", "not in order"),
        ("Q?{T}\n\n// note\nDescribe it.{}", "Line 4", "essay"),
        ("Match.{=a -> b =c -> d}", "Line 1", "matching"),
        ("::Intro::Read this first.", "Line 1", "no answers"),
        ("Q?{T}\nR?{F}", "Line 1", "blank line"),
        ("Q?{#=1:1 =5:2}", "Line 1", "different tolerances"),
        ("Q?{#ten}", "Line 1", "not a number"),
    ],
)
def test_what_cannot_be_used_is_listed_with_its_place_and_the_reason(text, place, cause):
    [left_out] = read(text).left_out
    assert (left_out.place, cause in left_out.reason) == (place, True), left_out


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (WAYGROUND + "Q?,,a,b,,1,https://example.org/a.png", "picture was not brought"),
        (BLOOKET + "1,Q?,a,b,,,9000,1", "Its time, “9000”"),
        ("Q?{=a ~%50%b ~c}", "part marks"),
        ("Q?{=a*}", "stands for any text"),
        ('[html]Q?<img src\\="a.png">{T}', "picture was not brought"),
        ("a,1\nb,2\nc,3\nd,1,000", "more than once"),
    ],
)
def test_a_change_is_never_silent(text, cause):
    assert cause in read(text).found[-1].notes[0]


def test_a_column_that_is_not_used_is_named():
    assert "C (Topic)" in read("Question,Answer,Topic\nQ?,a,Maps").notes[0]


@pytest.mark.parametrize(
    ("text", "chosen"),
    [
        ('cat\ta small, furry animal\n"Hi" said\tdit', {}),
        ('cat,a small, furry animal\n"Hi" said,dit', {}),
        ('cat,a small, furry animal;"Hi" said,dit;', {}),
        ('cat\ta small, furry animal;"Hi" said\tdit', {}),
        ('cat - a small, furry animal\n\n"Hi" said - dit', {}),
        ('cat,"a small, furry animal"\n"""Hi"" said",dit', {}),
        ('Term\tDefinition\ncat\ta small, furry animal\n"Hi" said\tdit', {}),
        ('cat##a small, furry animal%%"Hi" said##dit', {"within": "##", "between": "%%"}),
        ('a small, furry animal\tcat\ndit\t"Hi" said', {"side": "second"}),
    ],
)
def test_a_list_of_terms(text, chosen):
    assert questions(text, **chosen) == {"cat": {"=a small, furry animal"}, '"Hi" said': {"=dit"}}


def test_a_picked_term_is_among_three_others_none_of_which_is_also_right():
    reading = read("big\tgrand\nbig\tgros\na\tun\nb\tdeux\nc\ttrois\nd\tUN", answering="picked")
    assert [len(each.question.answers) for each in reading.found] == [4] * 6
    assert answers(reading.found[0].question) == {"=grand", "UN", "deux", "trois"}


def test_a_few_cyrillic_words_among_english_ones_are_read_as_utf_8():
    text = 'What is 3/4 + 1/8?\t7/8\r\nБоми Видири\t2\r\n"Who said ""Eureka""?"\tArchimedes\r\n'
    assert "Боми Видири" in questions(text.encode())


@pytest.mark.parametrize(
    ("source", "text", "expected", "fields"),
    [
        ("::T::Up is {~left =north}.", "Up is _____.", {"left", "=north"}, {}),
        ("Q?{\n\n=a\n\n~b\n####Since.\n}", "Q?", {"=a", "b"}, {"explanation": "Since."}),
        ("Q?{~%50%a ~%50%b ~%-100%c}", "Q?", {"=a", "=b", "c"}, {"kind": "several"}),
        ("Q?{=one =1}", "Q?", {"=one", "=1"}, {"kind": "typed"}),
        ("Q?{#7:0.5}", "Q?", {"=7"}, {"kind": "number", "tolerance": "0.5"}),
        ("$CATEGORY: a\n\nQ?{#6..9}", "Q?", {"=7.5"}, {"tolerance": "1.5"}),
        (r"1 \= 2\:\n\{\}{F}", "1 = 2:\n{}", {"True", "=False"}, {}),
        (r"\(\frac{1}{2} \neq x\){T}", r"\(\frac{1}{2} \neq x\)", {"=True", "False"}, {}),
        (r"\\(\\frac\{1\}\{2\}\\){T}", r"\(\frac{1}{2}\)", {"=True", "False"}, {}),
        ("[html]<p>H<sub>2</sub>O &lt;3</p>{=<b>a</b> ~b}", "H₂O <3", {"=a", "b"}, {}),
        ("Is <b> a tag?{=<i> ~b}", "Is <b> a tag?", {"=<i>", "b"}, {}),
    ],
)
def test_gift(source, text, expected, fields):
    [question] = brought(source)
    assert (question.text, answers(question)) == (text, expected)
    assert {name: getattr(question, name) for name in fields} == fields


def test_gifts_first_feedback_on_true_or_false_is_for_the_wrong_answer():
    [question] = brought("Q?{F#No.#Yes.}")
    assert question.answers == (("True", False, "No."), ("False", True, "Yes."))


@pytest.mark.slow
@pytest.mark.parametrize(
    "line", ["term {0}\t{0}\n", "Q{0}?{{T}}\n\n", "Q{0}?\nA) a\nB) b\nANSWER: A\n"]
)
def test_more_questions_than_a_set_can_have_are_refused(line):
    assert len(read("".join(map(line.format, range(1000)))).found) == 1000
    for count in (1001, 5000):
        with pytest.raises(BadInput, match="up to 1,000 questions"):
            read("".join(map(line.format, range(count))))


WORDS = st.text("ab1é π,;|\"'=+-@:#{}~\\<>%/.", min_size=1, max_size=12).map(
    lambda text: " ".join(text.split())
)
TEXTS = WORDS.filter(bool)


@st.composite
def set_questions(draw, kinds=tuple(Kind), *, plain=False):
    kind = draw(st.sampled_from(kinds))
    texts = st.integers(-99, 99).map(str) if kind is Kind.NUMBER else TEXTS
    options = draw(st.lists(texts, min_size=2, max_size=6, unique=True))
    places = st.integers(0, len(options) - 1)
    right = draw(st.sets(places, min_size=1, max_size=1 if kind is Kind.CHOICE else 6))
    remark = st.just("") if plain else WORDS
    return checked(
        SetQuestion(
            kind,
            "Q " + draw(TEXTS),
            [Answer(text, n in right, draw(remark)) for n, text in enumerate(options)],
            tolerance=draw(st.sampled_from(["", "0.5"])),
            explanation=draw(remark),
            seconds=None if plain else draw(st.none() | st.integers(5, 600)),
        )
    )


def read_back(source):
    return [each if each.reason else each.question for each in read(source).items]


@given(st.lists(set_questions(), min_size=1, max_size=4))
def test_a_sets_csv_reads_back_equal(some):
    with speaking():
        exported = own_table.as_csv(QuestionSet("Title", some))
    assert read_back(exported) == some


@given(st.lists(set_questions([Kind.CHOICE], plain=True), min_size=1, max_size=4))
def test_questions_written_as_aiken_read_back_equal(some):
    lines = []
    for each in some:
        lettered = dict(zip("ABCDEF", each.answers, strict=False))
        lines += [each.text, *(f"{letter}. {answer.text}" for letter, answer in lettered.items())]
        lines += [f"ANSWER: {letter}" for letter, answer in lettered.items() if answer.is_right]
    assert read_back("\n".join(lines)) == some


@given(st.lists(set_questions([Kind.CHOICE]), min_size=1, max_size=4))
def test_questions_written_as_gift_read_back_equal(some):
    def escaped(text):
        return re.sub(r"[\\:#={}~]", r"\\\g<0>", text)

    def written(each):
        lines = [
            f"\t{'=' if is_right else '~'}[plain]{escaped(text)}#{escaped(why)}"
            for text, is_right, why in each.answers
        ]
        explanation = f"\t####{escaped(each.explanation)}"
        return "\n".join([f"::Title::{escaped(each.text)}{{", *lines, explanation, "}"])

    assert read_back("\n\n".join(map(written, some))) == [q._replace(seconds=None) for q in some]


@given(st.dictionaries(TEXTS, TEXTS, min_size=1, max_size=5))
def test_terms_with_tabs_read_back_equal(cards):
    assume(not any(text[0] == '"' or text[-1] == ";" for text in [*cards, *cards.values()]))
    text = "\n".join(f"x{term}\t{definition}" for term, definition in cards.items())
    assert questions(text) == {f"x{term}": {f"={other}"} for term, other in cards.items()}


PIECES = [*'{}=~#%:\\,;\t"|1A ', "\n", "\n\n", "::", "..", "[html]", "<![", "<p>", "\\(", "\\)"]
PIECES += ["A) ", "B) ", "ANSWER: ", "Question", "Correct", "Option 1", "Option ٣", "Type", "²"]


@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
@pytest.mark.parametrize("layout", [None, "table", "terms", "aiken", "gift"])
def test_any_text_gives_usable_questions_or_reasons(layout, text):
    try:
        items = read(text, **({"layout": layout} if layout else {})).items
    except BadInput as refusal:
        assert str(refusal).endswith(".")  # noqa: PT017
        return
    for each in items:
        assert each.reason or checked(each.question) == each.question


def folder(request, option):
    return request.config.getoption(option) or pytest.skip(f"{option} was not given")


@pytest.mark.slow
def test_a_teachers_real_kahoot_file_gives_its_sixteen(request):
    reading = read((folder(request, "--kahoot") / "filled-template.xlsx").read_bytes())
    keys = [[a.is_right for a in each.question.answers].index(True) + 1 for each in reading.items]
    assert keys == [1, 4, 2, 1, 1, 4, 1, 3, 3, 2, 4, 1, 3, 3, 2, 3]


def letters(html):
    """The letters of some HTML, or of a set's text, without those of its tags or its emphasis."""
    html = re.sub(rf"\\({'|'.join(Style)}|text)\{{", "", html)
    return re.sub(r"<[^>]*>|&\w+;|[\W_]", "", html)


def right_by_reference(expected):
    """The right answers, by another parser's reading of a GIFT question."""
    if expected["type"] == "TF":
        return [str(expected["isTrue"])]
    choices = expected["choices"]
    if expected["type"] == "Numerical":
        spans = [choices]
        if isinstance(choices, list):
            spans = [c["text"] for c in choices if c["isCorrect"] and c["weight"] in {None, 100}]
        return [
            s.get("number", (s.get("numberLow", 0) + s.get("numberHigh", 0)) / 2) for s in spans
        ]
    whole = [c for c in choices if c["weight"] == 100 or (c["isCorrect"] and c["weight"] is None)]
    right = whole or [c for c in choices if (c["weight"] or 0) > 0]
    return [letters(c["text"]["text"] if isinstance(c["text"], dict) else c["text"]) for c in right]


@pytest.mark.slow
def test_every_question_of_a_gift_parsers_own_cases_is_read_rightly_or_left_out(request):
    paths = sorted(folder(request, "--gift").glob("*.gift"))
    assert paths
    for path in paths:
        listed = json.loads(path.with_suffix(".json").read_text("utf-8"))
        reference = [each for each in listed if each["type"] != "Category"]
        for found, expected in zip(read(path.read_bytes()).items, reference, strict=True):
            choices = expected.get("choices", ())
            is_usable = expected["type"] in {"MC", "TF", "Short", "Numerical"} and len(choices) < 7
            assert (not found.reason) == is_usable, (path.name, found)
            if is_usable:
                question, right = found.question, right_by_reference(expected)
                assert letters(question.text) == letters(expected["stem"]["text"]), path.name
                if question.kind is Kind.NUMBER:
                    assert list(map(float, question.right_answers)) == pytest.approx(right)
                else:
                    assert list(map(letters, question.right_answers)) == right, path.name


@pytest.mark.parametrize(
    ("pasted", "expected"),
    [
        (
            "Q: 2+2?\nA: 4\n\nQ: Peru: capital?\nA: Lima",
            {"2+2?": {"=4"}, "Peru: capital?": {"=Lima"}},
        ),
        ("1. France?\na) Rome\n*b) Paris", {"France?": {"Rome", "=Paris"}}),
        ("1. France?\nA. Rome\nB. Paris\nANSWER: B", {"France?": {"Rome", "=Paris"}}),
        ("Spanish\tEnglish\ngato\tcat", {"gato": {"=cat"}}),
        (
            "Statement\tTrue/False\nIce floats\tT\nIron floats\tFALSE",
            {"Ice floats": {"=True", "False"}, "Iron floats": {"True", "=False"}},
        ),
    ],
)
def test_lists_as_teachers_type_them(pasted, expected):
    assert {each.question.text: answers(each.question) for each in read(pasted).found} == expected
