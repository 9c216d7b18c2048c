"""Every route against every role."""

import re
import shutil
from types import SimpleNamespace

import pytest

from app.classroom.pages.teachers.views import setup_token
from app.engine.catalog import CATALOG
from app.store.database.folder import open_database
from app.store.database.transfer import copy_rows
from app.store.tables import metadata
from tests.support.arcade import HostedGame, start_game
from tests.support.classroom import Peek, Student, Teacher
from tests.support.live import Host, open_room
from tests.support.samples import ONE_OF_EACH_FAMILY, first_quick
from tests.support.sets import Set, accept_button, picture

ROLES = ["stranger", "student", "classmate", "outsider", "teacher", "other teacher"]

# What each role gets, in that order. "ok" is any answer but a refusal, even a form's error.
EVERYONE = "ok ok ok ok ok ok"
OWNER = "404 ok 404 404 404 404"
OWNER_OR_TEACHER = "404 ok 404 404 ok 404"
ANY_TEACHER = "login login login login ok ok"
THE_TEACHER = "login login login login ok 404"
RECESS_OWNER = "login login login login ok 404"  # "teacher" was the first
USED_UP = "login login login login login login"

TABLE = {
    "GET /": EVERYONE,
    "GET /healthz": EVERYONE,
    "POST /language": EVERYONE,
    "GET /language/<code>.js": EVERYONE,
    "POST /aids": EVERYONE,
    "POST /speech": EVERYONE,
    "GET /events": "404 404 404 404 404 404",  # without the topics that a page signs for its viewer
    "GET /static/<filename>": EVERYONE,
    "GET /static/runtime/<version>/<name>": "404 404 404 404 404 404",  # with no file's hash
    "GET POST /<slug>/": EVERYONE,
    "GET POST /<slug>/solve": EVERYONE,
    "GET POST /<slug>/code": EVERYONE,
    "GET /<slug>/proof": EVERYONE,
    "GET /<slug>/stats": EVERYONE,
    "GET /<slug>/<play_id>": OWNER_OR_TEACHER,
    "GET /<slug>/<play_id>/review": OWNER_OR_TEACHER,
    "GET /<slug>/<play_id>/starter": OWNER_OR_TEACHER,
    "GET /<slug>/<play_id>/source": OWNER_OR_TEACHER,
    "POST /<slug>/<play_id>/source": OWNER,
    "GET POST /<slug>/<play_id>/draft": OWNER,
    "GET /<slug>/<play_id>/versions": OWNER,
    "POST /<slug>/<play_id>/check": OWNER,
    "POST /<slug>/<play_id>/hint": OWNER,
    "POST /<slug>/<play_id>": OWNER,
    "POST /<slug>/<play_id>/give-up": OWNER,
    "POST /<slug>/<play_id>/problems": OWNER,
    "POST /<slug>/<play_id>/practice": OWNER,
    "GET /<slug>/<play_id>/pictures/<picture_id>": OWNER_OR_TEACHER,
    "GET POST /progress": EVERYONE,
    "GET POST /me": EVERYONE,
    "GET /characters/<code>.svg": "404 404 404 404 404 404",  # with no character's code
    "GET POST /skills": EVERYONE,
    "POST /progress/grade": EVERYONE,
    "GET /python": EVERYONE,
    "GET POST /python/draft": EVERYONE,
    "GET /python/versions": EVERYONE,
    "GET /python/word-lists": EVERYONE,
    "GET POST /join": EVERYONE,
    "GET /join/waiting": "join join join join join join",  # since none has asked to be let in
    "GET /leave": "join ok ok ok join join",
    "POST /leave": "join join join join join join",
    "GET /class": "join ok ok ok join join",
    "GET /class/call": "join ok ok ok join join",
    "GET /class/work": "join ok ok ok join join",
    "GET POST /class/rounds/<activity_id>": "class ok class class class class",
    "GET /class/rounds/<activity_id>/pictures/<picture_id>": "class ok class class class class",
    "GET POST /arcade/": EVERYONE,
    "GET POST /arcade/<code>": EVERYONE,  # which takes commands only from those in the room
    "GET POST /arcade/games/<room_id>": "home ok class class home home",
    "GET /arcade/games/<room_id>/pictures/<picture_id>": "home ok class class home home",
    "GET /race/": EVERYONE,
    "GET /race/<code>": EVERYONE,
    "GET /race/<code>/track": EVERYONE,
    "POST /race/<code>/join": EVERYONE,
    "POST /race/<code>/start": EVERYONE,  # which does nothing for anyone but the host
    "POST /race/<code>/leave": EVERYONE,
    "GET /class/pin": "join ok ok ok join join",
    "POST /class/news": "join ok ok ok join join",
    "POST /class/activities/<activity_id>": "join ok ok 404 join join",
    "GET POST /teacher/setup/<token>": USED_UP,
    "GET POST /teacher/login": EVERYONE,
    "POST /teacher/logout": USED_UP,
    "GET POST /teacher/password": ANY_TEACHER,
    "GET /teacher/owner": RECESS_OWNER,
    "POST /teacher/owner/backup": RECESS_OWNER,
    "POST /teacher/owner/invitations": RECESS_OWNER,
    "POST /teacher/owner/invitations/cancel": RECESS_OWNER,
    "GET POST /teacher/invitation/<token>": "404 404 404 404 404 404",  # with another link's token
    "GET POST /teacher/": ANY_TEACHER,
    "GET POST /teacher/sets/": ANY_TEACHER,
    "POST /teacher/sets/new": ANY_TEACHER,
    "POST /teacher/sets/confirm": ANY_TEACHER,
    "GET /teacher/sets/pictures/<picture_id>": THE_TEACHER,
    "GET POST /teacher/sets/<set_id>": THE_TEACHER,
    "POST /teacher/sets/<set_id>/copy": THE_TEACHER,
    "POST /teacher/sets/<set_id>/try": THE_TEACHER,
    "GET POST /teacher/sets/<set_id>/delete": THE_TEACHER,
    "GET /teacher/sets/<set_id>/export.<kind>": THE_TEACHER,
    "POST /teacher/sets/<set_id>/questions": THE_TEACHER,
    "POST /teacher/sets/<set_id>/questions/pictures/new": THE_TEACHER,
    "GET /teacher/sets/<set_id>/questions/new": THE_TEACHER,
    "GET POST /teacher/sets/<set_id>/questions/<question_id>": THE_TEACHER,
    "GET POST /teacher/sets/<set_id>/questions/<question_id>/delete": THE_TEACHER,
    "POST /teacher/activities/<activity_id>/rulings": THE_TEACHER,
    "GET /teacher/classes/<class_id>/live": THE_TEACHER,
    "GET POST /teacher/activities/<activity_id>/host": THE_TEACHER,
    "POST /teacher/activities/<activity_id>/teams": THE_TEACHER,
    "GET POST /teacher/activities/<activity_id>/players": THE_TEACHER,
    "GET /teacher/skills": ANY_TEACHER,
    "GET /teacher/classes/<class_id>/find-skills": THE_TEACHER,
    "GET /teacher/activities/<activity_id>/find-skills": THE_TEACHER,
    "GET /teacher/worksheets": ANY_TEACHER,
    "GET /teacher/worksheets/<slug>": ANY_TEACHER,
    "GET /teacher/worksheets/<slug>/<part>": ANY_TEACHER,
    "GET /teacher/classes/<class_id>": THE_TEACHER,
    "GET /teacher/classes/<class_id>/join": THE_TEACHER,
    "GET /teacher/classes/<class_id>/cards": THE_TEACHER,
    "GET /teacher/classes/<class_id>/gradebook": THE_TEACHER,
    "GET /teacher/classes/<class_id>/gradebook.<kind>": THE_TEACHER,
    "GET /teacher/classes/<class_id>/skills": THE_TEACHER,
    "GET /teacher/classes/<class_id>/skills.<kind>": THE_TEACHER,
    "GET /teacher/classes/<class_id>/levels": THE_TEACHER,
    "POST /teacher/classes/<class_id>/practice": THE_TEACHER,
    "GET POST /teacher/classes/<class_id>/settings": THE_TEACHER,
    "GET POST /teacher/classes/<class_id>/code": THE_TEACHER,
    "GET POST /teacher/classes/<class_id>/end-lesson": THE_TEACHER,
    "GET POST /teacher/classes/<class_id>/delete": THE_TEACHER,
    "GET POST /teacher/classes/<class_id>/roster": THE_TEACHER,
    "POST /teacher/classes/<class_id>/roster/confirm": THE_TEACHER,
    "GET POST /teacher/classes/<class_id>/archive": THE_TEACHER,
    "GET POST /teacher/classes/<class_id>/missing": THE_TEACHER,
    "POST /teacher/classes/<class_id>/unlock": THE_TEACHER,
    "GET POST /teacher/classes/<class_id>/remove": THE_TEACHER,
    "POST /teacher/classes/<class_id>/remove/confirm": THE_TEACHER,
    "POST /teacher/classes/<class_id>/units": THE_TEACHER,
    "GET POST /teacher/classes/<class_id>/units/new": THE_TEACHER,
    "GET POST /teacher/units/<unit_id>": THE_TEACHER,
    "GET POST /teacher/units/<unit_id>/edit": THE_TEACHER,
    "GET POST /teacher/units/<unit_id>/delete": THE_TEACHER,
    "GET POST /teacher/units/<unit_id>/repeat": THE_TEACHER,
    "GET POST /teacher/students/<student_id>/release": THE_TEACHER,
    "POST /teacher/students/<student_id>/let-in": THE_TEACHER,
    "POST /teacher/students/<student_id>/supports": THE_TEACHER,
    "GET POST /teacher/activities/<activity_id>/edit": THE_TEACHER,
    "POST /teacher/activities/<activity_id>/counted": THE_TEACHER,
    "GET /teacher/activities/<activity_id>/help": THE_TEACHER,
    "POST /teacher/activities/<activity_id>/minutes": THE_TEACHER,
    "POST /teacher/activities/<activity_id>/retry": THE_TEACHER,
    "GET POST /teacher/activities/<activity_id>/marks/<student_id>": THE_TEACHER,
    "GET /teacher/classes/<class_id>/activities": THE_TEACHER,
    "GET POST /teacher/classes/<class_id>/activities/<slug>": THE_TEACHER,
    "GET /teacher/students/<student_id>": THE_TEACHER,
    "GET POST /teacher/students/<student_id>/edit": THE_TEACHER,
    "GET POST /teacher/students/<student_id>/pin": THE_TEACHER,
    "GET POST /teacher/students/<student_id>/merge": THE_TEACHER,
    "GET POST /teacher/students/<student_id>/delete": THE_TEACHER,
    "GET /teacher/activities/<activity_id>": THE_TEACHER,
    "GET POST /teacher/activities/<activity_id>/projector": THE_TEACHER,
    "GET /teacher/activities/<activity_id>/report": THE_TEACHER,
    "GET /teacher/activities/<activity_id>/copy": THE_TEACHER,
    "GET POST /teacher/activities/<activity_id>/work/<student_id>": THE_TEACHER,
    "GET /teacher/activities/<activity_id>/code": THE_TEACHER,
    "GET POST /teacher/activities/<activity_id>/code/<play_id>": THE_TEACHER,
    "POST /teacher/activities/<activity_id>/names": THE_TEACHER,
    "POST /teacher/activities/<activity_id>/close": THE_TEACHER,
    "POST /teacher/activities/<activity_id>/open": THE_TEACHER,
    "GET POST /teacher/activities/<activity_id>/repeat": THE_TEACHER,
    "GET POST /teacher/activities/<activity_id>/delete": THE_TEACHER,
}
EXPECTED = {
    (method, key.split()[-1]): answers.split()
    for key, answers in TABLE.items()
    for method in key.split()[:-1]
}


