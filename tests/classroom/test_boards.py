import pytest
from sqlalchemy import event

from app.classroom.logic.activities import deals
from app.classroom.logic.people import members
from app.classroom.pages.lesson import starting
from app.engine.catalog import CATALOG
from app.play import dealing, flow
from app.store.database.base import driver
from app.store.queries import activities, classes, plays

pytestmark = pytest.mark.both_databases


@pytest.fixture
def activity(room):
    return room.open("math-contest", number=1)


def test_the_board_shows_who_has_not_started_where_each_is_and_who_is_stuck(activity, join, peek):
    join("Ann")
    for name, pattern in {"Bo": "+-", "Cy": "+--", "Di": "++++", "Ed": "+---"}.items():
        peek.answer(join(name).start_activity(activity), pattern)
    board = activity.board
    assert board.texts("#not-started-list li") == ["Ann"]
    assert board.texts("#playing-list li") == [
        "Bo Question 3 of 4, 1 right",
        "Cy Question 4 of 4, 1 right Needs help",
    ]
    assert board.texts("#done-list li")[0] == "Di Mark 100 · Range 8 to 80"
    assert board.texts("#needs-help li") == ["Cy 2 wrong in a row", "Ed Mark of 25"]


def test_a_student_who_stops_moving_is_stuck_but_not_for_the_time_it_was_closed(
    clock, activity, join, peek
):
    tab = join("Ann").start_activity(activity)
    clock(minutes=3, seconds=1)
    assert activity.board.text("#needs-help li") == "Ann No move for 3 minutes or more"
    peek.answer(tab, "+")
    assert activity.board.text("#needs-help li") is None
    activity.press("close")
    clock(days=1)
    assert activity.press("reopen").text("#needs-help li") is None


def test_a_guess_that_misses_is_no_mistake_until_there_are_many(room, join, peek):
    activity = room.open("higher-lower")
    tab = peek.answer(join("Ann").start_activity(activity), "-" * 10)
    assert activity.board.text("#needs-help li") is None
    peek.answer(tab, "-")
    assert activity.board.text("#needs-help li") == "Ann 11 guesses, and still looking"


def test_the_projector_has_no_answers_and_no_names_until_they_are_turned_on(
    teacher, activity, join
):
    join("Annika").start_activity(activity).answer(-3, 33, 5, 81)
    join("Bodhi").start_activity(activity).answer(-3)
    join("Cyrus").start_activity(activity).answer(0)
    page = activity.projector
    assert page.texts(".stats dd") == ["2", "1 of 3", "5"]
    assert not any(text in page.response.text for text in ("Annika", "Bodhi", "2 - 5", "17 + 16"))
    page = teacher.submit(page, "#names")
    assert page.texts("#leaders li") == ["1 Annika 100"]
    assert "Annika" not in teacher.submit(page, "#names").response.text


@pytest.mark.parametrize("view", ["", "/projector"])
def test_a_poll_gets_304_until_something_changes(clock, teacher, activity, join, view):
    def poll():
        return teacher.client.get(activity.url + view, headers={"If-None-Match": tag})

    tab = join("Ann").start_activity(activity)
    tag = teacher.client.get(activity.url + view).headers["ETag"]
    clock(seconds=5)
    assert (poll().status_code, poll().data, "Set-Cookie" in poll().headers) == (304, b"", False)
    tab.answer(-3)
    assert poll().status_code == 200


def test_the_teacher_can_open_any_students_play_but_not_move_in_it(teacher, room, activity, join):
    ann = join("Ann")
    tab, own = ann.start_activity(activity).answer(-3), ann.start("hot-cold")
    page = teacher.follow(activity.board, "#playing-list a")
    assert (page.url, page.text("#prompt"), page.text("#way")) == (tab.url, "17 + 16 =", "Ann")
    assert not page.select("#answer, #give-up")
    assert teacher.follow(room.report_on("Ann"), "#own-games a").url == own.url


