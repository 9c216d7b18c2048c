"""What becomes of a teacher's marks when names are merged or released, or a page is stale."""

import pytest

from tests.support.samples import first_quick

pytestmark = pytest.mark.both_databases

NOTHING = ("", False, "")


@pytest.fixture
def quiz(room):
    return room.open("factors")


@pytest.fixture
def sams(room, quiz, join, peek):
    """One child under two names, with 20 and 60 in the quiz."""
    both = join("Sam"), join("Sammy")
    for student, pattern in zip(both, ("+----", "+++--"), strict=True):
        peek.answer(student.start_activity(quiz), pattern)
    return both


@pytest.mark.slow
@pytest.mark.parametrize(("gone", "kept"), first_quick(1, [("Sammy", "Sam"), ("Sam", "Sammy")]))
@pytest.mark.parametrize(
    ("decided", "expected"), [({"mark": "90"}, ("90", False)), ({"is_excused": "on"}, ("", True))]
)
def test_a_merge_keeps_each_field_and_comment(room, quiz, sams, gone, kept, decided, expected):
    room.change_mark(quiz, "Sammy", comment="Good recovery.", **decided)
    room.change_mark(quiz, "Sam", comment="See me.")
    room.merge(gone, into=kept)
    *verdict, comment = room.decided(quiz, kept)
    assert (tuple(verdict), sorted(comment.split("\n\n"))) == (
        expected,
        ["Good recovery.", "See me."],
    )


@pytest.mark.slow
@pytest.mark.parametrize(("choice", "expected"), [(0, ("", True, "")), (1, ("90", False, ""))])
def test_a_conflict_is_shown_first_and_the_teacher_chooses(
    teacher, room, quiz, sams, choice, expected
):
    room.change_mark(quiz, "Sammy", mark="90")
    room.change_mark(quiz, "Sam", is_excused="on")
    page = room.ask_to_merge("Sammy", into="Sam")
    assert page.texts(".conflict label") == ["Excused Given to Sam", "A mark of 90 Given to Sammy"]
    radio = page.html.select(".conflict input")[choice]
    teacher.submit(page, "#confirm", **{radio["name"]: radio["value"]})
    assert room.decided(quiz, "Sam") == expected


def test_the_same_mark_and_comment_twice_are_no_conflict(room, quiz, sams):
    for name in ("Sam", "Sammy"):
        room.change_mark(quiz, name, mark="70", comment="Fine.")
    page = room.ask_to_merge("Sammy", into="Sam")
    room.confirm(page)
    assert (page.texts(".conflict"), room.decided(quiz, "Sam")) == ([], ("70", False, "Fine."))


def test_a_conflict_that_arose_after_the_question_stops_the_merge(room, quiz, sams):
    room.change_mark(quiz, "Sammy", mark="90")
    page = room.ask_to_merge("Sammy", into="Sam")
    room.change_mark(quiz, "Sam", mark="70")
    page = room.confirm(page)
    assert (page.status, room.names) == (422, ["Sam", "Sammy"])
    assert len(page.texts(".conflict label")) == 2


def test_two_long_comments_stay_whole_when_the_mark_is_next_changed(room, quiz, sams):
    room.change_mark(quiz, "Sam", comment="a" * 1000)
    room.change_mark(quiz, "Sammy", comment="b" * 1000)
    room.merge("Sammy", into="Sam")
    room.change_mark(quiz, "Sam", mark="75")
    assert room.decided(quiz, "Sam") == ("75", False, "a" * 1000 + "\n\n" + "b" * 1000)


def test_another_try_that_was_given_outlasts_a_merge(room, quiz, sams):
    quiz.help("#another-try", room.id_of("Sammy"))
    room.merge("Sammy", into="Sam")
    assert sams[0].start_activity(quiz).turn == 1


def test_a_merge_keeps_a_seat_in_the_class_game(room, join):
    game, _ = room.open("the-game", players="together"), join("Sam")
    join("Sammy").start_activity(game)
    room.merge("Sammy", into="Sam")
    assert game.board.texts("#playing-list bdi") == ["Sam"]


