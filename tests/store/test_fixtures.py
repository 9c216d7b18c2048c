"""Whatever a release stored opens, whole, in this one."""

import json
import shutil
from collections import Counter
from contextlib import closing
from functools import cache
from unittest.mock import patch

import pytest
import time_machine
from sqlalchemy import make_url, select

from app import create_app, resources
from app.engine.catalog import CATALOG, SKILLS
from app.play import flow
from app.play.words import WordListCache
from app.store import tables
from app.store.database.folder import open_database
from app.store.database.postgres import Postgres
from app.store.database.sqlite import SQLite
from app.store.database.transfer import copy_rows
from app.store.database.upgrade import revision_of, upgrade
from app.store.queries import plays, purses, rooms, students
from app.together import leaving
from app.together.lockstep.scoring import record_plays
from app.together.room import any_room
from tests.store.make_fixture import FIXTURES, IMPORTED, KEY, seen
from tests.support.arcade import Game
from tests.support.classroom import PASSWORD, Student, Teacher
from tests.support.live import Host, answer
from tests.support.moves import problem, right_answer
from tests.support.player import Player, Tab
from tests.support.postgres import database_url
from tests.support.quiz import mark
from tests.support.rows import every_row, layout_of
from tests.support.samples import sampled

pytestmark = pytest.mark.both_databases

RELEASED = sorted(FIXTURES.glob("*.sqlite3"))
REVISIONS = [path.stem for path in RELEASED]
MIGRATIONS = sorted(
    path.name[:4] for path in (resources.PACKAGE / "store/migrations/versions").glob("0*.py")
)
CHANGED = {
    "0007": ["hand_ins.mark", "hand_ins.comment", "hand_ins.marked_at", "hand_ins.unread"],
    "0011": [
        *("sign_ins.ended", "failures.*", "seats.*"),
        *("drafts.checked", "drafts.writers", "earlier_sources.*"),
        *("moves.skill", "moves.data", "plays.deal", "plays.maximum"),
        *("live_*.*", "race_rooms.*", "racers.*", "plays.race_room_id"),
    ],
    "0012": ["activities.title", "units.title"],
}
"""The columns that a migration rewrites, moves or drops. Each has a test of its own.

"table.*" is a table that it drops, or in which it deletes or adds rows.
"""


def as_released(fixture, folder):
    """Its data in the folder's database, in the format of its day."""
    folder.mkdir()
    file = SQLite(shutil.copyfile(fixture, folder / "recess.sqlite3"))
    if not (url := database_url(folder)):
        return file
    with closing(file):
        upgrade(server := Postgres(make_url(url)), to=fixture.stem)
        copy_rows(file, server, layout_of(server))
    return server


@pytest.fixture(scope="module")
def fixtures_app(tmp_path_factory, empty_data_folder, compiled_templates):
    """One app with the key that signed the fixtures' cookies."""
    folder = shutil.copytree(empty_data_folder, tmp_path_factory.mktemp("app") / "data")
    app = create_app({"DATA_DIR": folder, "TESTING": True, "SECRET_KEY": KEY})
    app.jinja_env.bytecode_cache = compiled_templates
    return app


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    """Upgrade a fixture as a start does, only once, and return its file."""

    @cache
    def run(fixture):
        as_released(fixture, folder := tmp_path_factory.mktemp("upgraded") / "data").close()
        return open_database(folder).path

    return run


@pytest.fixture(params=sampled(RELEASED, RELEASED[0], RELEASED[-1]), ids=REVISIONS)
def stored(request, fixtures_app, upgraded, tmp_path):
    """A fixture's record, with the app on its upgraded database and the clock on its day.

    The quick run takes the oldest, which passes through every migration, and the latest.
    """
    if url := database_url(folder := tmp_path / "data"):
        as_released(request.param, folder).close()
        database = open_database(folder, url)
    else:
        database = as_released(upgraded(request.param), folder)
    record = json.loads(request.param.with_suffix(".json").read_text())
    with (
        time_machine.travel(record["made_at"] + 60),
        closing(database),
        patch.dict(fixtures_app.config, DATA_DIR=folder),
        patch.dict(fixtures_app.extensions, database=database, word_lists=WordListCache()),
    ):
        yield record | {"revision": request.param.stem}


@pytest.fixture
def app(stored, fixtures_app):
    return fixtures_app


@pytest.fixture
def player(stored, app):
    client = app.test_client()
    client.set_cookie(*stored["cookie"])
    return Player(client)


