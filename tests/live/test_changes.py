"""What a teacher changes during a live round, or after it: names, players and rulings."""

import time

import pytest

from app.web.pushed import ARRIVED_AT
from tests.support.classroom import Room
from tests.support.live import Host, answer, join_room, open_room, phase_of, play_of, start_race
from tests.support.sets import Set

pytestmark = [pytest.mark.both_databases, pytest.mark.usefixtures("clock"), pytest.mark.slow]


@pytest.fixture
def enter(join):
    return lambda host, *names: [join(name).start_activity(host.activity) for name in names]


def ask(host, *answers):
    """Ask the next question, have each tab give its answer, and reveal it."""
    host.go_to("question")
    for tab, typed in answers:
        answer(tab, typed)
    return host.send("reveal")


def one_of_three_and_one_of_one(room, enter):
    host = Host(room, no_speed="on")
    [ann] = enter(host, "Ann")
    for typed in ("Mercury", "True", "Mars"):
        ask(host, (ann, typed))
    [annie] = enter(host, "Annie")
    ask(host, (annie, "milky way"))
    return host, annie


@pytest.mark.parametrize("when", ["running", "ended"])
@pytest.mark.parametrize("join_names", [Room.merge, Room.release])
def test_two_names_answers_are_joined(room, enter, when, join_names):
    host, annie = one_of_three_and_one_of_one(room, enter)
    if when != "running":
        host.send("end")
    join_names(room, "Ann", "Annie")
    assert host.send("end").texts(".winner, .step > span") == ["Annie", "1600"]
    assert host.activity.marks()["Annie"] == "50"
    review = annie.player.follow(annie.reload().page, "#review").text("main")
    assert all(each in review for each in ("closest to the Sun", "You said Mars", "Milky Way"))


@pytest.mark.parametrize(("first", "mark"), [("Mercury", "100"), ("Venus", "0")])
def test_where_both_names_answered_the_first_answer_stands(room, enter, first, mark):
    host = Host(room)
    ann, annie = enter(host, "Ann", "Annie")
    ask(host, (ann, first), (annie, ({"Mercury", "Venus"} - {first}).pop()))
    room.merge("Ann", into="Annie")
    host.send("end")
    assert host.activity.marks() == {"Annie": mark}


def test_a_question_does_not_wait_for_a_name_whose_other_name_has_answered(room, enter):
    host = Host(room)
    ann, annie = enter(host, "Ann", "Annie")
    host.go_to("question")
    answer(ann, "Mercury")
    room.merge("Ann", into="Annie")
    assert annie.reload().text("#feedback h2") == "CORRECT"


def test_a_merged_racer_keeps_their_lane_and_their_play(room, join, newcomer, peek, clock):
    ann, annie = join("Ann"), join("Annie")
    lobby = open_room(ann, rounds="2")
    friend = join_room(newcomer(), lobby)
    start_race(lobby)
    clock(seconds=3)
    peek.answer(play_of(lobby), "+")
    room.merge("Ann", into="Annie")
    lobby.player = annie
    peek.answer(play_of(lobby), "+"), peek.answer(play_of(friend), "+-")
    assert friend.reload().text("#podium h2") == "Annie wins!"


@pytest.mark.parametrize("how", ["take out", "delete", "delete after the end"])
def test_places_follow_when_the_leader_goes(room, enter, how):
    host = Host(room, no_speed="on")
    ann, bo, _ = enter(host, "Ann", "Bo", "Cy")
    ask(host, (ann, "Mercury"), (bo, "Mercury"))
    ask(host, (ann, "False"))
    host.send("end" if how == "delete after the end" else "next")
    host.change(room.id_of("Ann"), "out") if how == "take out" else room.remove("Ann")
    assert host.page.texts("#standings .name, .winner") == ["Bo"]
    assert bo.reload().text("#place") == "1st"


def test_a_question_ends_when_the_only_one_awaited_is_deleted(room, enter):
    host = Host(room)
    ann, _ = enter(host, "Ann", "Bo")
    host.go_to("question")
    answer(ann, "Mercury")
    room.remove("Bo")
    assert host.phase == "reveal"


def test_one_who_is_unassigned_plays_no_more_until_assigned_again(room, enter, teacher):
    host = Host(room, no_speed="on")
    ann, bo = enter(host, "Ann", "Bo")
    host.go_to("question")
    form = bo.reload().page
    answer(ann, "Mercury")

    def assign(*names):
        page = teacher.open(f"{host.activity.url}/edit")
        teacher.submit(
            page, "#edit-activity", audience="chosen", chosen=list(map(room.id_of, names))
        )

    assign("Ann")
    assert bo.player.submit(form, "#move", answer="Mercury").url == "/class"
    assert host.page.text("#right-count") == "1 of 1 got it right"
    assert "Bo" not in teacher.follow(host.page, "#players").text("form#players")
    assign("Ann", "Bo")
    assert ask(host, (bo, "False")).text("#right-count") == "1 of 2 got it right"


def test_a_counted_answer_that_is_sent_again_after_the_end_says_so(room, enter):
    host = Host(room)
    ann, bo = enter(host, "Ann", "Bo")
    host.go_to("question")
    forms = [tab.reload().page for tab in (ann, bo)]
    ann.answer("Mercury")
    host.send("end")
    pages = [
        t.player.submit(f, "#move", answer="Mercury") for t, f in zip((ann, bo), forms, strict=True)
    ]
    assert [page.texts("#stage .notice") for page in pages] == [
        ["Your answer came in time, and it counted."],
        ["That answer came too late to count."],
    ]