def test_a_released_names_marks_go_with_its_work(room, quiz, join, newcomer, peek):
    peek.answer(join("Ann").start_activity(quiz), "+----")
    bo = join("Bo")
    room.change_mark(quiz, "Ann", mark="35", comment="Come and see me.")
    room.release("Ann", work_to="Bo")
    assert [room.decided(quiz, name) for name in ("Ann", "Bo")] == [
        NOTHING,
        ("35", False, "Come and see me."),
    ]
    assert "Come and see me." not in newcomer().join(room.code, "Ann").text("main")
    assert "Come and see me." in bo.open("/class").text("main")


def test_what_was_said_to_the_real_owner_stays_with_the_name(teacher, room, quiz, join, peek):
    wrong_child, other = join("Ann"), room.open("pi")
    join("Bo")
    room.change_mark(quiz, "Ann", is_excused="on", comment="Get well soon.")
    peek.answer(wrong_child.start_activity(quiz), "+----")
    room.change_mark(quiz, "Ann")  # opened, and saved as it was
    room.change_mark(other, "Ann", mark="80")
    assert teacher.submit(room.edit("Ann"), "#release").texts("#moving-marks li") == []
    room.release("Ann", work_to="Bo")
    assert [room.decided(each, name) for name in ("Ann", "Bo") for each in (quiz, other)] == [
        ("", True, "Get well soon."),
        ("80", False, ""),
        NOTHING,
        NOTHING,
    ]


def test_a_release_sent_again_leaves_the_real_owner_their_work(teacher, room, quiz, join, peek):
    join("Ann"), join("Bo")
    form = teacher.submit(room.edit("Ann"), "#release")
    teacher.submit(form, "#confirm", work_to=room.id_of("Bo"))
    peek.answer((ann := join("Ann")).start_activity(quiz), "++++-")
    assert "Nothing" in teacher.submit(form, "#confirm", work_to=room.id_of("Bo")).text("#done")
    assert (quiz.marks(), ann.name) == ({"Ann": "80", "Bo": ""}, "Ann")


def test_a_release_shows_a_conflict_before_anything_moves(teacher, room, quiz, sams):
    room.change_mark(quiz, "Sammy", mark="90")
    room.change_mark(quiz, "Sam", mark="70")
    page = room.release("Sammy", work_to="Sam")
    assert (page.status, sams[1].name) == (422, "Sammy")
    radio = page.html.select(".conflict input")[1]
    teacher.submit(page, "#confirm", **{radio["name"]: radio["value"]})
    assert (quiz.marks(), sams[1].name) == ({"Sam": "90", "Sammy": ""}, None)


def test_work_that_was_set_for_a_released_name_can_be_finished_by_who_began_it(room, join, peek):
    wrong_child, bo = join("Ann"), join("Bo")
    quiz = room.open("factors", audience="chosen", chosen=[room.id_of("Ann")])
    peek.answer(wrong_child.start_activity(quiz), "++")
    room.release("Ann", work_to="Bo")
    assert bo.open("/class").texts(".activity button") == ["Keep going"]
    assert bo.start_activity(quiz).turn == 3


def test_a_stale_page_saves_only_the_field_that_was_changed_on_it(teacher, room, quiz, sams):
    stale = room.mark_page(quiz, "Sam")
    room.change_mark(quiz, "Sam", comment="See me.")
    teacher.submit(stale, "#change-mark", mark="50")
    assert room.decided(quiz, "Sam") == ("50", False, "See me.")


def test_a_stale_page_shows_the_comment_that_it_would_replace(teacher, room, quiz, sams):
    stale = room.mark_page(quiz, "Sam")
    room.change_mark(quiz, "Sam", mark="50", comment="See me.")
    refused = teacher.submit(stale, "#change-mark", comment="Well done.")
    assert room.decided(quiz, "Sam") == ("50", False, "See me.")
    assert "“See me.”" in refused.text("#error")
    teacher.submit(refused, "#change-mark")
    assert room.decided(quiz, "Sam") == ("50", False, "Well done.")


def test_stale_settings_do_not_reopen_a_closed_class(teacher, room, newcomer):
    stale = teacher.follow(room.page, "#settings")
    room.change(locked="on")
    assert teacher.submit(stale, "#class-settings", name="Period 4").text("h1") == "Period 4"
    assert newcomer().join(room.code, "Ann").status == 422