def routes(app):
    """(method, the table's name for it, the rule with its game) for every route there is."""
    for rule in app.url_map.iter_rules():
        path = re.sub(r"<[^<>]*:", "<", rule.rule)
        slug = path.split("/")[1]
        name = path.replace(f"/{slug}/", "/<slug>/", 1) if slug in CATALOG else path
        yield from ((method, name, path) for method in rule.methods - {"HEAD", "OPTIONS"})


@pytest.fixture(scope="module")
def app(app_on, empty_data_folder, tmp_path_factory):
    folder = shutil.copytree(empty_data_folder, tmp_path_factory.mktemp("school") / "data")
    with app_on(folder) as app:
        yield app


@pytest.fixture(scope="module")
def paths(app):
    """The rules for each row of the table. Where games have their own, one of each family."""
    found, left_out = {}, set(CATALOG) - set(ONE_OF_EACH_FAMILY)
    for method, name, path in routes(app):
        if path.split("/")[1] not in left_out or name == path:
            found.setdefault((method, name), []).append(path)
    return found


@pytest.fixture(scope="module")
def founded(app):
    database, folder = app.extensions["database"], app.config["DATA_DIR"]
    people = {role: Teacher.stored(app, role) for role in ROLES[4:]}
    room, other = people["teacher"].stored_class(), people["teacher"].stored_class("Period 5")
    people["stranger"] = Student(app.test_client())
    for role, theirs in {"student": room, "classmate": room, "outsider": other}.items():
        people[role] = Student.stored(app, theirs, role)
    own = Set.new(people["teacher"])
    for _ in range(2):
        own.add("Which shape?", "Square", "Circle", file=picture(), picture_description="A shape")
    options = {"own-questions": {"set": own.id}}
    opened = {slug: room.open(slug, **options.get(slug, {})) for slug in ONE_OF_EACH_FAMILY}
    plays = {slug: people["student"].start_activity(each).url for slug, each in opened.items()}
    people["student"].start_activity(opened["own-questions"]).answer("Circle")
    host = Host(room, set=own.id, seconds="600")
    people["student"].start_activity(host.activity)
    host.go_to("question")
    host.send("pause")
    shared = people["student"].start_activity(room.open("the-game", players="together")).url
    tokens = {role: each.token for role, each in people.items()}
    name = app.config["SESSION_COOKIE_NAME"]
    cookies = {role: each.client.get_cookie(name).value for role, each in people.items()}
    student_id, into = map(room.id_of, ROLES[1:3])
    race_code = open_room(people["student"]).text("#race-code")
    friends_code = start_game(people["student"], friends="1").text("#race-code")
    arcade = HostedGame(Peek(database, None), room, "treasure", "own-questions", set=own.id)
    arcade.start(people["student"].start_activity(arcade.activity))
    arcade.change(seconds=10**6)
    unit = room.set_unit("worksheet-1")
    saved = open_database(folder / "saved")
    copy_rows(database, saved)
    values = {
        "class_id": room.id,
        "student_id": student_id,
        "activity_id": opened["pi-code"].id,
        "token": setup_token(app),
        "unit_id": unit.id,
        "code": race_code,
        "room_id": arcade.id,
        "set_id": own.id,
        "question_id": own.question_ids[0],
        "picture_id": own.page.html.img["src"].split("/")[-1],
        "slug": "pi",
        "part": "key",
        "kind": "csv",
        "filename": "icon.svg",
        "version": "0",
        "name": "worker.js",
    }
    form = {"into": into, "game": "pi", "batch": "0" * 16, "names": "New", "turn": 1}
    form |= {"writer": "a", "sequence": 1, "number": 1, "student": student_id}
    form |= {"duplicate": own.question_ids[0]}
    form |= {"accept": accept_button(opened["own-questions"].report, "Circle")}

    watcher = database.engine.connect()
    is_sqlite = database.engine.name == "sqlite"
    asking = (
        "PRAGMA data_version" if is_sqlite else "SELECT pg_snapshot_xmax(pg_current_snapshot())"
    )

    def edition():
        """It changes whenever anything is written."""
        return watcher.exec_driver_sql(asking).scalar()

    def send(role, method, path, token=None):
        """The answer, and whether anything stored was changed."""
        play_id = plays.get(path.split("/")[1], plays["pi-code"]).split("/")[-1]
        ids = values | {"play_id": play_id}
        ids |= {"activity_id": opened["own-questions"].id} if path.endswith("/rulings") else {}
        if re.search("/rounds/|/(host|teams|players)$", path):
            ids["activity_id"] = host.activity.id
        ids |= {"code": "es"} if path.startswith("/language/") else {}
        ids |= {"code": friends_code} if path.startswith("/arcade/") else {}
        url = re.sub("<(.*?)>", lambda part: ids[part[1]], path)
        client = app.test_client()
        client.set_cookie(name, cookies[role])
        data = form | {"answer": "1", "problem": "factors", "csrf_token": token or tokens[role]}
        data |= {"step": "0", "language": "en", "grade": "5"}
        data["name"] = f"New {role}"  # or the six sign-ins would lock one name
        before = edition()
        sent = {"data": data} if method == "POST" else {"query_string": {"into": into}}
        response = client.open(url, method=method, **sent)
        changed = before != edition()
        place = (response.location or "").split("?")[0]
        answer = {"/teacher/login": "login", "/join": "join"}.get(place)
        if re.search("/rounds/|/games/", path):
            answer = {"/class": "class", "/": "home"}.get(place)
        ok = response.status_code in {200, 303, 422}
        return answer or ("ok" if ok else str(response.status_code)), changed

    def restore():
        with database.write() as connection:
            for table in reversed(metadata.sorted_tables):
                connection.execute(table.delete())
        copy_rows(saved, database)

    yield SimpleNamespace(
        send=send, edition=edition, restore=restore, shared=shared, people=people, room=room
    )
    for each in (watcher, saved):
        each.close()