@pytest.mark.slow
@pytest.mark.parametrize(
    ("slug", "options"), [("factors", {}), ("the-game", {"players": "together"})]
)
@pytest.mark.parametrize("sizes", [(4, 12), pytest.param((30, 300), marks=pytest.mark.slow)])
def test_boards_and_reports_make_as_many_queries_for_a_large_class_as_for_a_small_one(
    teacher, database, crowd, slug, options, sizes, monkeypatch
):
    def queries(size):
        room = teacher.stored_class()
        activity = room.open(slug, **options)
        crowd(room, activity, size)
        assert list(activity.marks().values()) == ["20"] * size
        urls = [room.url + end for end in ("", "/join", "/cards", "/gradebook", "/gradebook.xlsx")]
        urls += [activity.url + end for end in ("", "/projector", "/report")]
        urls += [f"{activity.url}/help", room.set_unit("worksheet-2").url]
        made = []

        def count(*_):
            made[-1] += 1

        for url in [*urls, room.report_on("Student 0").url]:
            made.append(0)
            database.close()  # a connection that is open would not hear of the listener
            event.listen(database.engine, "before_cursor_execute", count)
            with monkeypatch.context() as patch:
                patch.setattr(
                    "app.store.queries.prepared.driver", lambda each: count() or driver(each)
                )
                assert teacher.client.get(url).status_code == 200
            event.remove(database.engine, "before_cursor_execute", count)
        return made

    few, many = map(queries, sizes)
    assert many == few
    assert min(few) > 0


@pytest.fixture
def crowd(app, database, context):
    """Fill a class, and have each student earn one mark in five, without going through pages."""

    def answer_right(connection, play_id, student):
        row = plays.get_play(connection, play_id)
        play = flow.replay(connection, CATALOG[row.game], row)
        typed, turn = play.game.reveal(play.state), play.turn_of(student)
        flow.answer(connection, play, flow.Submission(student, typed, turn), context)

    def fill(room, opened, size):
        with app.test_request_context(), database.write() as connection:
            activity = activities.get(connection, opened.id)
            names = [f"Student {n}" for n in range(size)]
            for student in members.enroll(connection, classes.get(connection, room.id), names):
                play_id = starting.current_attempt(connection, activity, student.id)
                play_id = play_id or dealing.start(
                    connection, deals.deal(connection, activity), student.id
                )
                if (game := CATALOG[activity.game]).problems:
                    parent = flow.replay(connection, game, plays.get_play(connection, play_id))
                    dealt = dealing.deal_problem(connection, parent, student.id, "hot-cold")
                    play_id = dealing.start(connection, dealt, student.id)
                answer_right(connection, play_id, student.id)

    return fill


def test_the_board_tells_who_is_absent_from_who_has_not_begun(room, join):
    room.enroll("Mia")
    join("Liam")
    assert room.open("pi").board.texts("#not-started-list li") == ["Liam", "Mia Not here"]


def test_of_those_who_found_it_the_one_with_fewer_guesses_ranks_first(room, join, teacher):
    activity = room.open("wordle", word="prism")
    for name, guesses in {
        "Ann": ["crane", "prism"],
        "Bo": ["prism"],
        "Cy": ["crane"],
        "Di": [],
    }.items():
        join(name).start_activity(activity).answer(*guesses)
    page = teacher.submit(activity.projector, "#names")
    assert page.texts("#leaders li") == ["1 Bo 1 guess", "2 Ann 2 guesses"]


@pytest.mark.parametrize(
    ("right", "ranking"),
    [
        ([4, 3, 2, 1], ["1 Ann 100", "2 Bo 75"]),
        ([4, 3, 2], ["1 Ann 100"]),
        ([4], []),
        ([4, 4, 1, 1], ["1 Ann 100", "1 Bo 100"]),
        ([4, 2, 2, 2], ["1 Ann 100", "2 3 students 50"]),
    ],
)
def test_the_projector_names_at_most_the_upper_half(teacher, room, activity, join, right, ranking):
    room.enroll(*(f"Absent {number}" for number in range(10)))
    for name, count in zip(["Ann", "Bo", "Cy", "Di"], right, strict=False):
        join(name).start_activity(activity).answer(*[-3, 33, 5, 81][:count])
    assert teacher.submit(activity.projector, "#names").texts("#leaders li") == ranking


def test_running_out_of_time_with_no_answer_needs_help_and_is_counted_once(clock, room, join):
    activity = room.open("pi", minutes=1)
    join("Ann").start_activity(activity)
    clock(minutes=2)
    report, gradebook = activity.report, room.teacher.follow(room.page, "#gradebook")
    for page in (activity.board, report, gradebook):
        assert page.text("#needs-help li").startswith("Ann Ran out of time with no answer")
    assert (report.text("#done-count"), report.text("#blank-count")) == ("0 of 1", "1")


def test_so_does_answering_nothing_before_the_activity_closes(activity, join):
    join("Ann").start_activity(activity)
    assert activity.press("close").texts("#needs-help li") == ["Ann Opened it, and gave no answer"]
