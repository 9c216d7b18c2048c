import pytest

from tests.support.coding import Work
from tests.support.solutions import MATH_CONTEST, SOLUTIONS

pytestmark = pytest.mark.both_databases

CODE = SOLUTIONS["word-count"].code


@pytest.fixture
def homework(room):
    return room.open("word-count-code", attempts="many")


@pytest.fixture
def ann(join):
    return join("Ann")


@pytest.fixture
def work(ann, homework, peek):
    """Half done, with the source handed in."""
    return Work.of(peek.answer(ann.start_activity(homework), "+")).hand_in(answer=CODE + "{}")


def marking(activity):
    return activity.teacher.follow(activity.report, "#read-source")


def test_the_mark_is_the_tasks_points(room, ann):
    activity = room.open("math-contest-code")
    ann.start_activity(activity).answer(MATH_CONTEST)
    assert activity.marks() == {"Ann": "55"}
    assert activity.board.text("#playing-list li small") == "55 points, after 1 try"
    assert "random.seed(number)" in marking(activity).text(".source")


def test_the_teacher_reads_the_source_and_its_notes(homework, work):
    page = marking(homework)
    assert (page.text("h1"), page.text(".earned")) == ("Ann", "50")
    assert page.texts(".listing span")[2] == "def word_counter(text):"
    assert "a dictionary" in page.text(".source-note")
    assert "Source handed in" in homework.report.text("summary small")


def test_the_teachers_mark_stands_everywhere_until_it_is_cleared(room, ann, homework, work, peek):
    page = room.teacher.submit(
        marking(homework), "#change-mark", mark="35", comment="<b>Use a list"
    )
    assert page.fields("#change-mark")["mark"] == ["35"]
    assert (work.reload().text("#teachers-mark"), work.text("#comment")) == ("35", "<b>Use a list")
    peek.answer(work, "+")
    peek.answer(ann.start_activity(homework), "++")
    assert (homework.marks(), room.marks()[1][1]) == ({"Ann": "35"}, "35")
    assert ann.open("/class").text(".mark") == "35"
    room.teacher.submit(marking(homework), "#change-mark", mark="")
    assert homework.marks() == {"Ann": "100"}


@pytest.mark.parametrize("sent", [{"mark": "101"}, {"mark": "A+"}, {"comment": "x" * 1001}])
def test_a_bad_mark_is_refused_and_kept_in_the_form(teacher, homework, work, sent):
    page = teacher.submit(marking(homework), "#change-mark", **sent)
    [(name, typed)] = sent.items()
    assert (page.status, page.fields("#change-mark")[name]) == (422, [typed])
    assert homework.marks() == {"Ann": "50"}


def test_saving_can_go_on_to_the_next_student_who_has_started(teacher, homework, work, join):
    join("Bo")
    join("Cy").start_activity(homework)
    first = marking(homework)
    following = first.attribute("[name=next]", "value")
    page = teacher.submit(first, "#change-mark", mark="90", next=following)
    assert (page.text("h1"), page.texts("#next")) == ("Cy", [])
    assert homework.marks() == {"Ann": "90", "Bo": "", "Cy": ""}


def test_source_handed_in_after_the_mark_is_flagged(teacher, homework, work):
    assert not teacher.submit(marking(homework), "#change-mark", mark="10").texts(".newer")
    work.hand_in(answer=CODE)
    assert marking(homework).texts(".newer")


def test_a_closed_activity_takes_no_source_and_keeps_the_text(ann, homework, work):
    form = work.turn_to("hand-in").page
    homework.press("close")
    page = ann.submit(form, "#hand-in", answer=CODE + "# late")
    assert (page.status, page.fields("#hand-in")["answer"]) == (422, [CODE + "# late"])
    assert "# late" not in marking(homework).text(".source")


def test_a_known_bug_is_counted_and_many_tries_are_flagged(room, ann, peek, clock):
    activity = room.open("math-contest-code")
    tab = ann.start_activity(activity)
    clock(minutes=10)
    assert not activity.board.texts("#needs-help li")
    tab.answer(*["import random\nrandom.randint(0, 4)"] * 4)
    assert activity.board.texts("#needs-help li") == ["Ann 4 tries in a row"]
    assert activity.report.texts(".mistake-name") == ["The top included, as by randint"]


@pytest.mark.sqlite_only
def test_deleting_a_student_removes_their_source(room, work, database):
    room.remove("Ann")
    assert not any(
        b"words.count" in path.read_bytes() for path in database.path.parent.glob("*sqlite3*")
    )


def test_a_task_earns_a_guess_in_the_game_as_the_same_problem(player, peek):
    game = peek.earn(player.start("the-game"), "factors-code")
    assert game.text("#guesses-left") == "1"
    for slug in ("factors", "factors-code"):
        assert "just solved" in game.choose(slug).error


def test_the_game_can_take_programming_only(room, ann, peek):
    activity = room.open("the-game", only_code="on", target=2)
    game = ann.start_activity(activity)
    offered = [button["value"] for button in game.page.html.select("#problems button")]
    assert (len(offered), all(slug.endswith("-code") for slug in offered)) == (9, True)
    assert game.choose("factors").page.status == 422
    peek.earn(game, "wordle-code")
    assert activity.marks() == {"Ann": "50"}
