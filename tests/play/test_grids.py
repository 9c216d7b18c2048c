"""Sudoku and Cages through their pages, with no script: alone, in class and in a race."""

import pytest

from tests.support.grids import solution_on
from tests.support.live import join_room, open_room, play_of, skip_countdown, start_race
from tests.support.player import Tab


def cells(tab):
    return tab.page.attribute("#board", "data-cells")


def blanks(tab):
    return [at for at, cell in enumerate(cells(tab)) if cell == "."]


def fill_in(tab, entries, **pressed):
    """Send the board's own boxes, as a browser with no script does."""
    boxes = [box["value"] for box in tab.page.html.select("input[name=square][form=move]")]
    squares = [entries.get(at, value) for at, value in enumerate(boxes)]
    form = tab.page.fields("#move") | {"square": squares} | pressed
    return Tab(tab.player, tab.player.post(tab.url, form))


def follow_hint(tab):
    step = tab.answer("hint").page.select("#advice li")[-1]
    return tab.answer(f"{step['data-squares']}={step['data-digit']}")


@pytest.mark.parametrize("size", "469")
def test_a_full_wrong_grid_goes_on_and_the_right_one_wins(player, size):
    tab = player.start("sudoku", size=size)
    solution = solution_on(cells(tab))
    tab.answer(cells(tab).replace(".", "1"))
    assert (tab.outcome, tab.feedback) == (None, "The grid is full, but the marked squares clash.")
    assert tab.answer(solution).page.attribute("#outcome", "data-result") == "won"


def test_the_boxes_save_digits_and_pencil_marks_and_keep_what_is_refused(player):
    tab = player.start("sudoku", size="4", number=7)
    (first, second, *_), solution = blanks(tab), solution_on(cells(tab))
    refused = fill_in(tab, {first: "x", second: "2"})
    assert refused.page.status == 422
    assert refused.page.attribute(f"#square-{second} input", "value") == "2"
    tab = fill_in(tab, {first: solution[first], second: "3 1"}, choice="hint")
    assert (cells(tab)[first], tab.page.texts(f"#square-{second} i")) == (
        solution[first],
        ["1", "3"],
    )
    assert len(tab.page.select("#board .key")) == 1
    tab = fill_in(tab, {}, choice="undo")
    assert cells(tab)[first] == "."
    assert fill_in(tab, {}, answer=solution).status == "won"


@pytest.mark.slow
def test_hints_finish_a_grid_of_cages_and_its_review_shows_them(player):
    tab = player.start("cages", number=7, level="3")
    while not tab.outcome:
        follow_hint(tab)
    review = player.follow(tab.page, "#review")
    assert (tab.text("#hints-used"), review.text("#level")) == ("16 hints", "Hard")
    assert review.texts("#hints .reasoning") == review.texts("#path .reasoning")
    assert review.attribute("#board", "data-cells") == cells(tab)


def test_the_smallest_sudoku_is_never_called_hard(player):
    tab = player.start("sudoku", size="4", level="3", number=7)
    assert tab.text("#way") == "4×4 · Easy · Game 7"
    assert "only easy reasoning" in tab.text("#easier")


def test_the_puzzle_of_the_day_is_the_same_for_everybody(player, other_player):
    mine, theirs = (each.start("sudoku", size="4", mode="daily") for each in (player, other_player))
    assert cells(mine) == cells(theirs)
    assert player.start("sudoku", size="4", mode="daily").url == f"{mine.url}?once=1"


def test_an_unfinished_grid_is_no_personal_best(player):
    tab = player.start("sudoku", size="4")
    first = blanks(tab)[0]
    tab.answer(f"{first}={solution_on(cells(tab))[first]}").give_up()
    assert not tab.page.select("#best")
    assert not player.open("/sudoku/").select("#bests")


@pytest.mark.slow
def test_a_teacher_sees_marks_hints_and_who_is_stuck(room, join):
    activity = room.open("sudoku", size="4")
    ann, bo, cy = (join(name).start_activity(activity) for name in ("Ann", "Bo", "Cy"))
    follow_hint(follow_hint(ann)).answer(solution_on(cells(ann)))
    bo.answer(" ".join(f"{at}={solution_on(cells(bo))[at]}" for at in blanks(bo)[:4]))
    empty = blanks(cy)
    cy.answer(f"{empty[0]}={int(solution_on(cells(cy))[empty[0]]) % 4 + 1}")
    cy.answer(*(f"{at}=12" for at in empty[1:6]))
    board = activity.board.text("main")
    assert "A wrong digit on the grid for 6 moves" in board
    assert "50% filled" in board
    marks = activity.marks()
    assert (marks["Ann"], marks["Bo"]) == ("90", "25")
    assert activity.report.texts(".grid-work")[0] == "Hints used2"


@pytest.mark.slow
def test_a_race_shows_how_full_each_grid_is(player, other_player, database):
    host = open_room(player, "sudoku", size="4")
    join_room(other_player, host)
    start_race(host)
    skip_countdown(database, host)
    tab = play_of(host)
    solution = solution_on(cells(tab))
    tab.answer(" ".join(f"{at}={solution[at]}" for at in blanks(tab)[:6]))
    assert sorted(lane["data-progress"] for lane in tab.page.select(".lanes li")) == ["0", "75"]