@pytest.fixture
def school(founded):
    """Each test starts from the same data."""
    before = founded.edition()
    yield founded
    if founded.edition() != before:
        founded.restore()


def send_as_each(school, method, path, expected):
    """What each role gets. Those who should be refused go first, while nothing is deleted."""
    in_turn = sorted(ROLES, key=lambda role: expected[ROLES.index(role)] == "ok")
    results = {role: school.send(role, method, path) for role in in_turn}
    return [results[role] for role in ROLES]


def test_the_table_has_every_route_and_no_other(app):
    assert {(method, name) for method, name, _ in routes(app)} == set(EXPECTED)


@pytest.mark.parametrize(("method", "name"), first_quick(30, reversed(EXPECTED)))
def test_each_role_gets_what_the_table_says_and_a_refusal_changes_nothing(
    school, paths, method, name
):
    for path in paths[method, name]:
        results = send_as_each(school, method, path, EXPECTED[method, name])
        assert [answer for answer, _ in results] == EXPECTED[method, name], path
        refusals = {"404"} if name == "/teacher/logout" else {"404", "login", "class"}
        assert not any(changed for answer, changed in results if answer in refusals), path


@pytest.mark.parametrize(
    "name", [name for method, name in EXPECTED if method == "POST" and name != "/speech"]
)
def test_every_post_that_can_store_anything_needs_the_token(school, paths, name):
    path = paths["POST", name][0]
    role = "teacher" if name.startswith("/teacher") else "student"
    assert school.send(role, "POST", path, token="forged") == ("400", False)


@pytest.mark.parametrize(
    ("method", "end", "expected"),
    [
        ("GET", "", "404 ok ok 404 ok 404"),
        ("POST", "", "404 ok ok 404 404 404"),
        ("POST", "/problems", "404 ok ok 404 404 404"),
        ("POST", "/give-up", "404 ok ok 404 404 404"),
    ],
)
def test_a_shared_play_belongs_to_its_class(school, method, end, expected):
    results = send_as_each(school, method, school.shared + end, expected.split())
    assert [answer for answer, _ in results] == expected.split()


def test_an_activity_cannot_be_opened_for_another_teachers_class(school):
    other = school.people["other teacher"]
    own = other.stored_class()
    form = own.activity_form("pi")
    data = form.fields("#new-activity") | {"also": school.room.id}
    assert other.client.post(form.url, data=data).status_code == 404
    assert own.page.texts(".assigned") == []
