import pytest

from app.play.tasks import work as tasks_work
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
    following = first.attribute("#change-mark [name=next]", "value")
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
    assert "# late" not in marking(homework).response.text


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
    offered = [button["value"] for button in game.page.select("#problems button")]
    assert (len(offered), all(slug.endswith("-code") for slug in offered)) == (9, True)
    assert game.choose("factors").page.status == 422
    peek.earn(game, "wordle-code")
    assert activity.marks() == {"Ann": "50"}


WORSE = "import random\nrandom.seed(1)"


def versions(activity):
    """Each version's labels and source, newest first, and whether it is open."""
    return [
        ([pill.text for pill in each.select(".pill")], each.pre.text.strip(), each.has_attr("open"))
        for each in marking(activity).select(".version")
    ]


def test_source_after_the_time_limit_is_kept_apart_and_called_late(clock, room, ann, peek):
    activity = room.open("word-count-code", minutes=10)
    work = Work.of(peek.answer(ann.start_activity(activity), "+")).hand_in(answer=CODE)
    clock(minutes=11)
    assert "late" in work.turn_to("hand-in").text("#too-late")
    work.hand_in(answer=CODE).hand_in(answer=CODE + "# more")
    assert versions(activity) == [
        (["After the time limit"], (CODE + "# more").strip(), False),
        ([], CODE.strip(), True),
    ]


def test_a_worse_program_does_not_hide_the_one_that_earned_the_points(room, ann):
    activity = room.open("math-contest-code")
    Work.of(ann.start_activity(activity)).send("source", MATH_CONTEST).send("source", WORSE)
    assert versions(activity) == [
        ([], WORSE, False),
        (["Earned the points"], MATH_CONTEST.strip(), True),
    ]


def test_a_program_that_is_handed_in_is_marked_once(room, ann):
    activity = room.open("math-contest-code")
    work = Work.of(ann.start_activity(activity))
    work.hand_in(answer=MATH_CONTEST).hand_in(answer=MATH_CONTEST)
    assert (work.text("#tab-source small"), "passed" in work.feedback) == ("✓ 55 of 55", True)
    assert activity.board.text("#playing-list li small") == "55 points, after 1 try"
    assert [labels for labels, *_ in versions(activity)] == [["Earned the points"]]


def test_too_many_versions_are_refused_and_the_text_is_kept(work, monkeypatch):
    monkeypatch.setattr(tasks_work, "MAX_VERSIONS", 2)
    work.hand_in(answer=CODE).hand_in(answer=CODE + "# third")
    assert (work.page.status, work.page.fields("#hand-in")["answer"]) == (422, [CODE + "# third"])


@pytest.mark.slow
def test_old_homework_stays_within_reach_and_its_new_mark_is_pointed_out(room, ann, homework, work):
    homework.press("close")
    for _ in range(10):
        room.open("pi").press("close")
    room.teacher.submit(marking(homework), "#change-mark", mark="70", comment="Nearly")
    page = ann.open("/class")
    assert page.texts("#news :is(b, q)") == ["70", "Nearly"]
    assert ann.follow(page, "#news a").text("#comment") == "Nearly"
    assert (page := ann.submit(page, "#got-it")).text("#news") is None
    assert ann.follow(ann.follow(page, "#all-work"), "#earlier a").text("#teachers-mark") == "70"


def test_only_a_change_is_news_and_one_made_meanwhile_is_not_dismissed(
    teacher, ann, homework, work
):
    teacher.submit(marking(homework), "#change-mark")
    assert ann.open("/class").text("#news") is None
    teacher.submit(marking(homework), "#change-mark", comment="First")
    seen = ann.open("/class")
    teacher.submit(marking(homework), "#change-mark", comment="Second")
    page = ann.submit(seen, "#got-it")
    assert page.text("#news q") == "Second"
    ann.submit(page, "#got-it")
    teacher.submit(marking(homework), "#change-mark")
    assert ann.open("/class").text("#news") is None


def test_a_comment_on_source_alone_is_seen_after_closing(teacher, ann, homework):
    Work.of(ann.start_activity(homework)).hand_in(answer=CODE)
    teacher.submit(marking(homework), "#change-mark", comment="Now run it")
    report = homework.press("close")
    assert (report.text("#blank-count"), report.texts("#needs-help li")) == ("0", [])
    assert "Source handed in, with no mark yet" in report.text("summary small")
    assert ann.follow(ann.open("/class"), "#earlier a").text("#comment") == "Now run it"


def test_a_comment_is_seen_in_the_next_attempt(teacher, ann, homework, work):
    work.reload().give_up()
    teacher.submit(marking(homework), "#change-mark", comment="Try again")
    second = ann.start_activity(homework)
    assert (second.url != work.url, second.text("#comment")) == (True, "Try again")