def earn_a_try_at_the_phrase(tab, play, context):
    state = play.seat(play.row.player_id)
    untried = next(letter for letter in "jvkwf" if letter not in state.tried)
    tab.answer(problem(play.game, state, "word-count", context), untried)


def test_every_format_has_a_fixture():
    assert MIGRATIONS == REVISIONS


def test_the_latest_fixture_has_a_play_of_every_kind_and_a_row_in_every_table(tmp_path):
    with closing(as_released(RELEASED[-1], tmp_path / "data")) as database:
        with database.read() as connection:
            kinds = connection.execute(select(tables.plays.c.game, tables.plays.c.status)).all()
        assert [name for name, rows in every_row(database).items() if not rows] == []
    assert ({game for game, _ in kinds}, {end for _, end in kinds}) == (
        set(CATALOG),
        set(plays.Status),
    )


@pytest.mark.parametrize("most", [1, pytest.param(None, marks=pytest.mark.slow)])
@pytest.mark.parametrize("revision", sampled(MIGRATIONS[:-1], *MIGRATIONS[-3:-1]))
def test_every_migration_keeps_every_value_of_every_row(revision, most, tmp_path):
    """The quick run takes two fixtures one step on, and the slow takes each to the end."""
    with closing(as_released(FIXTURES / f"{revision}.sqlite3", tmp_path / "data")) as database:
        for later in MIGRATIONS[MIGRATIONS.index(revision) + 1 :][:most]:
            layout, changed = layout_of(database), CHANGED.get(later, ())
            before = every_row(database, layout, changed)
            upgrade(database, to=later)
            assert before["moves"]
            assert every_row(database, layout, changed) == before, later
            with database.read() as connection:
                assert revision_of(connection) == later


@pytest.mark.parametrize("fixture", sampled(RELEASED[2:6], RELEASED[5]), ids=REVISIONS[2:6])
def test_a_teachers_mark_moves_whole_from_the_hand_in_to_the_assignment(fixture, tmp_path):
    moved = "mark, comment, marked_at, unread"
    old = f"""SELECT activity_id, player_id, {moved} FROM hand_ins
        JOIN plays ON plays.id = play_id WHERE marked_at IS NOT NULL"""
    with closing(as_released(fixture, tmp_path / "data")) as database:
        upgrade(database, to="0006")
        with database.read() as connection:
            before = connection.exec_driver_sql(old).all()
        upgrade(database, to="0007")
        with database.read() as connection:
            after = connection.exec_driver_sql(
                f"SELECT activity_id, student_id, {moved} FROM assignments"
            ).all()
    assert after == before != []


def test_only_the_sign_ins_that_had_ended_are_dropped(tmp_path):
    with closing(as_released(FIXTURES / "0010.sqlite3", tmp_path / "data")) as database:
        with database.write() as connection:
            ended, *others = sorted(connection.scalars(select(tables.sign_ins.c.id)))
            connection.exec_driver_sql(f"UPDATE sign_ins SET ended = true WHERE id = '{ended}'")
        upgrade(database, to="0011")
        with database.read() as connection:
            assert sorted(connection.scalars(select(tables.sign_ins.c.id))) == others != []


@pytest.mark.sqlite_only
def test_a_students_language_aids_and_answers_are_as_they_were(upgraded, app_on, tmp_path):
    (folder := tmp_path / "data").mkdir()
    shutil.copyfile(upgraded(FIXTURES / "0012.sqlite3"), folder / "recess.sqlite3")
    with app_on(folder) as app, app.extensions["database"].read() as connection:
        query = select(tables.classes.c.code, tables.students.c.pin).join(tables.students)
        code, pin = connection.execute(query.where(tables.students.c.name == "Ana")).one()
        page = (ana := Student(app.test_client())).join(code, "Ana", pin)
        assert (page.html.html["lang"], page.html.html["data-aids"]) == ("es", "large")
        [quiz] = [each for each in page.select(".activity") if "Decimales" in each.text]
        resumed = ana.post(quiz["action"], {"csrf_token": ana.token})
    assert "1,5" in resumed.text("#feedback .cheer")


def sign_in_as_ann(client, database):
    query = select(tables.classes.c.code, tables.students.c.pin).join(tables.students)
    with database.read() as connection:
        code, pin = connection.execute(query.where(tables.students.c.name == "Ann")).one()
    assert Student(client).join(code, "Ann", pin).url == "/class"


