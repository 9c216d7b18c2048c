"""A restore brings back work, and lets nobody back in who has been shut out since."""

import pytest

from tests.support.classroom import PASSWORD, Teacher
from tests.support.command import recess


@pytest.fixture
def back_up(data_folder, tmp_path):
    """Make a backup, and return what restores it."""

    def restore(folder=data_folder):
        assert recess("restore", tmp_path / "saved", "--data-dir", folder).exit_code == 0

    def run():
        assert recess("backup", tmp_path / "saved", "--data-dir", data_folder).exit_code == 0
        return restore

    return run


def is_in(teacher):
    return teacher.open("/teacher/").url == "/teacher/"


def test_a_used_invitation_stays_used_and_an_unused_one_still_works(teacher, player, back_up):
    used, unused, restore = teacher.invite(), teacher.invite(), back_up()
    player.submit(player.open(used), "#accept", name="Teacher B", password=PASSWORD)
    restore()
    assert (player.open(used).status, player.open(unused).status) == (404, 200)


def test_a_canceled_invitation_stays_canceled(teacher, player, back_up):
    link, restore = teacher.invite(), back_up()
    teacher.submit(teacher.open("/teacher/owner"), "#cancel-invitations")
    restore()
    assert player.open(link).status == 404


def test_on_another_computer_no_invitation_works_and_people_stay_signed_in(
    teacher, join, back_up, restart, tmp_path
):
    ann, link = join("Ann"), teacher.invite()
    back_up()(tmp_path / "new")
    restart(tmp_path / "new")
    assert (ann.open(link).status, ann.name, is_in(teacher)) == (404, "Ann", True)


def test_a_sign_in_that_was_ended_stays_ended_and_a_later_one_goes_on(app, teacher, back_up):
    name, copy, later = app.config["SESSION_COOKIE_NAME"], app.test_client(), app.test_client()
    copy.set_cookie(name, teacher.client.get_cookie(name).value)
    restore = back_up()
    teacher.submit(teacher.open("/teacher/"), "#logout")
    Teacher(later).sign_in("Teacher A", PASSWORD)
    restore()
    assert (is_in(Teacher(copy)), is_in(Teacher(later))) == (False, True)


def test_an_old_password_does_not_come_back(teacher, data_folder, back_up):
    restore = back_up()
    reset = ["teacher", "reset", "Teacher A", "--password-stdin", "--data-dir", data_folder]
    recess(*reset, input="a better one")
    restore()
    assert not is_in(teacher)
    assert teacher.sign_in("Teacher A", PASSWORD).text("#teacher") is None
    assert teacher.sign_in("Teacher A", "a better one").text("#teacher") == "Teacher A"


def test_nor_does_an_old_pin_or_the_device_that_knew_it(teacher, room, join, newcomer, back_up):
    ann, bo, restore = join("Ann"), join("Bo"), back_up()
    room.confirm(teacher.open(room.report_on("Ann").url + "/pin"))
    restore()
    (guesser := newcomer()).join(room.code, "Ann", ann.pin)
    assert (ann.name, guesser.name, bo.name) == (None, None, "Bo")


def test_nor_does_an_old_class_code(teacher, room, back_up):
    restore = back_up()
    new_code = room.confirm(teacher.open(f"{room.url}/code")).text("#join-code")
    restore()
    assert room.page.text("#join-code") == new_code != room.code


@pytest.mark.slow
def test_a_removed_student_comes_back_with_their_work_and_needs_their_pin(room, join, back_up):
    ann, activity = join("Ann"), room.open("math-contest", number=1)
    ann.start_activity(activity).answer(-3)
    restore = back_up()
    room.remove("Ann")
    restore()
    assert (activity.marks(), ann.name) == ({"Ann": "25"}, None)
    ann.join(room.code, "Ann", ann.pin)
    assert ann.name == "Ann"
