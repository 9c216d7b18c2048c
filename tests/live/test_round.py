"""A live round, through the host's and the students' pages."""

import re
import time

import pytest

from app.classroom.heartbeat import Heartbeat
from app.engine.catalog import PUBLIC, QUIZZES
from app.together.room import any_room
from app.web.pushed import ARRIVED_AT
from tests.support.live import Host, answer, phase_of
from tests.support.moves import right_answer, wrong_move
from tests.support.samples import sampled
from tests.support.sets import Set, picture

pytestmark = [pytest.mark.both_databases, pytest.mark.usefixtures("clock")]

RIGHT = ["Mercury", "False", "Uranus\nSaturn", "milky way", "15/2"]
WRONG = ["Venus", "True", "Mars", "Rude words", "270"]


@pytest.fixture
def enter(join):
    return lambda host, *names: [join(name).start_activity(host.activity) for name in names]


def points(tab):
    return int(tab.reload().score)


def near(expected):
    """The clock runs on while a test sends its requests."""
    return pytest.approx(expected, abs=15)


def test_three_clicks_lead_from_the_class_to_the_lobby(teacher, room):
    choices = teacher.follow(room.page, "#host-live")
    form = teacher.follow(choices, "[data-game=pi] a")
    lobby = teacher.submit(form, "#new-activity")
    assert (phase_of(lobby), lobby.text("#join-code")) == ("lobby", room.code)


def test_next_goes_through_the_phases_with_no_scripts_and_everyone_follows(room, enter):
    host = Host(room, questions="2")
    [ann], seen, page = enter(host, "Ann"), [], host.page
    for _ in range(10):
        page = host.teacher.post(host.url, page.fields("#host") | {"command": "next"})
        seen.append(phase_of(page))
        assert phase_of(ann.reload().page) == seen[-1]
    assert seen == ["countdown", "question", "reveal", "standings"] * 2 + ["podium"] * 2


def test_the_clock_ends_the_countdown_and_the_question_and_can_run_the_rest(room, enter, clock):
    host = Host(room, questions="1", seconds="20")
    [ann], seen = enter(host, "Ann"), []
    host.send("next")
    for seconds in (3, 18, 2, 600):
        clock(seconds=seconds)
        seen.append(phase_of(ann.reload().page))
    host.send("auto")
    for seconds in (10, 5):
        clock(seconds=seconds)
        seen.append(host.phase)
    assert seen == ["question", "question", "reveal", "reveal", "standings", "podium"]


def test_a_double_press_moves_on_once_and_a_command_that_does_not_apply_changes_nothing(room):
    host = Host(room)
    lobby = host.page
    for command in ("reveal", "pause", "resume", "more-time", "show-words", "nonsense"):
        assert host.send(command).attribute("#show", "data-pushed") == lobby.attribute(
            "#show", "data-pushed"
        )
    assert [phase_of(host.send("next", lobby)) for _ in range(2)] == ["countdown"] * 2


def test_a_command_that_names_no_step_is_refused(room):
    host = Host(room)
    sent = {"csrf_token": host.page.fields("#host")["csrf_token"], "command": "next"}
    assert (host.teacher.post(host.url, sent).status, host.phase) == (400, "lobby")


def test_points_fall_with_time_and_extra_time_is_allowed_for(room, join, clock):
    students = [join(name) for name in ("Ann", "Bo", "Cy", "Di")]
    join("Absent")
    room.give_extra_time("Bo", "1.5")
    room.give_extra_time("Absent", "none")
    host = Host(room)
    ann, bo, cy, di = (each.start_activity(host.activity) for each in students)
    assert host.go_to("question").attribute("[data-seconds]", "data-of") in {"40", "40.0"}
    answer(ann, "Mercury")
    clock(seconds=30)
    for tab, typed in [(bo, "Mercury"), (cy, "Mercury"), (di, "Venus")]:
        assert host.phase == "question"
        answer(tab, typed)
    assert host.phase == "reveal"
    assert list(map(points, (ann, bo, cy, di))) == [near(1000), near(900), near(850), 0]
    assert [tab.text("#place") for tab in (ann, bo, cy, di)] == ["1st", "2nd", "3rd", "4th"]