@pytest.mark.parametrize("step", [10, pytest.param(1, marks=pytest.mark.slow)])
def test_each_old_cookie_opens_every_page_as_it_was(stored, app, database, step):
    """The quick run opens every tenth page, and begins at another one in each fixture."""
    first = int(stored["revision"]) % step
    for person in [stored, *stored.get("class", [])]:
        player = Player(app.test_client())
        player.client.set_cookie(*person["cookie"])
        if "/teacher/" in next(iter(person["pages"])):  # an upgrade may sign out a teacher alone
            Teacher(player.client).sign_in("Teacher A", PASSWORD)
        elif "/class" in person["pages"] and stored["revision"] < "0004":  # no sign-in was stored
            sign_in_as_ann(player.client, database)
        for url, then in list(person["pages"].items())[first::step]:
            assert then.items() <= seen(player.open(url)).items(), url


@pytest.mark.slow
@pytest.mark.sqlite_only
def test_every_play_replays_to_its_stored_result_and_the_unfinished_can_go_on(
    stored, player, database, context
):
    def load(url):
        with database.read() as connection:
            row = plays.get_play(connection, url.split("/")[-1])
            return flow.replay(connection, CATALOG[row.game], row)

    for url in stored["pages"]:
        if (play := load(url)).game.problems and not play.over:
            earn_a_try_at_the_phrase(Tab(player, player.open(url)), play, context)
        while not (play := load(url)).over:
            Tab(player, player.open(url)).answer(right_answer(play.game, play.state))
            assert len(load(url).moves) == len(play.moves) + 1
        outcome = play.game.outcome(play.state)
        assert play.row.status == (outcome.result if outcome else "gave-up")
        assert play.row.points == sum(move.points for move in play.moves)


with_rooms = pytest.mark.parametrize(
    "stored", sampled(RELEASED[8:], RELEASED[8]), ids=REVISIONS[8:], indirect=True
)


@pytest.fixture
def people(stored, app):
    """The teacher, Bo and Ann, each in their old browser."""
    found = Teacher(app.test_client()), Student(app.test_client()), Student(app.test_client())
    for person, record in zip(found, stored["class"][1:4], strict=True):
        person.client.set_cookie(*record["cookie"])
    found[0].sign_in("Teacher A", PASSWORD)
    return found


def room_in(database, phase):
    with database.read() as connection:
        return connection.execute(select(tables.rooms).filter_by(phase=phase)).one()


@pytest.mark.slow
@with_rooms
def test_a_round_that_was_under_way_goes_on(people, database):
    """It was paused in its first question, which Ann had got wrong and Bo had not answered."""
    teacher, *players = people
    round_id = room_in(database, "question").id
    host = Host.of(teacher, round_id)
    bo, ann = (Tab(each, each.open(f"/class/rounds/{round_id}")) for each in players)
    teams = [tab.text("#team") for tab in (bo, ann)]
    assert host.send("resume").text("#answer-count") == "1 of 2 have answered"
    assert answer(bo, "Mercury").text("#feedback h2") == "CORRECT"
    assert ("You said Mars" in ann.reload().feedback, ann.text("#place")) == (True, "2nd")
    host.go_to("question")
    answer(bo, "False"), answer(ann, "False")
    assert host.send("end").texts(".winner") == teams
    assert host.activity.marks() == {"Ann": "50", "Bo": "100", "Zoë": ""}


@with_rooms
def test_a_race_that_was_under_way_goes_on(people, database, peek):
    _, bo, ann = people
    url = f"/race/{room_in(database, 'racing').code}"
    for racer, last in [(ann, "-"), (bo, "+")]:
        play = Tab(racer, racer.open(url))
        assert len(play.page.select("#track li")) == 2
        peek.answer(play, "+" * (3 - peek.at(play).row.move_count) + last)
    page = ann.open(url)
    assert (page.texts(".winner"), page.texts(".wins")) == (["Bo", "Ann"], ["1 win", "0 wins"])


@pytest.mark.parametrize(
    "stored", sampled(RELEASED[13:], *RELEASED[13:14]), ids=REVISIONS[13:], indirect=True
)
def test_a_student_has_what_they_earned_and_their_arcade_game_goes_on(stored, app, database, peek):
    """Di had answered three questions, two of them right."""
    di, record = Student(app.test_client()), stored["class"][5]
    di.client.set_cookie(*record["cookie"])
    kept = seen(di.open("/me"))["kept"]
    assert (kept, "streak-10" in kept) == (record["pages"]["/me"]["kept"], True)
    assert int(di.open("/class").attribute("#class-goal", "data-coins")) == 30
    fight = Game(peek, room_in(database, "playing").id)
    tab = fight.play(Tab(di, di.submit(di.open("/class"), ".activity")), "Di", "++")
    assert tab.text("#prompt")
    with database.read() as connection:
        [member] = rooms.members(connection, fight.id)
        answers = plays.get_moves(connection, member.play_id)
    assert [each.is_right for each in answers] == [True, False, True, True, True]
    assert int(di.open("/me").text("#coins")) > int(kept[0])


