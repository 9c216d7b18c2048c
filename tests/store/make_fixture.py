"""Write this release's fixture: python -m tests.store.make_fixture"""

import json
import shutil
import sys
import tempfile
import time
from pathlib import Path

from alembic.runtime.migration import MigrationContext

from app import create_app
from app.classroom.heartbeat import Heartbeat
from app.engine.catalog import CATALOG, PUBLIC, TASKS, TOPICS
from app.engine.characters.parts import RACKS
from app.engine.curriculum import skills as curriculum
from app.play import dealing, words
from app.play.context import context_for
from app.store import tables
from app.store.queries import rows
from tests.support.arcade import HostedGame
from tests.support.classroom import Peek, Student, Teacher
from tests.support.coding import Work
from tests.support.editor import Editor, due_on, run_recheck
from tests.support.english import english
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
from tests.support.player import Player, Tab
from tests.support.quiz import sample
from tests.support.sets import Set, accept_button, picture
from tests.support.solutions import SOLUTIONS

FIXTURES = Path(__file__).parent / "fixtures"
KEY = "the fixtures' key"
IMPORTED = "zzxxq"
OTHER_WAYS = [
    ("math-contest", {"mode": "survival"}),
    ("math-contest", {"rounds": 6, "operations": ["multiply"], "start_range": "20"}),
    ("factors", {"levels": ["1", "3"]}),
    ("wordle", {"mode": "daily"}),
    ("the-game", {"head_start": "off"}),
]


def seen(page):
    """What a player would miss if it changed."""
    for note in page.html.select(
        "table#marks td :is(small, .changed)"
    ):  # only the marks themselves
        note.decompose()
    return {
        "prompt": page.text("#prompt"),
        "score": page.text("#score"),
        "answer": page.text("#answer-shown"),
        "number": page.text("#share-link"),
        "guesses": page.texts(
            "#guesses b, #grid [role=img], #phrase, .right-answer, "
            "body:not([data-game=math-contest]) #right-answer"
        ),
        "class": page.texts("#join-code, .student-name, .pin, .mark, td, #student, #paused"),
        "coaching": page.texts(
            "#mistake b, .listing span, .source-note, #from-teacher b, #comment"
        ),
        "kept": [
            *page.texts("#coins"),
            *(each["data-badge"] for each in page.html.select("#badges .earned")),
            *(each["value"] for each in page.html.select("#character [checked]")),
        ],
        "status": [outcome["data-status"] for outcome in page.html.select("#outcome")],
    }


def play_every_kind(player, today):
    for slug, settings in [*((slug, {}) for slug in PUBLIC), *OTHER_WAYS]:
        game = CATALOG[slug]
        if game.time_limit:
            yield player.start(slug, number=7).answer(1, 2).give_up()
            continue
        won, badly = (script(game, 7, today, wrong=n, **settings) for n in (2, 12))
        if settings == {"mode": "daily"}:
            yield player.start(slug, **settings).answer(*won)
            continue
        yield player.begin(game, 7, today, **settings).answer(*won)
        yield player.begin(game, 7, today, **settings).answer(*won[:2])
        # The puzzles all end as Math Contest does, and the tasks as its own task does.
        if not (game.workbench or game in TASKS + TOPICS) or slug == "math-contest-code":
            yield player.begin(game, 7, today, **settings).answer(*badly)
            yield player.begin(game, 7, today, **settings).answer(won[0]).give_up()
            yield player.start(slug, **settings)
    yield player.start("wordle", number=7, hard="on").answer(IMPORTED)
    yield (parent := player.start("the-game", number=7, experienced="on"))
    yield parent.choose("sublists").give_up()
    yield parent.choose("sublists")
    yield parent.choose("hot-cold").answer(50)
    yield parent.choose("wordle-code")
    yield player.start("math-contest", number=1).answer(3)  # a named mistake
    yield Tab(player, player.submit(player.open("/progress"), "#practice"))