def test_a_pause_stops_the_clock_and_the_answers(room, enter, clock):
    host = Host(room, seconds="20")
    [ann] = enter(host, "Ann")
    host.go_to("question")
    host.send("pause")
    clock(minutes=5)
    assert "paused" in answer(ann, "Mercury").error
    host.send("resume")
    host.send("more-time")
    clock(seconds=28)
    assert points(answer(ann, "Mercury")) == near(840)


def test_a_doubled_answer_counts_once_a_changed_or_late_one_not_at_all(room, enter, clock):
    host = Host(room, no_speed="on")
    ann, bo, cy = enter(host, "Ann", "Bo", "Cy")
    host.go_to("question")
    forms = [tab.reload().page for tab in (ann, bo, cy)]
    for tab, form, texts in [(ann, forms[0], ["Mercury"] * 2), (bo, forms[1], ["Mars", "Mercury"])]:
        pages = [tab.player.submit(form, "#move", answer=each) for each in texts]
    assert "is final" in pages[-1].text("#late")
    assert host.page.text("#answer-count") == "2 of 3 have answered"
    clock(seconds=20)
    assert "too late" in cy.player.submit(forms[2], "#move", answer="Mercury").text("#late")
    assert list(map(points, (ann, bo, cy))) == [800, 0, 0]


def test_an_answer_that_came_in_time_counts_though_it_was_served_after_the_reveal(
    room, enter, clock
):
    host = Host(room, no_speed="on", teams="2")
    [ann] = enter(host, "Ann")
    host.go_to("question")
    sent, arrived = ann.reload().page.fields("#move") | {"answer": "Mercury"}, time.time()
    clock(seconds=21)
    assert host.phase == "reveal"
    ann.player.client.post(ann.url, data=sent, environ_overrides={ARRIVED_AT: arrived})
    assert (points(ann), host.send("next").texts("#standings .points")) == (800, ["800", "0"])


def test_input_that_cannot_be_read_costs_nothing(room, enter):
    host = Host(room, "math-contest", number=1)
    [ann] = enter(host, "Ann")
    host.go_to("question")
    assert (answer(ann, "minus three").page.status, ann.typed) == (422, "minus three")
    assert ann.answer("-3").text("#feedback h2") == "CORRECT"


def test_before_the_reveal_a_right_and_a_wrong_answer_look_the_same(room, enter):
    host = Host(room, choices_in_order="on")
    tabs, seen = enter(host, "Student 1", "Student 2", "Student 3"), []
    host.go_to("question")
    for tab, typed in zip(tabs, ["Mercury", "Venus"], strict=False):
        pages = [tab.reload().answer(typed).page, *map(tab.player.open, ["/class", "/class/work"])]
        text = "".join(str(each.html.main) for each in pages).replace(typed, "")
        seen.append(re.sub(r'(value|data-[\w-]+)="[^"]*"|>\d+</b>|/characters/[\w-]+', "", text))
    assert seen[0] == seen[1]
    for page in (host.page, tabs[2].reload().page):
        assert not re.search("hottest|outward|is-right|right-answer", page.response.text)


def test_the_reveal_counts_the_choices_and_explains_the_commonest_mistake(room, enter):
    host = Host(room, choices_in_order="on")
    tabs = enter(host, "Ann", "Bo", "Cy", "Di")
    host.go_to("question")
    for tab, typed in zip(tabs, ["Mercury", "Venus", "Venus"], strict=False):
        answer(tab, typed)
    page = host.send("reveal")
    assert page.texts("#bars li") == ["Venus 2", "✓ Mercury 1", "Mars 0", "Earth 0"]
    assert page.text("#right-count") == "1 of 4 got it right"
    assert "made by 2Venus: Venus is the hottest" in page.text("#mistake")
    assert "hottest" in tabs[1].reload().text("#mistake")
    assert "no answer" in tabs[3].reload().feedback


def test_typed_numbers_are_projected_but_typed_words_only_when_asked_for(teacher, room, enter):
    made = Set.new(teacher)
    made.add("Capital of Peru?", "Lima", kind="typed")
    host = Host(room, set=made.id)
    tabs = enter(host, "Ann", "Bo", "Cy")
    host.go_to("question")
    for tab, typed in zip(tabs, ["lima", "<b>Rude</b>", "42"], strict=True):
        answer(tab, typed)
    assert "Rude" not in host.page.response.text
    assert host.page.texts("#bars li") == ["✓ Lima 1", "42 1", "Other answers 1"]
    assert "<b>Rude</b> 1" in host.send("show-words").texts("#bars li")