def test_an_answer_that_came_in_time_counts_though_it_was_served_after_the_end(room, enter):
    host = Host(room)
    ann, bo = enter(host, "Ann", "Bo")
    host.go_to("question")
    answer(bo, "Venus")
    sent, arrived = ann.reload().page.fields("#move") | {"answer": "Mercury"}, time.time()
    host.send("end")
    ann.player.client.post(ann.url, data=sent, environ_overrides={ARRIVED_AT: arrived})
    assert host.activity.marks() == {"Ann": "100", "Bo": "0"}


@pytest.fixture
def misspelled(teacher, room, enter):
    """A reveal at which Ann has typed Lyma, and Bo has typed Quito."""
    made = Set.new(teacher)
    made.add("Capital of Peru?", "Lima", kind="typed")
    host = Host(room, set=made.id, no_speed="on")
    ann, bo = enter(host, "Ann", "Bo")
    ask(host, (ann, "Lyma"), (bo, "Quito"))
    return host, ann


def button_beside(page, rows, text):
    [row] = [each for each in page.select(rows) if text in each.text]
    return row.select_one("button")["value"]


def test_the_host_can_accept_an_answer_at_the_reveal_and_undo_that(misspelled):
    host, ann = misspelled
    assert host.send("show-words").texts("#accept li span") == [
        "Lyma (1 student)",
        "Quito (1 student)",
    ]
    page = host.send(button_beside(host.page, "#accept li", "Lyma"))
    assert page.text("#right-count") == "1 of 2 got it right"
    assert (ann.reload().text("#feedback h2"), ann.score) == ("CORRECT", "800")
    host.send(button_beside(page, "#accept li", "Lyma"))
    assert (ann.reload().text("#feedback h2"), ann.score) == ("WRONG", "0")


def test_points_and_podium_follow_an_answer_accepted_in_the_report(misspelled):
    host, ann = misspelled
    host.send("end")
    report = host.activity.report
    host.teacher.press(report, "#by-question", "accept", button_beside(report, "#q1 tr", "Lyma"))
    assert host.page.texts(".winner, .step > span") == ["Ann", "800"]
    assert (ann.reload().score, ann.text("#place")) == ("800", "1st")


def test_the_report_counts_the_silent_too(room, enter):
    host = Host(room)
    ann, bo, _, _ = enter(host, "Ann", "Bo", "Cy", "Di")
    ask(host, (ann, "Mercury"), (bo, "Mercury"))
    host.send("end")
    assert host.activity.report.text("#q1 h3 small") == "2 of 4 right"
    assert "No answer Cy, Di 2" in host.activity.report.texts("#q1 tbody tr")


def test_the_report_counts_a_student_once_however_many_attempts_they_made(teacher, room, join):
    made = Set.new(teacher)
    made.add("Capital of Peru?", "Lima", kind="typed")
    activity, ann = room.open("own-questions", set=made.id, attempts="many"), join("Ann")
    for typed in ("Quito", "Bern", "Lima"):
        ann.start_activity(activity).answer(typed)
    join("Bo").start_activity(activity).answer("Quito")
    assert activity.report.text("#q1 h3 small") == "1 of 2 right"


def test_every_team_that_ties_for_first_is_on_the_podium(room, enter):
    host = Host(room, teams="4", no_speed="on")
    ask(host, *((tab, "Mercury") for tab in enter(host, *"ABCD")))
    assert host.send("end").texts(".step > b") == ["1st"] * 4


@pytest.mark.parametrize("teams", ["0", "2"])
def test_nobody_has_a_place_until_somebody_has_scored(room, enter, teams):
    host = Host(room, teams=teams)
    ann, _ = enter(host, "Ann", "Bo")
    ask(host, (ann, "Venus"))
    assert ann.reload().page.texts("#place, #team-place") == []
    assert "Nobody has scored" in host.send("next").text("#standings")
    assert host.send("end").texts(".winner") == []


def test_play_again_keeps_the_teams(room, teacher, enter):
    host = Host(room)
    tabs = enter(host, *"ABCDEF")
    teacher.press(host.page, "#teams", "teams", "2")
    before = [tab.reload().text("#team") for tab in tabs]
    host.go_to("question")
    lobby = teacher.submit(host.send("end"), "#again")
    host.activity.id = lobby.url.split("/")[-2]
    again = [tab.player.start_activity(host.activity) for tab in tabs]
    assert (phase_of(lobby), [tab.text("#team") for tab in again]) == ("lobby", before)


def test_a_matrix_is_drawn_as_one(room, enter):
    host = Host(room, "matrices")
    ann, _ = enter(host, "Ann", "Bo")
    host.go_to("question")
    waiting = answer(ann, "[[91, 92], [93, 94]]").page
    assert waiting.texts("#answered [role=img] > span") == ["91", "92", "93", "94"]
    assert waiting.select(".figure-matrices")
    for page in (host.send("reveal"), ann.reload().page):
        assert len(page.texts("#right-answer [role=img] > span")) == 4
        assert "[[" not in page.text(".steps")


def test_the_most_missed_counts_the_silent_too(room, enter):
    host = Host(room, "math-contest", number=1)
    ann, bo, _ = enter(host, "Ann", "Bo", "Cy")
    ask(host, (ann, "-3"), (bo, "5"))
    host.send("end")
    assert "Missed 2 of 3 times. They said 5; nothing" in host.activity.report.text("#missed")


def test_the_reveal_does_not_count_a_student_who_was_taken_out(room, join):
    host = Host(room)
    ann, bo = (join(name).start_activity(host.activity) for name in ("Ann", "Bo"))
    host.go_to("question")
    answer(ann, "Mercury"), answer(bo, "Venus")
    host.change(room.id_of("Ann"), "out")
    assert host.page.text("#right-count") == "0 of 1 got it right"
