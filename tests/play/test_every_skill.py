"""Every skill of every grade, played through only what docs/interface.md promises."""

import re

import pytest

from app.play import dealing
from tests.support.live import Host, join_room, play_of, skip_countdown, start_race
from tests.support.player import SCRIPT, Player, Tab
from tests.support.weight import MOST_BYTES, Scale

pytestmark = pytest.mark.slow

GUESSES = [
    *["97", "1", "97π", "97x = 1", "97x > 1", "(1, 1)", "1 right, 1 up", "1:07", "97 cm"],
    *(", ".join("1" * count) for count in range(2, 10)),
    *(each.format(x) for x in "nyabcdhkmpstw" for each in ["{} > 97", "{} = 97"]),
]
"""Every question can read one of these, unless it offers its own."""
HEAVIEST = ["degrees/protractor", "fractions/add-like-mixed", "decimal-models/multiply"]
TOUCHED = "statistics/scatter-plots"
"""The heaviest of those that are answered on a figure, which takes a script."""


def guess(game):
    """Guess until an answer is read. One that is sent back costs no turn."""
    question, turn = game.page, game.turn
    options = [each["value"] for each in question.select("#move .option [name=answer]")]
    tiles = "; ".join(each["data-item"] for each in question.select("#move [data-item]"))
    for each in options or ([tiles] if tiles else GUESSES):
        if game.move(each, SCRIPT).page.status == 200:
            return game.page
        assert (game.turn, bool(game.error)) == (turn, True)
    raise AssertionError(f"No guess was read: {game.prompt} {game.error}")


def ticked(page, right):
    """The values of the radio, or of the checkboxes, whose labels make up this answer."""
    values = [each["value"] for each in page.select("#move .option [name=answer]")]
    wanted = [right] if page.select("#move [type=radio]") else re.split(", | and ", right)
    labeled = zip(page.texts("#move .option"), values, strict=True)
    return [value for label, value in labeled if label in wanted]


@pytest.mark.parametrize("grade", range(3, 9))
def test_the_answer_that_is_shown_is_right_and_the_page_is_light(grade, player, monkeypatch):
    monkeypatch.setattr(dealing, "STARTS", dealing.STARTS._replace(limit=1000))
    links, scale = player.open(f"/skills?grade={grade}").select(".skill-link"), Scale(player)
    assert len(links) > 30
    for number, link in enumerate(links, 1):
        assert link["data-standard"].startswith(f"{grade}.")
        form = player.open(link["href"])
        game = Tab(player, player.submit(form, "#start", number=number, rounds=2))
        question = game.page
        right = guess(game).text("#right-answer")
        assert scale.weigh(game.url) <= MOST_BYTES, link["href"]
        is_choice = question.select("#move .option")
        for answer in [right, ticked(question, right)] if is_choice else [right]:
            again = player.submit(form, "#start", number=number, rounds=2)
            assert again.text("#prompt") == question.text("#prompt")
            page = player.submit(again, "#move", SCRIPT, answer=answer)
            assert page.select("#feedback[data-verdict=right]"), (link["href"], answer)


def assert_light(player, url):
    """French has the longest sentences, and like Spanish a script with its wordings."""
    weight = Scale(player, "fr").weigh(url)
    print(f"{weight:6} bytes  {url}")
    assert weight <= MOST_BYTES


@pytest.mark.parametrize("skill", HEAVIEST)
def test_a_live_round_of_the_heaviest_figures_is_light(skill, room, join):
    host = Host(room, "skills", skills=[skill], level="3", seconds="600")
    seat = join("Ann").start_activity(host.activity)
    host.go_to("question")
    assert_light(seat.player, seat.url)
    guess(seat.reload())
    host.send("reveal")
    assert_light(seat.player, seat.url)


@pytest.mark.parametrize(
    ("skill", "count"), [*zip(HEAVIEST, (35, 3, 3), strict=True), (TOUCHED, 3)]
)
def test_a_race_of_the_heaviest_figures_is_light_even_with_a_ghost(skill, count, app, player, peek):
    form = player.open(f"/skills/?skills={skill}")
    peek.answer(Tab(player, player.submit(form, "#start", level="3")), "+").give_up()
    host = Tab(player, player.press(form, "#start", "race", "1", level="3", number=1))
    racers = [join_room(Player(app.test_client()), host) for _ in range(count - 1)]
    start_race(host)
    skip_countdown(app.extensions["database"], racers[0])
    guess(game := play_of(host))
    assert game.reload().page.select("#ghost")
    assert_light(player, game.url)


@pytest.mark.parametrize("skill", HEAVIEST)
def test_the_review_of_twenty_misses_is_light(skill, player):
    form = player.open(f"/skills/?skills={skill}")
    game = Tab(player, player.submit(form, "#start", number=1, rounds=20, level="3"))
    while not game.outcome:
        guess(game)
    assert len(player.open(f"{game.url}/review").select(".round .figure")) >= 3
    assert_light(player, f"{game.url}/review")