def typed_for(database, host, context, *, right):
    with database.read() as connection:
        question = any_room(connection, host.activity.id).state.question
    state = (game := PUBLIC[host.slug]).start(question)
    return right_answer(game, state) if right else wrong_move(game, state, context)[0]


@pytest.mark.slow
def test_the_whole_class_moves_up_and_down_a_level(room, enter, database, context):
    host = Host(room, "factors")
    tabs, levels = enter(host, "Ann", "Bo", "Cy", "Di"), []
    for right in (3, 4, 2, 1, 0):
        levels.append(host.go_to("countdown").text(".level")[:7])
        host.send("next")
        for place, tab in enumerate(tabs):
            answer(tab, typed_for(database, host, context, right=place < right))
    assert levels == ["Level 1", "Level 2", "Level 3", "Level 3", "Level 2"]
    host.send("end")
    assert host.activity.marks() == {"Ann": "80", "Bo": "60", "Cy": "40", "Di": "20"}
    assert len(host.activity.report.texts("#missed p")) == 4


@pytest.mark.parametrize(
    "slug", sampled([game.slug for game in QUIZZES], "math-contest", "matrices", "fractions")
)
def test_every_quiz_can_be_hosted_and_reviewed(slug, room, enter, database, context):
    host = Host(room, slug, rounds="2")
    ann, bo = enter(host, "Ann", "Bo")
    for right in (True, False):
        assert host.go_to("question").text("#prompt") == ann.reload().prompt
        answer(ann, typed_for(database, host, context, right=right))
        assert host.send("reveal").text("#right-answer") == ann.reload().text("#right-answer")
    host.go_to("podium")
    assert host.activity.marks() == {"Ann": "50", "Bo": "0"}
    assert "You gave no answer" in bo.player.follow(bo.reload().page, "#review").text("#history")


def test_a_team_scores_the_average_of_those_who_were_in(room, enter):
    host = Host(room, teams="2", no_speed="on")
    ann, bo, cy = enter(host, "Ann", "Bo", "Cy")
    for name, team in [("Ann", 0), ("Bo", 0), ("Cy", 1)]:
        host.change(room.id_of(name), team)
    host.go_to("question")
    answer(ann, "Mercury"), answer(cy, "Mercury")
    assert host.go_to("standings").texts("#standings li") == [
        "1 ● Blue Whales +800 800",
        "2 ▲ Orange Foxes +400 400",
    ]
    [late] = enter(host, "Di")
    assert late.text("#team") == "● Blue Whales"
    host.change(room.id_of("Bo"), "out")
    host.go_to("question")
    assert not bo.reload().page.select("#move")
    answer(ann, "False"), answer(cy, "False"), answer(late, "True")
    assert host.send("next").texts("#standings .points") == ["1200", "1200"]
    host.send("end")
    assert host.activity.marks() == {"Ann": "100", "Bo": "0", "Cy": "100", "Di": "0"}


def test_teams_can_be_made_and_shuffled_in_the_lobby(teacher, room, enter):
    host = Host(room)
    enter(host, *"ABCDE")
    page = teacher.press(host.page, "#teams", "teams", "2")
    page = teacher.press(page, "#teams", "teams", "3")
    assert sorted(len(team.select("li")) for team in page.select(".teams section")) == [
        1,
        2,
        2,
    ]


def test_a_question_does_not_wait_for_one_who_was_silent_for_the_last_two(room, enter):
    host = Host(room)
    (ann, _), seen = enter(host, "Ann", "Gone"), []
    for typed in RIGHT[:3]:
        host.go_to("question")
        seen.append(phase_of(answer(ann, typed).page))
    assert seen == ["question", "question", "reveal"]


def test_a_late_students_mark_is_of_the_questions_since_and_is_in_no_average(room, enter, newcomer):
    host = Host(room)
    [ann] = enter(host, "Ann")
    for place, typed in enumerate(RIGHT):
        host.go_to("question")
        if place == 3:
            [bo] = enter(host, "Bo")
        answer(ann, typed)
        if place >= 3:
            answer(bo, [RIGHT, WRONG][place - 3][place])
    phone = newcomer()
    phone.join(room.code, "Bo", pin=bo.player.pin)
    assert phone.start_activity(host.activity).score == bo.reload().score
    podium = host.go_to("podium")
    assert (podium.texts(".winner"), "Bo" in podium.text("#phase")) == (["Ann"], False)
    report = room.teacher.submit(podium, "#report")
    assert report.texts(".counted h3 small")[3:] == ["2 of 2 right", "1 of 2 right"]
    assert [row[:3] for row in room.marks()[1:]] == [["Ann", "100", ""], ["Bo", "50", ""]]


