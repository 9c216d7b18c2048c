"""Coins, badges and the class goal, in each way of playing."""

import pytest
from sqlalchemy import select

from app.engine.catalog import CATALOG
from app.store import tables
from app.store.queries import changes, purses, rewards
from app.store.queries.changes import Topic
from tests.support.arcade import HostedGame
from tests.support.live import Host, answer
from tests.support.moves import script
from tests.support.player import SCRIPT

pytestmark = pytest.mark.both_databases

SAMPLE = {"set": "sample", "in_order": "on"}
KEPT = tables.purses, tables.earnings, tables.purchases, tables.badges


@pytest.fixture
def coins(database, room):
    def balance(name):
        player = room.id_of(name)
        with database.read() as connection:
            return purses.balance(connection, player)

    return balance


def gained(tab):
    return [each["data-coins"] for each in tab.page.select("#coins-gained")]


def goal_on(page):
    return [int(page.attribute("#class-goal", name)) for name in ("data-coins", "data-target")]


def test_a_visitor_sees_each_coin_arrive_and_all_of_them_at_the_end(player, peek):
    tab = player.start("math-contest")
    assert [gained(peek.answer(tab, sign)) for sign in "+-++"] == [["2"], [], ["2"], ["2"]]
    assert tab.text("#coins-earned") == "Coins earned: 6"


def test_an_answer_that_is_sent_twice_pays_once(join, peek, coins):
    tab = (ann := join("Ann")).start("fractions")
    typed = peek.typed(tab, True)
    for _ in range(2):
        ann.submit(tab.page, "#move", answer=typed)
    assert coins("Ann") == 2


@pytest.mark.slow
def test_a_game_number_pays_little_the_second_time(join, peek, coins):
    ann = join("Ann")
    for _ in range(2):
        peek.answer(ann.start("math-contest", number=5), "++++")
    assert coins("Ann") == 8 + 1


@pytest.mark.slow
def test_a_skill_made_secure_pays_more_and_brings_a_badge(join, peek, clock):
    ann, adding = join("Ann"), {"levels": ["2"]}
    peek.answer(ann.start("fractions", **adding), "+++")
    clock(days=1)
    tab = peek.answer(ann.start("fractions", **adding), "+")
    assert gained(tab) == ["7"]
    assert tab.give_up().text(".new-badge") == "New badge: Locked in"


@pytest.mark.slow
def test_a_sprint_and_a_win_pay(join, peek, context, coins):
    peek.answer((ann := join("Ann")).start("facts"), "++-")
    assert coins("Ann") == 2
    tab = ann.start("hot-cold", number=7).answer(*script(CATALOG["hot-cold"], 7, context, wrong=1))
    assert (tab.text("#coins-earned"), coins("Ann")) == ("Coins earned: 3", 5)


@pytest.mark.slow
def test_the_arcade_pays_for_each_right_answer(room, join, peek, coins):
    game = HostedGame(peek, room, "boss")
    [tab] = game.start(join("Ann").start_activity(game.activity))
    assert gained(game.answer(game.play(tab, "Ann", "+-"), "Ann")) == ["2"]
    game.host.send("end")
    assert (tab.reload().text("#coins-earned"), coins("Ann")) == ("Coins earned: 4", 4)


@pytest.mark.slow
def test_a_live_round_pays_at_its_end_and_not_again_when_it_is_stored_again(room, join, coins):
    host = Host(room)
    tabs = [join(name).start_activity(host.activity) for name in ("Ann", "Annie", "Bo")]
    host.go_to("question")
    answer(tabs[0], "Mercury"), answer(tabs[1], "Venus")
    assert coins("Ann") == 0
    host.send("end")
    assert (coins("Ann"), coins("Annie")) == (2, 0)
    assert [tab.reload().text("#coins-earned") for tab in tabs] == ["Coins earned: 2", None, None]
    room.merge("Ann", into="Annie")
    assert coins("Annie") == 2


@pytest.mark.parametrize("ending", ["close", "delete"])
@pytest.mark.slow
def test_withheld_verdicts_pay_only_once_they_are_shown(room, join, coins, ending):
    activity = room.open("own-questions", **SAMPLE, feedback="at-close")
    tab = (ann := join("Ann")).start_activity(activity).answer("Mercury", "True")
    assert (gained(tab), coins("Ann"), goal_on(ann.open("/class"))) == ([], 0, [0, 40])
    if ending == "delete":
        room.confirm(room.teacher.open(f"{activity.url}/delete"))
    else:
        for button in ("close", "reopen", "close"):
            activity.press(button)
    assert (coins("Ann"), goal_on(ann.open("/class"))) == (2, [2, 40])


