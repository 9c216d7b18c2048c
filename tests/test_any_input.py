"""Malformed and oversized input for every route and field, on a server with its memory capped."""

import io
import re
import sys
import zipfile
from pathlib import Path
from urllib.parse import quote

import pytest

from app.play.dealing import TOO_MANY
from app.web.errors import NO_COOKIES, STALE
from tests.support import pages
from tests.support.classroom import Student, Teacher
from tests.support.pages import allow_more_starts

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits and /proc"),
]
ROOM_TO_GROW = 300 * 2**20
JUNK = ["", "a\x00b", "-1", "9" * 5000, "1e999", "\u202e😀'\"<[({%s\\\r\n", "e\u0301" * 20_000]
HUGE = "1 " * 400_000
FILE = (b"PK\x03\x04\xff", "x")
HARD_TO_STORE = ["a\x00b", "9" * 5000, "e\u0301" * 20_000]
"""What PostgreSQL refuses and SQLite takes. The rest of the junk fares alike on both."""
SIGNS_OUT = (
    "/leave",
    "/logout",
    "/end-lesson",
    "/delete",
    "/merge",
    "/pin",
    "/code",
    "/archive",
    "/release",
)


@pytest.fixture
def player(server, database):
    """A teacher, who can open a student's pages too."""
    import resource

    teacher = Teacher.add(server.player().client, database)
    teacher.follow(teacher.start("wordle").give_up().page, "#review")  # NumPy's share is known
    [worker] = server.workers
    used = int(re.search(r"VmData:\s+(\d+)", Path(f"/proc/{worker}/status").read_text())[1]) * 1024
    resource.prlimit(worker, resource.RLIMIT_DATA, (used + ROOM_TO_GROW,) * 2)
    yield Student(teacher.client)
    assert server.workers == [worker]


@pytest.fixture
def room(player, database):
    return Teacher(player.client, database).new_class()


def forms(page):
    for place, form in enumerate(page.html.select("form")):
        form["data-place"] = str(place)
        names = {each["name"] for each in form.select("[name]")}
        fields = page.fields(f'form[data-place="{place}"]')
        yield form.get("method", "get").upper(), form["action"].partition("#")[0], fields, names


def send(player, method, url, data):
    """Send a form. Unless its token is the junk, it must get past the CSRF check to its view."""
    where = "data" if method == "POST" else "query_string"
    response = player.client.open(url, method=method, **{where: data})
    sent = method, url, {name: str(value)[:40] for name, value in data.items()}
    assert response.status_code < 500, sent
    assert str(TOO_MANY).encode() not in response.data, sent
    token = data.get("csrf_token")
    if response.status_code == 400 and not (token in [*JUNK, HUGE] or isinstance(token, tuple)):
        assert not any(str(text) in response.text for text in (STALE, NO_COOKIES[0])), sent


