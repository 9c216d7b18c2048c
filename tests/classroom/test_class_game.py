"""The GAME as an activity."""

import pytest

from tests.support.player import Tab

pytestmark = pytest.mark.both_databases


@pytest.fixture
def activity(room):
    return room.open("the-game", players="together", target=2, phrases="Space: Hello moon\nCafé")


@pytest.fixture
def ann(join, activity):
    return join("Ann").start_activity(activity)


@pytest.fixture
def bo(join, activity):
    return join("Bo").start_activity(activity)


def board(page):
    return page.text("#phrase")


def test_the_class_and_the_projector_see_one_board_with_no_head_start(activity, ann, bo, peek):
    peek.earn(ann, "factors").answer("o")
    assert board(ann.page) == board(bo.reload().page) == board(activity.projector) == "____O _OO_"
    assert (ann.url, activity.projector.text("#category")) == (bo.url, "Space")
    assert "hello" not in (activity.projector.response.text + bo.page.response.text).lower()


def test_a_guess_is_spent_only_by_whoever_earned_it(ann, bo, peek):
    peek.earn(ann, "factors")
    assert "Solve a problem first" in bo.reload().answer("o").error


def test_of_two_who_spend_a_guess_on_one_letter_the_second_keeps_theirs(ann, bo, peek):
    for each in (ann, bo):
        peek.earn(each, "factors")
    assert (ann.answer("l").text("#guesses-left"), bo.answer("L").text("#guesses-left")) == (
        "0",
        "1",
    )
    assert "cost you nothing" in bo.error


def test_a_classmates_letter_is_newer_news_than_ones_own(ann, bo, peek):
    assert peek.earn(ann, "factors").answer("l").feedback == "There are 2 L's!"
    peek.earn(bo, "factors").answer("z")
    assert ann.reload().feedback == "A classmate guessed. There is no Z."


def test_a_letter_meant_for_the_last_phrase_is_not_spent_on_the_next(ann, bo, peek):
    peek.earn(bo, "factors")
    peek.earn(ann, "factors").answer("l", "Hello, moon!")
    bo.answer("h")
    assert (bo.text("#guesses-left"), board(bo.page), bool(bo.text("#late"))) == ("1", "____", True)
    assert bo.text("#previous") == "Cracked by Ann: “Hello moon”"
    assert board(bo.answer("e").page) == "___É"


def test_the_game_goes_on_after_the_teachers_phrases(activity, ann, peek):
    peek.earn(ann, "factors", "temperature").answer("l", "hello moon", "c", "cafe")
    assert (ann.outcome, activity.projector.text("#cracked")) == (None, "2")
    assert "_" in board(ann.page)


def test_nobody_can_give_up_for_the_class(activity, ann, bo):
    assert not ann.page.select("#give-up")
    ann.player.client.post(f"{ann.url}/give-up", data=ann.page.fields("#move"))
    ann.choose("wordle").give_up()
    assert (bo.reload().outcome, board(bo.page)) == (None, "_____ ____")


def test_closing_pauses_the_problems_and_reveals_nothing(activity, ann, peek):
    child = ann.choose("factors")
    activity.press("close")
    assert "paused" in peek.answer(child, "+").error
    assert "paused" in ann.choose("rotations").error
    assert board(ann.reload().page) == board(activity.projector) == "_____ ____"


@pytest.mark.slow
def test_the_mark_is_problems_solved_against_the_target(activity, ann, bo, join, peek):
    peek.earn(ann, "factors", "hot-cold", "factors")
    peek.earn(bo, "wordle")
    peek.answer(join("Cy").start_activity(activity).choose("factors"), "--")
    join("Di")
    assert activity.marks() == {"Ann": "100", "Bo": "50", "Cy": "0", "Di": ""}
    assert activity.board.texts("#needs-help li") == ["Cy 2 wrong in a row"]
    assert ann.player.open("/class").text(".activity button") == "Keep going"


def test_alone_a_student_gets_phrases_until_the_target_is_met(room, join, peek):
    activity = room.open("the-game", target=2, phrases="Hello moon", head_start="off")
    tab = peek.earn(join("Ann").start_activity(activity), "factors").answer("o", "hello moon")
    assert (tab.outcome, tab.text("#solved")) == (None, "1 of 2")
    peek.answer(peek.earn(tab, "rotations").answer("q"), "+")
    assert (tab.status, activity.marks()) == ("won", {"Ann": "100"})


