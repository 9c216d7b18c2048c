import pytest
from sqlalchemy import select

from app.play.access import Access
from app.store.tables import moves, plays

pytestmark = pytest.mark.both_databases

SCRIPT = {"Recess-Fragment": "1"}


@pytest.fixture
def game(player):
    return player.start("math-contest", number=1)


def test_a_move_redirects_to_the_play(game, player):
    response = player.client.post(game.url, data=game.page.fields("#move") | {"answer": "-3"})
    assert (response.status_code, response.location) == (303, game.url)


def test_a_moves_row_holds_what_a_report_needs(game, database):
    game.answer(" \u22123", "32")
    names = ["turn", "question", "typed", "is_right", "points", "skill", "level"]
    with database.read() as connection:
        rows = connection.execute(select(*moves.c[tuple(names)]).order_by(moves.c.position)).all()
        progress = connection.execute(select(plays.c.status, plays.c.points)).one()
    assert rows == [
        (1, "", " \u22123", True, 10, "math-contest/subtract", 0),
        (2, "", "32", False, 0, "math-contest/add", 1),
    ]
    assert progress == ("playing", 10)


@pytest.mark.parametrize("turn", ["", "0", "2", "-1", "one", "9" * 5000])
def test_an_answer_for_no_known_turn_is_not_counted(game, player, turn):
    page = player.submit(game.page, "#move", answer="-3", turn=turn)
    assert (page.status, page.text("#score"), page.text("#prompt")) == (200, "0", "2 - 5 =")


def test_an_answer_can_have_500_characters(game):
    assert "up to 500 characters" in game.answer("-3".ljust(501)).error
    assert game.answer("-3".ljust(500)).score == "10"


def test_what_was_typed_stays_text(game):
    typed = '"><script>alert(1)</script>'
    assert game.answer(typed).typed == typed
    assert not game.page.html.select("main script")


def test_the_script_gets_the_stage_alone_in_one_request(game, player):
    page = player.submit(game.page, "#move", SCRIPT, answer="-3")
    assert (page.status, page.response.history) == (200, ())
    assert [part["id"] for part in page.html.body.find_all(recursive=False)] == ["stage"]
    assert page.text("#stage") == game.reload().text("#stage")


def test_the_script_is_told_of_refused_and_late_answers(game, player):
    refused = player.submit(game.page, "#move", SCRIPT, answer="two")
    assert (refused.status, refused.response.headers["Recess-Fragment"]) == (422, "1")
    player.submit(game.page, "#move", SCRIPT, answer="-3")
    assert player.submit(game.page, "#move", SCRIPT, answer="33").text("#late")


def test_a_play_is_found_only_under_its_own_game(game, player):
    assert player.open(game.url.replace("math-contest", "wordle")).status == 404


def test_the_access_rule_can_let_someone_watch_but_not_move(game, app, player):
    app.extensions["play_access"] = lambda connection, play: Access(watching=True)
    watched = player.open(game.url)
    assert watched.text("#prompt") == "2 - 5 ="
    assert not watched.html.select("#answer, #give-up")
    assert player.submit(game.page, "#move", answer="-3").status == 404
    assert player.submit(game.page, "#give-up").status == 404


def test_a_play_in_a_newer_format_is_refused_with_a_sentence(game, database):
    with database.write() as connection:
        connection.execute(plays.update().values(version=99))
    assert (game.reload().page.status, "newer Recess" in game.error) == (409, True)