def run_a_class(app, peek):
    """A teacher and a student, each with the pages that they can open."""
    teacher = Teacher.add(app.test_client(), peek.database)
    room, (ann, bo) = teacher.new_class(), (Student(app.test_client()) for _ in range(2))
    room.add("Ann", "Bo", "Zoë", "Removed")
    gone = Student(app.test_client())
    for student, name in [(ann, "Ann"), (bo, "Bo"), (gone, "Removed")]:
        student.join(room.code, name)
    quiz = room.open("factors", attempts="many", title="Warm-up")
    timed = room.open("math-contest", number=1, minutes=30)
    word = room.open("wordle", word="qqxxz")
    together = room.open("the-game", players="together", phrases="Space: Hello moon")
    alone = room.open("the-game", target=2)
    homework = room.open("word-count-code")
    work = Work.of(peek.answer(ann.start_activity(homework), "-+"))
    work.hand_in(answer=SOLUTIONS["word-count"].code).hand_in(
        answer=SOLUTIONS["word-count"].code + "{}"
    )
    marking = teacher.follow(homework.report, "#read-source")
    teacher.submit(marking, "#change-mark", mark="75", comment="Use no dictionary.")
    coding = Editor.of(bo.start_activity(homework))
    coding.check(SOLUTIONS["word-count"].with_fault(next(iter(SOLUTIONS["word-count"].faults))))
    bo.submit(coding.check(SOLUTIONS["word-count"].code).page, "#next-hint")
    for url in due_on(page := homework.report):
        run_recheck(page, teacher.client, url)
    for editor in (coding, Editor(bo, bo.open("/python"))):
        editor.save("# in one tab")
        editor.save("# in another", writer="other", base="")
    peek.answer(bo.start_activity(quiz), "+--")
    peek.earn(gone.start_activity(together), "factors").answer("o")
    tabs = [
        *(peek.answer(ann.start_activity(quiz), each) for each in ("+-+-+", "++")),
        ann.start_activity(timed).answer(-3),
        ann.start_activity(word).answer("crane", "qqxxz"),
        peek.earn(ann.start_activity(together), "factors", "wordle").answer("l"),
        peek.earn(ann.start_activity(alone), "rotations"),
    ]
    late = peek.at(bo.start_activity(timed).answer(-3)).row
    with peek.database.write() as connection:
        rows.change(connection, tables.plays, late.id, deadline=late.started_at)
    Student(app.test_client()).join(room.code, "Bo", pin="0000" if bo.pin != "0000" else "1111")
    timed.press("close")
    room.remove("Removed")
    room.give_extra_time("Bo", "1.5")
    unit = room.set_unit("own", item=["pi", "knight"], bonus=["2"], due_at="2099-01-01T09:00")
    peek.answer(bo.start_activity(unit.items[0]), "+++--")
    room.change_mark(unit.items[0], "Zoë", is_excused="on", comment="Away that week.")
    room.plan("wordle", opens_at="2099-01-01T09:00", audience="chosen", chosen=[room.id_of("Bo")])
    own = Set.from_sample(teacher)
    own.add("Which shape?", "Square", "Circle", file=picture(), picture_description="Four sides")
    own.add("A prime?", "2", "3", "4", kind="any", right=["1", "2"])
    asked = room.open("own-questions", set=own.id, in_order="on")
    tabs.append(ann.start_activity(asked).answer("Venus", "False", "Saturn", "Milk", "15/2"))
    teacher.press(asked.report, "#by-question", "accept", accept_button(asked.report, "Milk"))
    withheld = room.open("own-questions", set=own.id, in_order="on", feedback="at-close")
    tabs.append(ann.start_activity(withheld).answer("Mercury"))
    picked = room.open("the-game", problems=[pick := f"own-questions:{own.id}", "pi"])
    tabs.append(peek.earn(ann.start_activity(picked), pick))
    for slug, typed, ending in [("math-contest", -3, "end"), ("own-questions", "Mars", "pause")]:
        host = Host(room, slug, teams="2", number=1)
        tabs.append(ann.start_activity(host.activity))
        bo.start_activity(host.activity)
        host.go_to("question")
        answer(tabs[-1], typed)
        host.send(ending)
    join_room(bo, racing := open_room(ann))  # which is left under way, as the second round is
    start_race(racing)
    skip_countdown(peek.database, racing)
    peek.answer(play_of(racing), "+")
    Student(app.test_client()).join(room.code, "Zoë")  # who asks to be let in
    teacher.invite()
    Heartbeat(peek.database).beat()
    reports = [f"{each.url}/report" for each in (quiz, timed, word, together, alone, homework)]
    yield teacher, [room.url, f"{room.url}/cards", f"{room.url}/gradebook", marking.url, *reports]
    yield teacher, [unit.url, own.url, f"{asked.url}/report"]
    yield bo, [coding.url, coding.settings["saving"]["versions"], "/python/versions"]
    yield ann, ["/class", work.url, work.page.url, *(tab.url for tab in tabs)]


