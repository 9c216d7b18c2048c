"""When a roster's name needs its PIN, and the teacher's other way of letting a student in."""

import pytest

pytestmark = pytest.mark.both_databases


@pytest.fixture
def cards(teacher, room):
    """The PINs of Ann and Bo, as printed."""
    room.enroll("Ann", "Bo")
    return teacher.follow(room.page, "#cards").texts(".pin")


def let_in(room, waiting):
    """Press Let them in, beside the number that a student's page shows."""
    number = waiting.text("#request-number")
    page = room.page
    [row] = [each for each in page.html.select("#join-requests li") if each.b.text == number]
    return room.teacher.submit(page, f"#{row.form['id']}")


def test_once_cards_are_printed_a_name_needs_its_pin(room, cards, newcomer):
    first = newcomer()
    assert (first.join(room.code, "Ann").url, first.name) == ("/join", None)
    assert newcomer().join(room.code, "Ann", cards[0]).url == "/class"


def test_a_name_that_was_added_after_the_cards_needs_none(room, cards, newcomer):
    room.enroll("Cy")
    assert newcomer().join(room.code, "Cy").text("#pin")


@pytest.mark.parametrize(
    "give",
    [
        lambda room, quiz: room.change_mark(quiz, "Ann", mark="80"),
        lambda room, quiz: room.change_mark(quiz, "Ann", is_excused="on"),
        lambda room, quiz: room.change_mark(quiz, "Ann", comment="Get well soon."),
        lambda room, quiz: room.give_extra_time("Ann", "2"),
    ],
    ids=["mark", "excusal", "comment", "extra time"],
)
def test_a_name_with_anything_on_it_needs_its_pin(room, newcomer, give):
    room.enroll("Ann", "Bo")
    give(room, room.open("factors"))
    assert [newcomer().join(room.code, name).url for name in ("Ann", "Bo")] == ["/join", "/class"]


def test_a_name_that_work_was_left_with_or_given_to_needs_its_pin(room, join, newcomer):
    room.enroll("Ann", "Bo", "Cy")
    for name in ("Ann", "Bo"):
        join(name).start("wordle").answer("crane")
    room.release("Ann")
    room.release("Bo", work_to="Cy")
    urls = [newcomer().join(room.code, name).url for name in ("Ann", "Cy", "Bo")]
    assert urls == ["/join", "/join", "/class"]


def test_a_name_that_a_card_was_merged_into_needs_its_pin(room, cards, newcomer):
    room.enroll("Annie")
    room.merge("Ann", into="Annie")
    assert newcomer().join(room.code, "Annie").url == "/join"


def test_the_teacher_lets_in_one_device_of_two_and_it_is_shown_the_pin(room, cards, newcomer):
    ann, pretender = newcomer(), newcomer()
    pages = [each.join(room.code, "Ann") for each in (ann, pretender)]
    assert len({page.text("#request-number") for page in pages}) == 2
    let_in(room, pages[0])
    assert pretender.submit(pages[1], "#no-pin").url == "/join"
    assert ann.submit(pages[0], "#no-pin").text("#pin") == cards[0]
    assert (room.page.text("#join-requests"), pretender.name) == (None, None)


def test_a_student_who_forgot_their_pin_asks_and_is_let_in_though_locked_out(room, join, newcomer):
    pin, ann = join("Ann").pin, newcomer()
    for _ in range(6):
        page = ann.join(room.code, "Ann", f"{(int(pin) + 1) % 10_000:04}")
    assert (page.status, room.page.text("#join-requests")) == (429, None)
    waiting = ann.submit(page, "#no-pin")
    let_in(room, waiting)
    assert ann.submit(waiting, "#no-pin").text("#pin") == pin


def test_asking_twice_is_one_request_and_a_name_has_at_most_three(room, cards, newcomer):
    ann = newcomer()
    assert len({ann.join(room.code, "Ann").text("#request-number") for _ in range(2)}) == 1
    for _ in range(4):
        newcomer().join(room.code, "Bo")
    assert room.page.texts("#join-requests bdi") == ["Ann", "Bo", "Bo", "Bo"]


@pytest.mark.slow
@pytest.mark.parametrize(
    "then",
    [
        lambda room, device, clock: clock(minutes=16),
        lambda room, device, clock: room.teacher.confirm(room.page, "#end-lesson"),
        lambda room, device, clock: room.teacher.confirm(room.edit("Ann"), "#new-pin"),
        lambda room, device, clock: device.join(room.code, "Bo"),
    ],
    ids=["time passes", "the lesson ends", "a new PIN", "another name is tapped"],
)
def test_being_let_in_does_not_wait_for_whoever_has_the_device_next(
    clock, room, cards, newcomer, then
):
    device = newcomer()
    let_in(room, device.join(room.code, "Ann"))
    then(room, device, clock)
    assert (device.join(room.code, "Ann").url, device.name) == ("/join", None)


def test_a_stale_button_lets_nobody_in(teacher, room, cards, newcomer):
    first, second = newcomer(), newcomer()
    first.join(room.code, "Ann")
    stale = room.page
    first.join(room.code, "Bo")
    waiting = second.join(room.code, "Ann")
    assert "no longer asking" in teacher.submit(stale, "#join-requests form").text("#done")
    assert second.submit(waiting, "#no-pin").url == "/join"