@pytest.mark.both_databases
def test_no_field_of_any_form_and_no_part_of_any_route_makes_a_500(app, player, room, join, peek):
    urls = pages.class_pages(player, room, join, peek, size=2)
    urls += pages.together_pages(player, room, join, peek)
    urls += pages.game_pages(player, peek)
    allow_more_starts(peek.database)
    urls += pages.practice_pages(player, peek)
    tried, routes, last = set(), {}, []
    is_sqlite = peek.database.engine.name == "sqlite"
    in_fields = [*JUNK, HUGE, FILE] if is_sqlite else HARD_TO_STORE
    in_routes = JUNK[1:6] if is_sqlite else JUNK[1:4]
    adapter = app.url_map.bind("")

    def note(method, url):
        rule, values = adapter.match(url.partition("?")[0], method, return_rule=True)
        routes[app.view_functions[rule.endpoint], method] = rule, values

    for url in urls:
        if url != "/nowhere":
            note("GET", url)
        for method, action, first, names in forms(player.open(url)):
            note(method, action)
            # Each game reads its own answers, but all share the rest.
            own = action.split("/")[1] if "answer" in names or action.endswith("/solve") else ""
            kind = re.sub("^/(?!teacher)[^/]+/|[0-9a-f]{16,}", "", action)
            for name in sorted(names):
                if (
                    key := (kind, name, own if name not in {"csrf_token", "turn"} else "")
                ) in tried:
                    continue
                tried.add(key)
                allow_more_starts(peek.database)
                for junk in in_fields:
                    # Afresh, so that it is the form for this turn, if the page still has it.
                    again = forms(player.open(url)) if "turn" in names else ()
                    fresh = [each for each in again if each[1] == action]
                    data = (fresh[0][2] if fresh else first) | {name: junk}
                    if isinstance(junk, tuple):
                        data[name] = (io.BytesIO(junk[0]), junk[1])
                    if method != "POST" and (junk is FILE or len(junk) > 9000):
                        continue  # no address can hold it
                    if action.endswith(SIGNS_OUT) and name != "csrf_token":
                        last.append((method, action, data))
                    else:
                        send(player, method, action, data)
    assert len(tried) > 100

    token = {"csrf_token": player.open("/pi/").fields("#start")["csrf_token"]}
    asked = ("code", "next", "late", "part", "first", "last", "into", "done", "names", "pin", "v")
    asked += ("topics", "after", "q", "saved", "set", "upload")
    asked += ("step", "command", "player", "teams", "races", "play", "pace", "rounds", "quiz")
    known = {name: value for _, values in routes.values() for name, value in values.items()}
    known |= {"token": "x", "kind": "csv", "filename": "icon.svg"}
    known |= {"version": "0", "name": "worker.js", "picture_id": "0"}
    for rule in app.url_map.iter_rules():
        for method in rule.methods - {"HEAD", "OPTIONS"}:
            routes.setdefault((app.view_functions[rule.endpoint], method), (rule, known))
    for (_, method), (rule, values) in routes.items():
        allow_more_starts(peek.database)
        for junk in in_routes:
            for name in [*rule.arguments, None]:
                parts = values | {name: junk}
                url = re.sub(
                    "<(?:[^>]*:)?(.*?)>", lambda m, p=parts: quote(p[m[1]], safe=""), rule.rule
                )
                data = dict.fromkeys(asked, junk) | token
                if method == "POST" and name is None:
                    last.append((method, url, data))
                else:
                    send(player, method, url, data)
    for request in sorted(last, key=lambda each: each[1].endswith(SIGNS_OUT)):
        send(player, *request)
    assert player.open("/healthz").status == 200


def bomb():
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", "")
        with archive.open("xl/worksheets/sheet1.xml", "w") as sheet:
            for _ in range(400):
                sheet.write(bytes(2**20))
    return packed.getvalue()


def test_past_each_limit_comes_a_refusal_that_names_it(player, room):
    def solve(slug, **typed):
        return player.submit(player.open(f"/{slug}/solve"), "#solve", **typed)

    def work(text):
        return player.start("math-contest-code").answer(text).page

    refusals = {
        "1 MiB": player.start("wordle").answer("x" * 2**21).page,
        "20 MiB": room.preview(bomb()),
        "500 characters": player.start("math-contest").answer(HUGE).page,
        "60 characters": room.teacher.submit(player.open("/teacher/"), "#new-class", name=HUGE),
        "80 characters": room.ask_to_open("the-game", phrases=HUGE),
        "18 digits": player.submit(player.open("/pi/"), "#start", number="9" * 400),
        "1,000,000,000,000": solve("factors", n="9" * 18),
        "6 items": solve("sublists", items="1 2 3 4 5 6 7 8 9 10 11 12"),
        "10×10": solve("matrices", a=HUGE),
        "1,000 items": solve("odds-evens", numbers=HUGE),
        "up to 20,000 characters": solve("word-count", text=HUGE),
        "100,000 points": solve("pi", points="9" * 18),
        "up to 20,000.": work(HUGE),
        "10 deep": work("[" * 9000 + "]" * 9000),
        "1,000 students": room.add(*map("Student {}".format, range(50_000))),
    }
    for _ in range(6):
        refusals["5 wrong tries"] = room.teacher.sign_in("Nobody", HUGE)
    start = player.open("/hot-cold/")
    for _ in range(61):
        refusals["60 games a minute"] = player.submit(start, "#start")
    for limit, page in refusals.items():
        assert (page.status in {413, 422, 429}, limit in page.text("#error")) == (True, True), limit
