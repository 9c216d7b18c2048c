"""What Treasure shows, on a phone and on the projector."""

import gzip
import re

import pytest
from bs4 import BeautifulSoup

from app.engine.modes.arcade.treasure import Treasure
from app.engine.modes.arcade.treasure.hunter import Hunter
from app.engine.modes.standings import Contender
from app.together.arcade.scenes import Scene

pytestmark = pytest.mark.usefixtures("clock")

COUNTERS = re.compile(r'(pushed|last-change|stale-in)="[^"]*|(data-seconds|csrf_token)[^<]*')
"""What changes with any write, or with the time."""


def test_the_page_of_chests_is_the_same_whatever_they_hold(playing):
    game, ada = playing("Ada")
    game.answer(ada, "Ada")
    pages, contents = set(), set()
    for seed in range(3):
        game.change(seed=seed)
        pages.add(COUNTERS.sub("", str(ada.reload().page.select("#stage"))))
        state = game.room.state
        contents.add(str(state.chose(state.side(game.seat("Ada").side), "chest-1")[1].chests))
    assert (len(pages), len(contents)) == (1, 3)
    assert ada.page.texts("#choose [name=choice]") == [
        "Pirate's chest",
        "Mermaid's chest",
        "Queen's chest",
    ]


def test_a_chest_opens_and_its_gold_can_be_banked(playing):
    game, ada = playing("Ada")
    game.choose(game.answer(ada, "Ada"), "chest-2")
    gold = game.seat("Ada").side["score"]
    assert (ada.text("#prize"), ada.text("#score b")) == (f"+{gold}", str(gold))
    assert len(ada.page.select(".missed")) == 2
    game.choose(ada, "bank")
    assert (ada.text("#loose"), ada.text("#banked")) == ("Loose gold: 0", f"In the bank: {gold}")
    assert ada.page.select("#move #prompt")


def test_the_projector_ranks_only_the_leaders_and_shows_the_rooms_event(playing, room):
    game, ada, _ben = playing("Ada", "Ben")
    game.play(ada, "Ada", "+")
    game.change(events=["stars"])
    game.wait(40)
    page = room.teacher.open(game.host.url)
    assert page.texts(".hoard bdi") == ["Ada"]
    assert not page.select("#all-gold")
    assert page.texts("#crew li") == ["Ada", "Ben"]
    assert page.text(".event") == "Lucky stars! Jackpots are everywhere."


def test_the_poster_is_light(app):
    with app.test_request_context():
        poster = app.jinja_env.get_template("treasure/scenes.html").module.poster()
    assert len(gzip.compress(poster.encode())) < 2100


def test_a_crowd_is_counted_and_a_tie_is_not_named(app):
    game = Treasure().started(1, 300, 0)
    some = [Contender(f"P{n}", 50 if n else 90, lane=n, side=Hunter(n)) for n in range(300)]
    scene = Scene(game, game.phase, 300, some, [each.points for each in some])
    with app.test_request_context():
        stage = app.jinja_env.get_template("treasure/scenes.html").module.stage(scene)
    page = BeautifulSoup(stage, "html.parser")
    assert [each.text for each in page.select(".hoard bdi")] == ["P0", "299 students, tied"]
    assert (len(page.select("#crew .character")), page.select_one(".more").text) == (35, "+265")
