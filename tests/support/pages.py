"""A URL for every kind of page, for the tests that go over them all."""

from app.engine.catalog import CATALOG, GAMES, LOGIC, PUZZLES, TASKS, TOPICS
from app.engine.modes.arcade import ARCADE
from app.store.tables import quotas
from tests.support.arcade import Game, HostedGame, start_game
from tests.support.live import (
    Host,
    answer,
    join_room,
    open_room,
    play_of,
    skip_countdown,
    start_race,
)
from tests.support.moves import script
from tests.support.player import Tab, start_url
from tests.support.puzzles import WORKSHEET_PUZZLES
from tests.support.sets import Set, picture
from tests.support.solutions import MATH_CONTEST

# The other tasks' pages differ from these in their words alone.
KINDS = [*GAMES, *PUZZLES, *LOGIC, CATALOG["math-contest-code"], CATALOG["wordle-code"]]
NOT_FOUND = {"/nowhere", "/teacher/invitation/used", "/race/AAAA"}


def class_pages(player, room, join, peek, size):
    """`player` is the room's teacher, and joins it as a student too."""
    activities = [room.open("quadratics", minutes=30), room.open("the-game", players="together")]
    for n in range(size):
        peek.answer(join(f"Student {n}").start_activity(activities[0]), "+-++-")
    player.join(room.code, "Ann")
    form = player.open("/join?other=1").fields("#join")
    player.submit(player.post("/join", form | {"code": room.code, "name": "Student 0"}), "#no-pin")
    activities.append(room.open("placement"))
    homework, closed = room.open("math-contest-code"), room.open("math-contest", number=1)
    player.start_activity(homework).answer(MATH_CONTEST)
    paused = player.start_activity(closed).answer(3)
    closed.press("close")
    caged = room.open("cages")
    player.start_activity(caged).answer("0=1 1=1", "hint")
    student, other = (room.report_on(f"Student {n}").url for n in range(2))
    ends = ["", "/join", "/cards", "/settings", "/roster", "/gradebook", "/delete"]
    ends += [
        "/code",
        *("/skills", "/skills?show=5", "/skills?show=5.NF.A.1", "/skills?show=facts"),
        "/find-skills?grade=5&skills=negatives/add&sample=fractions/add&last_grade=5",
        "/activities/skills?skills=negatives/add&skills=fractions/add",
        "/levels",
        "/end-lesson",
        "/activities",
        "/archive",
        "/missing",
        "/remove",
        "/units/new?unit=worksheet-3",
    ]
    unit, planned = room.set_unit("worksheet-2", due_at="2099-01-01T09:00"), room.plan("wordle")
    room.change_mark(closed, "Ann", mark="80", comment="Well done")
    for n, mark in enumerate(("70", "90")):  # which a merge must ask about
        room.change_mark(activities[0], f"Student {n}", mark=mark, comment="See me")
    own = Set.from_sample(room.teacher)
    own.add("Which shape?", "Square", "Circle", file=picture(), picture_description="Four sides")
    asked = [room.open("own-questions", set=own.id, in_order="on") for _ in range(4)]
    answers = ["Venus", "False", "Saturn", "Milk", "15/2", "Circle"]
    tabs = [
        player.start_activity(each).answer(*answers[:count])
        for each, count in zip(asked, (2, 4, 5, 6), strict=True)
    ]
    editor = f"/questions/{own.question_ids[-1]}"
    printed = [f"/teacher/worksheets/own-questions/{part}" for part in ("sheets", "key")]
    sheets = ["", "/pi", "/pi/sheets?number=1", "/pi/key?number=1"]
    for game in (each for each in LOGIC if each.printing):
        sheets += [f"/{game.slug}/{part}?number=1" for part in ("sheets", "key")]
    return [
        *[
            "/class",
            "/class/work",
            "/join?other=1",
            "/join/waiting",
            f"/join?other=1&code={room.teacher.new_class('Period 5').code}",
        ],
        *["/teacher/", "/teacher/login", "/teacher/password"],
        *[room.teacher.invite(), "/teacher/invitation/used", "/teacher/owner"],
        *(f"/teacher/worksheets{end}" for end in sheets),
        *(room.url + end for end in [*ends, *(f"/activities/{game.slug}" for game in KINDS[:6])]),
        *(each.url + end for each in activities for end in ["", "/projector", "/report", "/copy"]),
        *(closed.url + end for end in ["/report", "/delete", "/edit", "/repeat"]),
        *(unit.url + end for end in ["", "/edit", "/delete", "/repeat"]),
        f"{planned.url}/edit",
        f"{activities[0].url}/help",
        f"{closed.url}/marks/{room.id_of('Ann')}",
        *(
            student + end
            for end in ["", "/edit", "/release", "/delete", f"/merge?into={other.split('/')[-1]}"]
        ),
        *(player.start_activity(each).url for each in activities),
        paused.url,
        f"{caged.url}/report",
        "/teacher/sets/",
        *(own.url + end for end in ["", "/delete", editor, f"{editor}/delete"]),
        *(f"{each}?set={own.id}&number=1" for each in printed),
        f"{room.url}/activities/own-questions",
        *(each.url for each in tabs),
        f"{tabs[-1].url}/review",
        f"{asked[-1].url}/report",
        activities[0].board.html.select_one(".seats .done a")["href"],
        homework.report.attribute("#read-source", "href"),
        homework.board.attribute("#class-code", "href"),
    ]


