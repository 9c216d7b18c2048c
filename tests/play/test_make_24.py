import re

from app.engine.games.make_24.ways import different_ways
from tests.classroom.test_worksheets import make
from tests.support.live import join_room, open_room, play_of, start_race


def numbers(text):
    return [int(each) for each in re.findall(r"\d+", text)]


def solution(tab):
    return different_ways(numbers(tab.prompt))[0].text


def test_one_right_answer_wins_and_the_review_shows_the_ways(player):
    tab = player.start("make-24", number=7, level="3")
    cards, right = numbers(tab.prompt), solution(tab)
    assert len(cards) == 4
    tab.answer("+".join(map(str, cards)))
    assert tab.feedback.endswith(f"makes {sum(cards)}, not 24.")
    assert tab.answer(f"{right} = 24").page.attribute("#outcome", "data-result") == "won"
    review = player.follow(tab.page, "#review")
    assert (review.texts("#ways .unbroken")[0], len(review.texts("#tries li"))) == (right, 2)


def test_pages_differ_only_in_their_cards_until_a_hint_is_asked_for(player):
    def without_numbers(number):
        tab = player.start("make-24", number=number, level="3")
        stage = str(tab.page.html.select_one(".table")).replace(tab.url, "")
        return re.sub(r'value="[^"]{20,}"|\d+', "", stage)

    assert without_numbers(1) == without_numbers(2)


def test_the_puzzle_of_the_day_is_everybodys_and_is_played_once_at_each_level(player, other_player):
    mine = player.start("make-24", mode="daily")
    assert other_player.start("make-24", mode="daily").prompt == mine.prompt
    assert player.start("make-24", mode="daily").url.startswith(mine.url)
    assert player.start("make-24", mode="daily", level="4").prompt != mine.prompt


def test_hints_lower_the_mark_and_three_misses_call_the_teacher(room, join):
    activity = room.open("make-24", number=7)
    ann, bo, cy = (join(name).start_activity(activity) for name in ("Ann", "Bo", "Cy"))
    ann.answer(solution(ann))
    bo.answer("hint", solution(bo))
    cy.answer("hint", "hint", "hint")
    assert "3 tries or hints so far" in activity.board.text("main")
    cy.give_up()
    assert activity.marks() == {"Ann": "100", "Bo": "80", "Cy": "0"}
    assert "Solved with 1 hint" in activity.report.text("main")
    assert activity.report.texts(".answers .miss td")[1:3] == ["Asked for a hint", ""]


def test_a_student_whose_taps_are_not_sent_is_never_called_idle(room, join, clock):
    activity = room.open("make-24")
    join("Ann").start_activity(activity)
    clock(minutes=4)
    assert not activity.board.select("#needs-help li")
    clock(minutes=1)
    assert activity.board.text("#needs-help li span") == "Not solved after 5 minutes"


def test_a_race_is_won_without_hints_before_it_is_won_by_speed(player, other_player, clock):
    host = open_room(player, "make-24")
    guest = join_room(other_player, host)
    start_race(host)
    clock(seconds=3)
    quick, careful = play_of(host), play_of(guest)
    quick.answer("hint", solution(quick))
    clock(seconds=20)
    careful.answer(solution(careful))
    results = host.reload().text("#room")
    assert results.index("Solved with no hints") < results.index("Solved with 1 hint")


def test_a_sheet_has_different_puzzles_and_a_key_that_fits(teacher):
    sheets = make(teacher, "make-24", level="4", number=1)
    hands = [tuple(numbers(each)) for each in sheets.texts(".dealt")]
    key = teacher.follow(sheets, "#key").texts(".key li")
    assert len(set(hands)) == 10
    assert [tuple(sorted(numbers(each))) for each in key] == hands
    assert not sheets.select(".key")


def test_too_many_puzzles_are_refused(teacher):
    page = make(teacher, "make-24", level="4", versions=41)
    assert page.text("#error") == "Print up to 400 puzzles at a time."