@pytest.mark.slow
def test_coins_outlast_their_activity_and_a_long_absence(room, join, peek, clock, coins):
    peek.answer(join("Ann").start_activity(activity := room.open("fractions")), "++")
    room.confirm(room.teacher.open(f"{activity.url}/delete"))
    clock(days=20)
    assert coins("Ann") == 4


def test_buying_is_idempotent_and_needs_the_coins(room, join, peek, database, coins):
    peek.answer(join("Ann").start("fractions"), "++")
    ann = room.id_of("Ann")
    with database.write() as connection:
        bought = [purses.buy(connection, ann, part, 3) for part in ("hat", "hat", "cape")]
        assert (bought, purses.owned(connection, ann)) == ([True, True, False], {"hat"})
    assert coins("Ann") == 1


@pytest.mark.parametrize("how", ["merge", "release"])
@pytest.mark.slow
def test_everything_goes_with_a_students_work(room, join, peek, database, coins, how):
    for name in ("Ann", "Annie"):
        peek.answer(join(name).start("fractions"), "++")
    ann, annie = room.id_of("Ann"), room.id_of("Annie")
    with database.write() as connection:
        for player, part in [(ann, "hat"), (ann, "cape"), (annie, "hat")]:
            purses.buy(connection, player, part, 1)
            rewards.award(connection, player, "memory" if part == "hat" else "sprint", "a play")
        purses.set_character(connection, ann, "hers")
    getattr(room, how)("Ann", "Annie")
    assert coins("Annie") == 8 - 2
    with database.read() as connection:
        assert [purses.character_of(connection, each) for each in (ann, annie)] == [None, "hers"]
        assert purses.owned(connection, annie) == {"hat", "cape"}
        assert {each.badge for each in rewards.badges_of(connection, annie)} == {"memory", "sprint"}
        assert {each for t in KEPT for each in connection.scalars(select(t.c.player_id))} == {annie}
    room.remove("Annie")
    with database.read() as connection:
        assert [table.name for table in KEPT if connection.execute(select(table)).all()] == []


@pytest.mark.slow
def test_a_class_sees_its_goal_reached_and_a_new_one_the_next_week(room, join, peek, clock):
    room.enroll("Away")
    ann = join("Ann")
    for slug in ("fractions", "decimals", "percents", "ratios", "negatives", "factors", "pi"):
        assert not ann.open("/class").select(".reached")
        peek.answer(ann.start(slug), "++++")
    peek.answer(ann.start("math-contest"), "++++")
    join("Bo")  # too late to raise it
    for page in (ann.open("/class"), room.teacher.open(room.url)):
        assert (goal_on(page), page.text("#class-goal h2")) == ([40, 40], "Class goal reached!")
    clock(days=7)
    assert goal_on(ann.open("/class")) == [0, 80]


@pytest.mark.slow
def test_classmates_pages_hear_of_the_goal_only_at_each_quarter(room, join, peek, database):
    ann, bo = join("Ann"), join("Bo")
    topic, told = Topic.GOAL.of(room.url.rpartition("/")[2]), []
    bo.open("/class")
    seen = SCRIPT | {"If-None-Match": bo.open("/class", SCRIPT).response.headers["ETag"]}
    for slug in ("fractions", "decimals", "percents"):
        peek.answer(ann.start(slug), "++++")
        with database.read() as connection:
            count = sum(topic in each.topics for each in changes.starting_at(connection, 0))
        told.append((count, bo.client.get("/class", headers=seen).status_code))
    assert told == [(0, 304), (0, 304), (1, 200)]


@pytest.mark.slow
def test_a_teacher_turns_it_all_off_and_nothing_is_lost(room, join, peek, coins):
    ann = join("Ann")
    room.change(no_rewards="on")
    tab = peek.answer(ann.start("math-contest"), "++++")
    for page in (tab.page, ann.open("/class"), room.teacher.open(room.url)):
        assert not page.select(".coins, #class-goal, #coins, .character")
    room.change(no_rewards=None)
    assert (coins("Ann"), goal_on(ann.open("/class"))) == (8, [8, 40])


@pytest.mark.slow
def test_a_badge_is_announced_until_it_has_been_seen_among_the_rest(join, peek):
    tab = peek.answer((ann := join("Ann")).start("math-contest", rounds=10), "+" * 10)
    assert sorted(tab.page.texts(".new-badge")) == ["New badge: Bullseye", "New badge: On fire"]
    assert ann.open("/class").text("#new-badge") == "New badge!"
    assert [len(ann.open("/me").select("#badges .new")) for _ in range(2)] == [2, 0]
    assert sorted(ann.open("/me").texts("#badges .earned b")) == ["Bullseye", "On fire"]
    assert (tab.reload().page.texts(".new-badge"), ann.open("/class").text("#new-badge")) == (
        [],
        None,
    )