def together_pages(player, room, join, peek):
    """Every phase of a live round and of a race. Each is paused, or waits for somebody."""
    urls, friend = [f"{room.url}/live"], join("Friend")
    for phase in ("lobby", "countdown", "question", "reveal", "standings", "podium"):
        slug, teams = ("knight", "3") if phase in {"lobby", "reveal"} else ("own-questions", "0")
        host = Host(room, slug, teams=teams)
        tab, _ = player.start_activity(host.activity), friend.start_activity(host.activity)
        if phase not in {"lobby", "countdown", "question"}:
            host.go_to("question")
            answer(tab, "Mercury" if teams == "0" else 6)
        if phase != "lobby":
            host.go_to(phase)
        host.send("pause")
        urls += [host.url, tab.url, *([f"{host.activity.url}/players"] if phase == "lobby" else [])]
    lobby, racing, over = rooms = [open_room(player, "wordle") for _ in range(3)]
    for each in rooms:
        join_room(friend, each)
    for each in (racing, over):
        start_race(each)
        skip_countdown(peek.database, each)
    peek.answer(play_of(over), "-+")
    Tab(friend, friend.open(over.url)).give_up()
    arcade = arcade_pages(player, room, friend, peek)
    return [*urls, lobby.url, play_of(racing).url, over.url, "/race/AAAA", *arcade]


def arcade_pages(player, room, friend, peek):
    """Each mode's lobby, question, choice, explanation and podium, and the rooms of friends."""
    urls = ["/arcade/", "/arcade/?quiz=fractions&level=2"]
    for pace in ARCADE:
        for pattern in (None, "", "+", "chosen", "-", "end"):
            game = HostedGame(peek, room, pace, minutes="30")
            tabs = [each.start_activity(game.activity) for each in (player, friend)]
            if pattern is not None:
                game.start(*tabs)
                game.play(tabs[1], "Friend", "+")
            if pattern:
                game.answer(tabs[0], None, right=pattern != "-")
            if pattern == "chosen" and tabs[0].page.select("#choose"):
                game.choose(tabs[0])
            if pattern == "end":
                game.host.send("end")
            urls += [tabs[0].url, *([game.host.url] if pattern in {None, "+", "end"} else [])]
    lobby, over = start_game(player, friends="1"), start_game(player)
    Game.of(peek, over).wait(1000)
    others = start_game(friend, friends="1").text("#race-code")
    return [*urls, lobby.url, over.url, f"/arcade/{others}"]


def allow_more_starts(database):
    """Forget what has been counted, so that the limit on starts hides no view."""
    with database.write() as connection:
        connection.execute(quotas.delete())


def game_pages(player, peek):
    context = peek.context
    urls = ["/", "/higher-lower/proof", "/wordle/stats", "/python", "/nowhere"]
    for game in KINDS:
        allow_more_starts(peek.database)
        answers = script(game, 7, context, wrong=5)
        ended = player.begin(game, 7, context).answer(*answers).url
        going = player.begin(game, 7, context).answer(*answers[: 2 if game.quiz else -1]).url
        urls += [going, f"{ended}/review"]
        # The puzzles share their start page and their ending.
        urls += [] if game in PUZZLES[1:] else [start_url(game.slug), ended]
        urls += [f"{ended}/source"] if game in TASKS else []
        urls += [f"/{game.slug}/solve"] if game.workbench else []
    hinted = player.start("cages", number=7, size="6", level="3").answer("0=123456 1=6 hint")
    return [*urls, hinted.url]


def practice_pages(player, peek):
    urls = ["/facts/", "/fractions/", "/skills", "/skills?q=5", start_url("skills")]
    urls += ["/skills/?skills=fractions/add", *(f"/skills?grade={n}" for n in (3, 6))]
    for game in TOPICS:
        urls.append(peek.answer(player.start(game.slug, number=7), "-").url)
    sprint = peek.answer(player.start("facts", kinds=["times", "add"]), "++-" * 5).give_up()
    mixed = peek.answer(Tab(player, player.submit(player.open("/progress"), "#practice")), "+-" * 5)
    placed = peek.answer(player.start("placement", number=7), "+-").answer("?")
    while not placed.outcome:
        placed.answer("?")
    urls += ["/placement/", player.start("placement", number=7).answer("?").url]
    for tab in (sprint, mixed, placed):
        urls += [tab.url, f"{tab.url}/review"]
    return [*urls, "/me", "/progress"]


def heaviest_pages(player, context):
    urls = []
    for game in WORKSHEET_PUZZLES:
        examples = player.open(f"/{game.slug}/solve").html.select("#examples a")
        urls += [link["href"].removesuffix("#result") for link in examples]
    for slug, wrong, settings in [
        ("math-contest", 2, {"mode": "survival", "top_range": "none"}),
        ("matrices", 2, {"mode": "survival"}),
        ("pi", 20, {"rounds": 20}),
        ("knight", 20, {"rounds": 20}),
    ]:
        longest = script(CATALOG[slug], 7, context, wrong=wrong, **settings)
        urls.append(player.start(slug, number=7, **settings).answer(*longest).url + "/review")
    return urls


def every_page(player, room, join, peek):
    return [
        *class_pages(player, room, join, peek, size=30),
        *together_pages(player, room, join, peek),
        *game_pages(player, peek),
        *practice_pages(player, peek),
        *heaviest_pages(player, peek.context),
    ]