def test_closing_the_activity_ends_the_round_and_keeps_its_answers(room, enter):
    host = Host(room)
    ann, _ = enter(host, "Ann", "Bo")
    host.go_to("question")
    answer(ann, "Mercury")
    host.activity.press("close")
    assert (host.phase, host.activity.marks()) == ("podium", {"Ann": "100", "Bo": "0"})


def test_students_are_brought_in_and_into_the_next_round_too(room, join):
    ann = join("Ann")
    own_game = ann.start("pi")
    host = Host(room)
    assert own_game.reload().page.attribute("[data-follow]", "href") == "/class"
    assert ann.open("/class").select(".activity [data-follow]")
    tab = ann.start_activity(host.activity)
    assert not ann.open("/class").select("[data-follow]")
    host.go_to("question")
    again = room.teacher.submit(host.send("end"), "#again")
    assert (phase_of(again), again.url != host.url) == ("lobby", True)
    assert tab.reload().page.select("[data-follow]")


def test_after_an_outage_it_is_paused_on_the_same_question(room, enter, clock, database):
    host = Host(room)
    ann, _ = enter(host, "Ann", "Bo")
    host.go_to("question")
    answer(ann, "Mercury")
    clock(seconds=8)
    Heartbeat(database).beat()
    clock(hours=20)
    Heartbeat(database).beat()
    assert host.page.texts("#paused, #answer-count") == ["1 of 2 have answered", "Paused"]
    assert int(host.send("resume").text(".timer b")) == pytest.approx(12, abs=1)


def test_a_picture_can_be_fetched_only_once_its_question_is_asked(teacher, room, enter):
    made = Set.from_sample(teacher)
    made.edit(1, file=picture(), picture_description="Planets")
    host = Host(room, set=made.id)
    [ann] = enter(host, "Ann")
    url = f"{ann.url}/pictures/{made.page.attribute('img', 'src').split('/')[-1]}"
    statuses = []
    for _ in range(2):
        host.send("next")
        statuses.append(ann.player.client.get(url).status_code)
    assert (statuses, ann.reload().page.attribute("img", "src")) == ([404, 200], url)
    made.edit(1, text="Changed?")
    answer(ann, "Mercury")
    host.send("end")
    assert "closest to the Sun" in host.activity.report.text("#q1 h3")


def test_removing_or_merging_a_student_leaves_the_round_whole(room, join, enter):
    host = Host(room, no_speed="on")
    ann, bo = enter(host, "Ann", "Bo")
    join("Annie")
    host.go_to("question")
    answer(ann, "Mercury"), answer(bo, "Mars")
    room.remove("Bo")
    room.merge("Ann", into="Annie")
    assert host.send("end").texts(".winner") == ["Annie"]
    assert host.activity.marks() == {"Annie": "100"}


@pytest.mark.parametrize("clash", [{"mode": "survival"}, {"attempts": "many"}, {"minutes": "5"}])
def test_settings_that_make_no_sense_live_are_refused(room, clash):
    refusal = room.ask_to_open("pi", pace="live", **clash).text("#error")
    assert re.search("live round|plays this together", refusal)


def test_a_lobby_that_was_left_hands_its_students_to_the_next_and_never_takes_them_back(
    room, enter
):
    [ann], later = enter(Host(room), "Ann"), Host(room, "pi")
    assert ann.reload().text("#class-work [data-follow]") == "Pi"
    [bo] = enter(later, "Bo")
    assert bo.text("[data-follow]") is None


def test_the_projector_follows_when_play_again_is_pressed_elsewhere(room, teacher):
    host = Host(room)
    host.go_to("question")
    again = teacher.submit(host.send("end"), "#again")
    assert host.page.attribute("[data-follow]", "href") == again.url


def test_a_round_that_has_ended_is_not_offered(room, join):
    host = Host(room)
    host.go_to("question")
    host.send("end")
    page = join("Ann").open("/class")
    assert (page.texts(".activity button"), page.text(".activity .hint")) == (
        [],
        "This round is over.",
    )