def test_earlier_right_answers_are_credited_up_to_a_limit_unless_their_activity_is_open(tmp_path):
    with closing(as_released(FIXTURES / "0013.sqlite3", tmp_path / "data")) as database:
        upgrade(database)
        with database.read() as connection:
            still_open = set(
                connection.scalars(select(tables.activities.c.id).filter_by(is_open=True))
            )
            query = select(tables.moves.c.player_id, tables.plays.c.activity_id).join(tables.plays)
            right = connection.execute(query.where(tables.moves.c.is_right)).all()
            counts = Counter(who for who, activity in right if who and activity not in still_open)
            paid = {who: purses.balance(connection, who) for who, _activity in right if who}
    assert paid == {who: min(counts[who], 200) for who in paid}
    assert 0 < min(counts.values()) < 200 < max(counts.values())


def merge_bo_into_ann(database):
    anns_class = select(tables.students.c.class_id).where(tables.students.c.name == "Ann")
    with database.write() as connection:
        everyone = students.in_class(connection, connection.scalar(anns_class))
        ann, bo = sorted(everyone, key=lambda each: each.name)[:2]
        leaving.hand_over(connection, bo, ann)


@with_rooms
def test_a_round_that_had_ended_can_be_scored_again(people, database):
    """Format 0009 kept its answers only as plays. Ann had been right, and Bo silent."""
    teacher, _, ann = people
    round_id = room_in(database, "podium").id
    for _ in range(2):
        tab = Tab(ann, ann.open(f"/class/rounds/{round_id}"))
        assert (int(tab.score), tab.text("#place")) == (pytest.approx(1000, abs=5), "1st")
        assert "2 - 5" in ann.follow(tab.page, "#review").text("#history").replace("−", "-")
        assert Host.of(teacher, round_id).activity.marks()["Ann"] == "100"
        merge_bo_into_ann(database)


@pytest.mark.slow
def test_a_round_on_a_set_is_rebuilt_from_plays_that_name_places_in_its_copy(tmp_path):
    """Ann's five answers to a set stand in for a round that format 0009 ended."""
    with closing(as_released(FIXTURES / "0009.sqlite3", tmp_path / "data")) as database:
        with database.write() as connection:
            play_id, activity, ann = connection.exec_driver_sql(
                "SELECT id, activity_id, player_id FROM plays "
                "WHERE game = 'own-questions' AND move_count = 5"
            ).one()
            connection.exec_driver_sql(
                f"INSERT INTO live_rounds VALUES ('{activity}', 'podium', 21, 5, '[0]', "
                "'null', 20, 1, 2, NULL, NULL, false, false, 0, '[]', 'null')"
            )
            connection.exec_driver_sql(
                f"INSERT INTO live_members VALUES ('m', '{activity}', '{ann}', 1, "
                "NULL, false, false, 0, 1901, 1)"
            )
        upgrade(database)
        with database.write() as connection:
            before = plays.get_play(connection, play_id), plays.get_moves(connection, play_id)
            record_plays(connection, any_room(connection, activity), only={ann})
            after = plays.get_play(connection, play_id), plays.get_moves(connection, play_id)
            answers = sorted(rooms.answers(connection, activity))
    assert [each.points for each in answers] == [0, 950, 0, 0, 951]
    assert after[0].deal["questions"] == before[0].deal["questions"][:5]
    assert after[1] == tuple(each._replace(question="") for each in before[1])  # which was English


def test_a_player_has_their_progress_and_the_imported_words_at_once(player):
    assert player.start("wordle").answer(IMPORTED).error is None
    page = player.open("/progress")
    assert "Add Learning" in " ".join(page.texts('[data-game="math-contest"] .skill'))
    assert player.submit(page, "#practice").text("#prompt")


@pytest.mark.slow
@pytest.mark.sqlite_only
def test_a_stored_question_of_any_skill_keeps_its_answer():
    records = [json.loads(each.with_suffix(".json").read_text()) for each in RELEASED]
    questions = [json.loads(each) for record in records for each in record.get("questions", [])]
    assert questions
    for dealt, right in questions:
        assert mark(SKILLS[dealt[0]].skill.exercise(dealt), right).right, dealt
