"""The pages that a live round draws for all its members at once, for their streams."""

import re

import pytest
from flask import template_rendered

from app.together.lockstep import scenes
from tests.support.live import Host, answer
from tests.support.player import SCRIPT

pytestmark = [pytest.mark.both_databases, pytest.mark.usefixtures("clock")]

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed"]


@pytest.fixture
def draw(app, database, room):
    english = [app.extensions["languages"]["en"]]

    def drawn(host, *names):
        ids = {room.id_of(name): name for name in names}
        with app.test_request_context(), database.read() as connection:
            pages = scenes.draw(connection, host.activity.id, dict.fromkeys(ids, english))
        return {ids[player]: html for (player, _), html in pages.items()}

    return drawn


def steady(html):
    """Take out what differs between any two requests."""
    return re.sub(
        r'(data-(csrf|pushed|seconds|stale-in)|"csrf_token" value)="[^"]*"|>\d+</b>\n', "", html
    )


@pytest.mark.slow
@pytest.mark.parametrize("teams", ["0", "2"])
def test_each_member_is_drawn_the_page_that_they_would_fetch(room, join, draw, clock, teams):
    host = Host(room, teams=teams, seconds="100")
    tabs = {name: join(name).start_activity(host.activity) for name in NAMES}

    def check():
        fetched = {name: tab.reload(SCRIPT).page.response.text for name, tab in tabs.items()}
        drawn = draw(host, *NAMES)
        assert {n: steady(drawn[n]) for n in NAMES} == {n: steady(fetched[n]) for n in NAMES}

    host.go_to("question")
    for name, typed in zip(NAMES, ["Mercury", "Mercury", "Venus", "Mars"], strict=False):
        clock(seconds=10)
        answer(tabs[name], typed)
    for command in ("pause", "reveal", "end"):
        host.send(command)
        check()


def test_members_who_gave_the_same_answer_share_one_rendering(app, room, join, draw):
    host = Host(room, "math-contest", number=1, teams="3")
    tabs = [join(name).start_activity(host.activity) for name in NAMES]
    host.go_to("question")
    for tab, typed in zip(tabs, ["777", "777", "777", "888", "888"], strict=True):
        answer(tab, typed)
    rendered = []
    with template_rendered.connected_to(lambda _, template, **more: rendered.append(template.name)):
        pages = draw(host, *NAMES)
    assert rendered.count("live/student.html") == 2
    said = [re.findall(r"You said (\d+)", re.sub("<.*?>", "", pages[name])) for name in NAMES]
    assert said == [["777"]] * 3 + [["888"]] * 2


def test_a_typed_blank_stays_text(room, join, draw):
    host = Host(room)
    ann = join("Ann").start_activity(host.activity)
    for _ in range(4):
        host.go_to("question")
    answer(ann, "<blank points>")
    assert "&lt;blank points&gt;" in draw(host, "Ann")["Ann"]


def test_nothing_is_drawn_for_one_who_is_out_or_could_be_called_to_another_round(room, join, draw):
    host = Host(room)
    for name in ("Ann", "Bo"):
        join(name).start_activity(host.activity)
    join("Cy")
    host.change(room.id_of("Bo"), "out")
    assert list(draw(host, "Ann", "Bo", "Cy")) == ["Ann"]
    Host(room, "pi")
    assert draw(host, "Ann") == {}