def test_a_students_page_is_sent_again_only_when_it_has_changed(ann, bo, peek):
    def poll():
        tag = f'W/"{bo.page.attribute("#stage", "data-pushed")}"'
        return bo.player.client.get(bo.url, headers={"If-None-Match": tag}).status_code

    peek.earn(ann, "factors")
    assert poll() == 304
    ann.answer("o")
    assert poll() == 200


def test_a_removed_students_letters_stay_without_a_name(room, activity, ann, bo, peek):
    peek.earn(ann, "factors", "rotations").answer("o")
    room.remove("Ann")
    assert (board(bo.reload().page), bo.text("#guesses-left")) == ("____O _OO_", "0")
    assert activity.marks() == {"Bo": ""}
    assert ann.reload().page.status == 404


@pytest.mark.slow
def test_merged_students_pool_their_guesses(room, activity, ann, bo, peek):
    peek.earn(ann, "factors", "rotations").answer("o")
    peek.earn(bo, "factors")
    room.merge("Ann", into="Bo")
    assert bo.reload().text("#guesses-left") == "2"
    assert board(bo.answer("l", "h").page) == "H_LLO _OO_"
    assert activity.marks() == {"Bo": "100"}


def test_whoever_has_come_to_the_board_is_playing(activity, ann, bo, join, peek):
    join("Cy")
    assert activity.projector.text("#playing") == "2"
    assert activity.board.texts("#playing-list bdi") == ["Ann", "Bo"]
    assert activity.marks() == {"Ann": "", "Bo": "", "Cy": ""}
    peek.earn(ann, "factors", "rotations")
    assert activity.projector.texts("#playing, #finished") == ["2", "1 of 3"]


def test_whoever_comes_by_a_classmates_link_and_starts_a_problem_is_playing(activity, ann, join):
    cy = join("Cy")
    Tab(cy, cy.open(ann.url)).choose("factors")
    assert activity.board.texts("#playing-list bdi") == ["Ann", "Cy"]


def test_a_name_on_the_board_opens_that_students_side_of_it(teacher, activity, ann, bo, peek):
    peek.earn(ann, "factors")
    problem = bo.choose("rotations")
    anns, bos = (each["href"] for each in activity.board.select("#playing-list a"))
    page = teacher.open(anns)
    assert (page.text("#way"), page.text("#guesses-left"), bos) == ("Ann", "1", problem.url)
    assert page.attribute("#stage", "data-url") == anns


def test_a_student_of_another_class_has_no_side_of_it(teacher, ann, join):
    join("Di", other := teacher.stored_class("Period 5"))
    outsider = other.report_on("Di").url.split("/")[-1]
    assert teacher.open(f"{ann.url}?student={outsider}").status == 404


def test_after_closing_a_students_link_leads_to_the_board(activity, ann, peek):
    peek.answer(ann.choose("factors"), "+")
    activity.press("close")
    assert ann.player.open("/class").attribute("#earlier a", "href") == ann.url


def test_the_projector_closes_reveals_and_reopens(teacher, activity, ann):
    assert board(teacher.open(f"{activity.url}/projector?reveal=1")) == "_____ ____"
    closed = teacher.submit(activity.projector, "#close")
    assert (board(closed), bool(ann.reload().text("#paused"))) == ("_____ ____", True)
    assert teacher.submit(closed, "#reopen").text("#close") == "Close"
    revealed = teacher.submit(activity.projector, "#reveal")
    assert (board(revealed), bool(ann.reload().text("#paused"))) == ("HELLO MOON", True)
    assert board(teacher.submit(revealed, "#reopen")) == "____"


@pytest.mark.slow
def test_a_phrase_that_was_revealed_gives_way_to_the_next_at_reopen(teacher, activity, ann, peek):
    peek.earn(ann, "factors", "hot-cold").answer("l")
    teacher.submit(activity.projector, "#reveal")
    activity.press("reopen")
    assert board(ann.reload().page) == "____"
    assert (activity.projector.text("#cracked"), ann.text("#previous")) == ("0", None)
    assert board(ann.answer("a").page) == "_A__"  # with the guess that she had kept
    activity.press("close"), activity.press("reopen")
    assert board(ann.reload().page) == "_A__"


def test_whoever_cracks_a_phrase_is_named_until_they_are_removed(room, activity, ann, bo, peek):
    peek.earn(ann, "factors").answer("l", "hello moon")
    assert activity.projector.text("#solver") == bo.reload().text("#solver") == "Ann"
    room.remove("Ann")
    assert activity.projector.text("#previous") == "Cracked: “Hello moon”"
