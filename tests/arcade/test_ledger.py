"""A whole game through its pages, against a ledger that is kept from what was sent and shown."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime

import pytest
import time_machine

from app.engine.modes.arcade import ARCADE
from app.play import mastery

pytestmark = pytest.mark.slow

PATTERNS = {
    "Ada": "++++++++",
    "Ben": "+++-+++",
    "Cy": "-++-++",
    "Di": "+-+--",
    "Eve": "---",
    "Flo": "",
}
MARKS = {"Ada": "100", "Ben": "86", "Cy": "67", "Di": "40", "Eve": "0", "Flo": ""}
PACE = 10  # seconds, at which a right answer has its usual worth


@dataclass
class Ledger:
    score: int = 0
    streak: int = 0
    skills: dict = field(default_factory=lambda: defaultdict(list))


def send_twice(tab, form, **typed):
    page = tab.page
    for _time in range(2):
        tab.page = tab.player.submit(page, form, **typed)


def number(text):
    return int(re.search(r"-?\d+", text.replace("−", "-").replace(",", ""))[0])


def boss(tab, ledger, turn):
    button = tab.page.select("#choose [name=choice]")[turn % 3]
    timing = 1.5 if "boosted" in button["class"] else 0.5 if "weak" in button["class"] else 1
    send_twice(tab, "#choose", choice=button["value"])
    return round((100 + 10 * min(ledger.streak - 1, 5)) * timing)


def treasure(tab, ledger, turn):
    send_twice(tab, "#choose", choice=f"chest-{turn % 3 + 1}")
    found, plan = number(tab.text("#prize > b")), tab.page.select("[name=choice]")[-1]["value"]
    is_upgrade = plan in ("shovel", "clover")
    price = number(tab.text(f".plan.{plan} .price")) if is_upgrade else 0
    send_twice(tab, "#choose", choice=plan)
    return found - price


def tug_of_war(tab, ledger, turn):
    return 20 if ledger.streak >= 6 else 15 if ledger.streak >= 3 else 10


EARNED = {"boss": boss, "treasure": treasure, "tug-of-war": tug_of_war}


def steps(game, tab, name, ledger, earned):
    """Play a student's pattern, and yield whenever they take their time."""
    for turn, sign in enumerate(PATTERNS[name]):
        is_right = sign == "+"
        ledger.skills[game.seat(name).drill["question"][0]].append(is_right)
        ledger.streak = ledger.streak + 1 if is_right else 0
        send_twice(tab.reload(), "#move", answer=game.typed(name, is_right))
        if is_right:
            ledger.score += earned(tab, ledger, turn)
        else:
            yield
            send_twice(tab, "#choose", choice="go-on")
        yield


@pytest.mark.parametrize("pace", ARCADE)
def test_the_podium_marks_and_mastery_follow_from_what_was_sent(playing, room, database, pace):
    ledgers = {name: Ledger() for name in PATTERNS}
    with time_machine.travel(datetime.now().astimezone(), tick=False) as clock:
        game, *tabs = playing(*PATTERNS, pace=pace, slug="practice", minutes="30")
        students = [
            steps(game, tab, name, ledgers[name], EARNED[pace])
            for tab, name in zip(tabs, PATTERNS, strict=True)
        ]
        for _step in range(8):
            clock.shift(PACE)
            for each in students:
                next(each, None)
        podium = game.host.send("end")

    scores = {name: each.score for name, each in ledgers.items()}
    assert [number(tab.reload().text("#score")) for tab in tabs] == [*scores.values()]
    best = sorted(scores, key=scores.get, reverse=True)
    assert podium.texts(".podium .step span")[0] == str(scores[best[0]])
    if scores[best[2]] > scores[best[3]]:  # or else those who are tied are counted, and not named
        assert podium.texts(".podium .winner") == best[:3]
        assert podium.texts(".podium .step span") == [str(scores[name]) for name in best[:3]]
    assert game.activity.marks() == MARKS
    with database.read() as connection:
        for name, ledger in ledgers.items():
            stored = mastery.of_player(connection, room.id_of(name))
            assert {skill: each.recent for skill, each in stored.items()} == ledger.skills