def run_a_spanish_class(app, peek):
    """A teacher who reads French, and a student who reads Spanish with the decimal comma.

    Their pages are not remembered, since a translation may be corrected.
    """
    teacher = Teacher.add(app.test_client(), peek.database, "Teacher B")
    room, ana = teacher.new_class("5.º B"), Student(app.test_client())
    room.change(language="es", number_style="comma")
    ana.join(room.code, "Ana")
    ana.submit(ana.open("/class"), "#aids", on="large")
    quiz, word = room.open("decimals", number=1), room.open("wordle", words="es", word="señal")
    room.set_unit("worksheet-1")
    ana.start_activity(quiz).answer("1,5")
    ana.start_activity(word).answer("árbol")
    ana.start("wordle", mode="daily", words="fr").answer("école")
    ana.start("the-game", number=7, words="es")
    teacher.submit(teacher.open("/teacher/"), "#language", language="fr")


def run_a_class_with_a_grade(app, peek):
    """A student, with their skills, steps, Practice and two placements, one of them under way."""
    teacher = Teacher.add(app.test_client(), peek.database, "Teacher C")
    room, cy = teacher.new_class("Sixth"), Student(app.test_client())
    teacher.submit(teacher.open(f"{room.url}/settings"), "#class-settings", grade="6")
    cy.join(room.code, "Cy")
    mix = room.open("skills", skills=["fractions/on-a-line", "fractions/compare-alike"], number=1)
    placed = cy.start("placement")
    while not placed.outcome:
        peek.answer(placed, "+")
    cy.press(cy.open("/progress"), "#grade", "grade", 7)
    tabs = [
        peek.answer(cy.start_activity(mix), "+++-+-"),
        cy.start("equations", number=1).answer("x = 1000\nx = 999"),
        placed,
        peek.answer(cy.start("placement").answer("?"), "+"),
        peek.answer(Tab(cy, cy.submit(cy.open("/progress"), "#practice")), "+--"),
    ]
    return cy, [tab.url for tab in tabs]


def run_a_class_with_rewards(app, peek):
    """A student with a badge, a hat that they bought, and a fight with a boss under way."""
    teacher = Teacher.add(app.test_client(), peek.database, "Teacher D")
    room, di = teacher.new_class("Arcade"), Student(app.test_client())
    di.join(room.code, "Di")
    for slug in ("fractions", "decimals", "percents", "ratios"):
        peek.answer(di.start(slug), "++++")
    hat = min((each for each in RACKS["hat"].parts if each.price), key=lambda each: each.price)
    di.press(di.open("/me"), "#character", "buy", hat.id, hat=hat.id)
    fight = HostedGame(peek, room, "boss", "fractions")
    [tab] = fight.start(di.start_activity(fight.activity))
    fight.play(tab, "Di", "+-+")
    return di, ["/me"]


def one_of_each_variant():
    """Deal a question of each variant of the standards' skills, with its right answer."""
    for skill in curriculum.SKILLS:
        found = {arguments[0]: (arguments, each) for arguments, each in sample(skill.id, 90)}
        for arguments, each in found.values():
            yield json.dumps([[skill.id, *arguments], english(each.answer.right)])


def remembered(app, player, urls):
    cookie = player.client.get_cookie(app.config["SESSION_COOKIE_NAME"])
    pages = {url: seen(player.open(url)) for url in urls}
    return {"cookie": [cookie.key, cookie.value], "pages": pages}


def main(folder):
    dealing.STARTS = dealing.STARTS._replace(limit=1000)
    app = create_app({"DATA_DIR": folder, "DATABASE_URL": None, "SECRET_KEY": KEY})
    database, player = app.extensions["database"], Player(app.test_client())
    with app.test_request_context(), database.write() as connection:
        revision = MigrationContext.configure(connection).get_current_revision()
        words.import_words(connection, frozenset({IMPORTED}))
        today = context_for(connection, CATALOG["wordle"])
    target = FIXTURES / f"{revision}.sqlite3"
    if target.exists():
        sys.exit(f"{target} exists, and a fixture never changes.")
    record = remembered(app, player, [tab.url for tab in play_every_kind(player, today)])
    record["class"] = [remembered(app, *each) for each in run_a_class(app, Peek(database, today))]
    record["class"].append(remembered(app, *run_a_class_with_a_grade(app, Peek(database, today))))
    record["class"].append(remembered(app, *run_a_class_with_rewards(app, Peek(database, today))))
    record["questions"] = list(one_of_each_variant())
    run_a_spanish_class(app, Peek(database, today))
    record["made_at"] = time.time()
    database.close()
    shutil.copyfile(database.path, target)
    target.with_suffix(".json").write_text(json.dumps(record, indent=1) + "\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(scratch)
