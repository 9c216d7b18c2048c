"""One live round, and one race, for people who read different languages."""

import re

import pytest
from bs4 import BeautifulSoup
from flask import template_rendered

from app.store.queries import changes, students
from app.store.queries.changes import Topic
from app.together.lockstep import scenes
from tests.live.test_scenes import steady
from tests.support.live import Host, answer, join_room, open_room, skip_countdown, start_race
from tests.support.player import SCRIPT

pytestmark = pytest.mark.usefixtures("clock")

SUBTRACTION = {"number": 1, "levels": ["2"], "no_speed": "on", "seconds": "100"}
"""Of the decimals quiz. Its first question is 6.9 − 0.65."""
READS = {"Ann": "en", "Beto": "es", "Chloé": "fr"}


def choose(player, page, language):
    return player.submit(page, "#language", language=language)


def enter(join, host, reads=READS):
    tabs = {name: join(name).start_activity(host.activity) for name in reads}
    for name, tab in tabs.items():
        choose(tab.player, tab.page, reads[name])
    return tabs


@pytest.fixture
def draw(app, database, room):
    """Draw the scenes for some students' browsers, by name and by the browser's language."""
    languages = app.extensions["languages"]

    def drawn(host, names, browsers=("en",)):
        ids = {room.id_of(name): name for name in names}
        audience = {each: [languages[code] for code in browsers] for each in ids}
        with app.test_request_context(), database.read() as connection:
            pages = scenes.draw(connection, host.activity.id, audience)
        return {(ids[player], asked.code): html for (player, asked), html in pages.items()}

    return drawn


@pytest.mark.slow
def test_each_reads_the_round_in_their_language_and_is_marked_alike(room, join, draw):
    room.change(number_style="comma")
    host = Host(room, "decimals", teams="2", **SUBTRACTION)
    ann, beto, chloe = (tabs := enter(join, host)).values()
    choose(host.teacher, host.page, "fr")
    assert host.go_to("question").text("#prompt") == "Calcule 6,9 − 0,65"
    assert [tab.reload(SCRIPT).prompt for tab in tabs.values()] == [
        "Work out 6,9 − 0,65",
        "Calcula 6,9 − 0,65",
        "Calcule 6,9 − 0,65",
    ]
    answer(ann, "6,25"), answer(beto, "6,25"), answer(chloe, "6,35")
    for tab in tabs.values():
        tab.reload(SCRIPT)
    assert [tab.page.texts("#feedback h2, .so-far, #place") for tab in tabs.values()] == [
        ["800 points", "CORRECT", "1st"],
        ["800 puntos", "CORRECTO", "1.º"],
        ["0 point", "FAUX", "3e"],
    ]
    assert re.fullmatch("▲ Zorros Naranjas|● Ballenas Azules", beto.text("#team"))
    drawn = draw(host, tabs)
    for name, tab in tabs.items():
        assert steady(drawn[name, "en"]) == steady(tab.page.response.text)
    assert host.page.text("#right-count") == "2 bonnes réponses sur 3"
    host.send("end")
    assert host.activity.marks() == {"Ann": "100", "Beto": "100", "Chloé": "0"}


def test_a_student_with_no_language_is_drawn_that_of_each_of_their_browsers(room, join, draw):
    host = Host(room, "decimals", **SUBTRACTION)
    join("Ann").start_activity(host.activity)

    def headings():
        drawn = draw(host, ["Ann"], ["en", "es"]).values()
        return [BeautifulSoup(html, "lxml").h2.text for html in drawn]

    assert headings() == ["You're in!", "¡Ya estás dentro!"]
    room.change(language="fr")
    assert headings() == ["Tu es dans la partie\u00a0!"] * 2


def test_only_those_who_read_alike_share_a_rendering(room, join, draw, database):
    host = Host(room, "decimals", **SUBTRACTION)
    tabs = enter(join, host, {"Ann": "en", "Beto": "es", "Cruz": "es", "Dani": "es"})
    with database.write() as connection:
        students.change(connection, students.get(connection, room.id_of("Dani")), aids="large")
    rendered = []
    with template_rendered.connected_to(lambda _, template, **more: rendered.append(template.name)):
        drawn = draw(host, tabs)
    assert rendered.count("live/student.html") == 3
    readers = [re.search('data-reader="(.*?)"', html)[1] for html in drawn.values()]
    assert sorted(readers) == ["en point", "es point", "es point", "es point large"]


@pytest.mark.parametrize(
    ("change", "prompt", "typed"),
    [
        ({"language": "es"}, "Calcula 6.9 − 0.65", "6.25"),
        ({"number_style": "comma"}, "Work out 6,9 − 0,65", "6,25"),
    ],
)
def test_a_change_to_the_class_outdates_an_open_question(room, join, change, prompt, typed):
    host = Host(room, "decimals", **SUBTRACTION)
    ann = join("Ann").start_activity(host.activity)
    host.go_to("question")
    has = SCRIPT | {"If-None-Match": f'W/"{ann.reload().page.attribute("#stage", "data-pushed")}"'}
    assert ann.reload(has).page.status == 304
    room.change(**change)
    assert (ann.reload(has).prompt, ann.move(typed, SCRIPT).score) == (prompt, "800")


def test_a_students_new_language_is_announced_to_their_open_pages(room, join, database):
    ann, ann_id = join("Ann"), room.id_of("Ann")
    choose(ann, ann.open("/"), "es")
    with database.read() as connection:
        [last] = changes.starting_at(connection, changes.latest(connection))
    assert Topic.PLAYER.of(ann_id) in last.topics


def test_a_change_of_number_style_splits_no_bar(room, join):
    host = Host(room, "decimals", **SUBTRACTION)
    ann, bo = (join(name).start_activity(host.activity) for name in ("Ann", "Bo"))
    host.go_to("question")
    answer(ann, "6.35")
    room.change(number_style="comma")
    answer(bo, "6,35")
    assert host.page.texts("#bars li") == ["✓ 6,25 0", "6,35 2"]


def test_one_answer_in_three_languages_is_one_bar_in_the_teachers(room, join):
    host = Host(room, "bishop", number=1)  # from b1 to d3, which takes one move
    tabs = [join(name).start_activity(host.activity) for name in READS]
    host.go_to("question")
    for tab, typed in zip(tabs, ["impossible", "Imposible", "pas possible"], strict=True):
        answer(tab, typed)
    assert choose(host.teacher, host.page, "es").texts("#bars li")[1:] == ["imposible 3"]


def test_each_racer_reads_the_podium_in_their_language(player, other_player, database):
    host = open_room(player, rounds="1")
    friend = join_room(other_player, host)
    choose(other_player, friend.page, "es")
    start_race(host)
    skip_countdown(database, host)
    for racer in (host, friend):
        racer.reload().give_up()
    assert [racer.reload().page.texts("#podium h2, #racers h2") for racer in (host, friend)] == [
        ["Nobody wins this one", "2 racers"],
        ["Esta vez no gana nadie", "2 participantes"],
    ]
