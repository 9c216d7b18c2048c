"""Characters: their parts and pictures, the dressing room, and the rooms in which they stand."""

import re

import pytest
from lxml import etree

from app.engine.characters.character import STARTERS, Character, from_code, starter
from app.engine.characters.parts import KIND_OF, PAINTS, RACKS
from app.store.queries import classes, purses, rows
from app.store.tables import purses as purses_table
from tests.support.live import Host, answer
from tests.support.weight import MOST_BYTES, Scale

FOX = Character("fox", "blue", "round", "smile")
AS_FOX = FOX._asdict()


def chosen(page):
    fields = page.fields("#character")
    return Character(*(fields[kind][0] for kind in Character._fields))


def pictured(page, selector):
    links = (each["xlink:href"] for each in page.html.select(f"{selector} .character image"))
    return [re.fullmatch(r"/characters/(.*)\.svg\?v=\w+", link)[1] for link in links]


def dress(player, **parts):
    return player.submit(player.open("/me"), "#character", **parts)


@pytest.fixture
def ann(join, room, peek):
    """A student with 100 coins, who is a plain blue fox."""
    student = join("Ann")
    with peek.database.write() as connection:
        rows.put(connection, purses_table, player_id=room.id_of("Ann"), earned=100, record={})
    dress(student, **AS_FOX)
    return student


def turn_off(peek, room):
    with peek.database.write() as connection:
        classes.change(connection, room.id, has_rewards=False)


def test_no_two_parts_share_an_id_and_every_color_has_its_paint():
    ids = [part.id for rack in RACKS.values() for part in rack.parts if part.id]
    assert len(ids) == len(set(ids))
    assert (tuple(RACKS), list(PAINTS)) == (Character._fields, [p.id for p in RACKS["color"].parts])


def test_starters_are_free_and_seldom_alike():
    starters = [starter(f"{n:032x}") for n in range(35)]
    assert len(set(starters)) == 35
    assert all(from_code(each.code) == each and not each.locked(()) for each in starters)
    assert [{KIND_OF[each] for each in ids if each} for ids in STARTERS] == [{k} for k in RACKS]


@pytest.mark.slow
def test_every_part_changes_the_picture(player):
    codes = {FOX._replace(**{kind: part}).code for part, kind in KIND_OF.items()}
    codes |= {"plain", *(f"bot-{n}" for n in range(8))}
    pictures = {player.client.get(f"/characters/{code}.svg").data for code in codes}
    assert len(pictures) == len(codes)
    assert {etree.fromstring(each).tag for each in pictures} == {"{http://www.w3.org/2000/svg}svg"}


def test_a_picture_is_small_and_is_kept(player):
    url = "/characters/dragon-blue-visor-roar-pirate-jetpack-trophy.svg"
    response = player.client.get(url, headers={"Accept-Encoding": "gzip"})
    assert len(response.data) < 2500
    assert ("immutable" in response.headers["Cache-Control"], "Cookie" in response.vary) == (
        True,
        False,
    )


@pytest.mark.parametrize(
    "code", ["fox", "blue-fox-round-smile", "fox-cat-blue-round-smile", f"{FOX.code}-", "bot-60"]
)
def test_only_a_whole_code_has_a_picture(player, code):
    assert player.client.get(f"/characters/{code}.svg").status_code == 404


def test_a_visitor_keeps_what_they_choose(player):
    first = player.open("/me")
    assert (first.text("#coins"), chosen(dress(player))) == ("0", chosen(first))
    dress(player, **AS_FOX | {"hat": "cap"})
    assert chosen(player.open("/me")) == FOX._replace(hat="cap")


def test_a_locked_part_is_tried_on_but_neither_bought_nor_worn(ann):
    page = dress(ann, hat="headphones", color="pink")
    assert (chosen(page).hat, page.text("#coins")) == ("headphones", "100")
    assert page.texts(".offer:not([hidden]) button") == ["Buy for 60 coins"]
    assert chosen(ann.open("/me")) == FOX._replace(color="pink")


def test_a_part_is_paid_for_once_and_can_be_worn_again(ann):
    offered = dress(ann, hat="party", held="balloon")
    for _ in range(2):
        page = ann.press(offered, "#character", "buy", "party")
        assert (page.text("#coins"), chosen(page)) == ("80", FOX._replace(hat="party"))
        assert not page.html.select(".offer:not([hidden])")
    dress(ann, hat="")
    dress(ann, hat="party")
    assert chosen(ann.open("/me")).hat == "party"


def test_a_page_from_before_a_purchase_cannot_overdraw(ann):
    stale = ann.open("/me")
    ann.press(stale, "#character", "buy", "headphones")
    page = ann.press(stale, "#character", "buy", "rabbit")
    assert page.text("#coins") == "40"
    assert page.texts(".offer:not([hidden])") == ["Rabbit 20 more coins to go"]
    assert chosen(ann.open("/me")).body == "fox"


@pytest.mark.parametrize("sent", [{"body": ""}, {"hat": "fox"}, {"eyes": "x"}, {"buy": "moon"}])
@pytest.mark.slow
def test_what_is_no_choice_changes_nothing(ann, sent):
    form = ann.open("/me").fields("#character") | {"color": "pink"} | sent
    assert ann.client.post("/me", data=form).status_code == 400
    assert chosen(ann.open("/me")) == FOX


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_dressing_room_is_light(player, language):
    assert Scale(player, language).weigh("/me") < MOST_BYTES


@pytest.mark.both_databases
def test_characters_stand_in_the_lobby_the_standings_and_the_podium(ann, join, room):
    host = Host(room)
    tab, _ = (each.start_activity(host.activity) for each in (ann, join("Bo")))
    lobby = room.teacher.open(host.url)
    assert pictured(lobby, "#lobby") == [FOX.code, starter(room.id_of("Bo")).code]
    host.go_to("question")
    answer(tab, "Mercury")
    assert pictured(host.go_to("standings"), "#standings") == [FOX.code]
    assert pictured(host.send("end"), ".podium") == [FOX.code]


@pytest.mark.slow
def test_a_team_climbs_the_podium_together(ann, join, room):
    host = Host(room, teams="2")
    tabs = [each.start_activity(host.activity) for each in (ann, *map(join, ["Bo", "Cy", "Di"]))]
    host.go_to("question")
    answer(tabs[0], "Mercury")
    winners = pictured(host.send("end"), ".podium .place-1")
    assert (len(winners), FOX.code in winners) == (2, True)


@pytest.mark.both_databases
def test_when_it_is_turned_off_a_plain_figure_stands_in_and_nothing_is_lost(ann, room, peek):
    before, host = ann.open("/me"), Host(room)
    turn_off(peek, room)
    page = ann.press(before, "#character", "buy", "party")
    assert (page.text("h1"), page.texts("#coins")) == ("Your character is taking a break", [])
    ann.start_activity(host.activity)
    assert pictured(room.teacher.open(host.url), "#lobby") == ["plain"]
    with peek.database.read() as connection:
        kept = [
            each(connection, room.id_of("Ann")) for each in (purses.balance, purses.character_of)
        ]
    assert kept == [100, FOX.code]
