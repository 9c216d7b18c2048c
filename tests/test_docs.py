"""The docs list every option, command and limit, and whatever else they list is there."""

import re

import pytest

from app import cli, engine
from app.classroom.formats.sets import archive
from app.classroom.logic import library
from app.classroom.logic.activities import plans
from app.classroom.logic.activities.classwork import MAX_ITEMS as MAX_ITEMS_IN_UNIT
from app.classroom.logic.people import accounts, members, names, throttle
from app.classroom.logic.results import standings
from app.classroom.logic.results.findings import ENOUGH_TO_JUDGE
from app.classroom.pages.joining import WRONG_CODES
from app.classroom.pages.marking.forms import MAX_COMMENT
from app.classroom.pages.printing import MAX_VERSIONS
from app.classroom.pages.sets import importing
from app.cli.words import MAX_WORD_LIST
from app.config import FROM_ENVIRONMENT, MAX_REQUEST, MAX_UPLOAD
from app.engine.algebra.reading import MAX_DEPTH, MAX_LINE
from app.engine.algebra.tree import MAX_BITS, MAX_EXPONENT, MAX_TERMS
from app.engine.algebra.work import MAX_LINES, MAX_WORK
from app.engine.answers import MAX_ANSWER, MAX_DIGITS
from app.engine.catalog import BY_GRADE, CATALOG, FACTS, GAMES, PUBLIC, TASKS, TOPICS, WITH_STANDARD
from app.engine.coding import asserts, parsing, unrolling
from app.engine.coding.report import MAX_MESSAGE
from app.engine.coding.rules import MAX_TRIES
from app.engine.curriculum.quiz import MAX_SKILLS
from app.engine.curriculum.standards import STANDARDS
from app.engine.games import make_24
from app.engine.games.grids import entries as grid_entries
from app.engine.games.grids import rules as grid_rules
from app.engine.games.the_game.in_class import MAX_PHRASES
from app.engine.games.the_game.rules import MAX_PHRASE
from app.engine.modes import race
from app.engine.modes.arcade.arcade import MAX_MINUTES as MAX_GAME_MINUTES
from app.engine.printing import MAX_PRINTED_QUESTIONS
from app.engine.puzzles import matrices, pi, sublists, word_count
from app.engine.puzzles.factors.worksheet import MAX_FACTORIZED
from app.engine.puzzles.shared.lists import MAX_ITEM, MAX_ITEMS, MAX_LIST_TEXT
from app.engine.puzzles.sublists.worksheet import MAX_SUBLISTED
from app.engine.quiz.drill import MAX_TRACKS
from app.engine.quiz.kinds import choices, listed
from app.engine.quiz.quiz import SHEET_LENGTH
from app.engine.sets import questions
from app.engine.worksheets import WORKSHEETS
from app.files import pictures, tables, workbooks
from app.play.dealing import STARTS
from app.play.finding import MAX_FOUND, MAX_QUERY
from app.play.tasks import work
from app.play.views.workbench import MAX_SHARED_URL
from app.runner.console import MAX_OUTPUT
from app.runner.trace import MAX_STEPS
from app.server.bodies import LARGE_BODY, MAX_LARGE_BODIES
from app.server.events import MAX_STREAMS
from app.server.scheduler import MAX_HEAVY_WAITING
from app.store.queries import invitations, join_requests
from app.store.queries.drafts import MAX_REPLACED
from app.store.queries.sign_ins import MAX_SIGN_INS
from app.together.arcade.flow import MAX_ANSWERS as MAX_GAME_ANSWERS
from app.together.friends import flow as races
from app.together.friends.views import WRONG_CODES as WRONG_RACE_CODES
from app.web.languages.views import MAX_SPEECH
from app.web.mathml import MAX_FORMULA, MAX_GROUPS
from tests.support.classroom import Student
from tests.support.live import open_room
from tests.support.puzzles import WORKSHEET_PUZZLES
from tests.support.server import ROOT
from tests.support.sets import Set, preview

ON_A_LINE = "fractions/on-a-line"


def doc(name):
    return (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")


def table(text, first_heading):
    """The rows of every table whose first column has this heading, without outer backticks."""
    blocks = re.findall(rf"^\| {first_heading} \|.*\n.*\n((?:\|.*\n)+)", text, re.MULTILINE)
    rows = "".join(blocks).splitlines()
    return [[cell.strip(" `") for cell in row.split("|")[1:-1]] for row in rows]


def section(page, title):
    return doc(page).split(f"\n## {title}\n")[1].split("\n## ")[0]


def settings_under(title):
    return [row[0] for row in table(section("games", title), "setting")]


def in_script(name, constant):
    script = (ROOT / "static/js/python" / f"{name}.js").read_text("utf-8")
    return int(re.search(rf"const {constant} = (\d+)", script)[1])


def test_every_option_and_variable_is_listed():
    rows = table(doc("commands"), "option")
    assert [row[0] for row in rows if row[0]] == [option.opts[0] for option in cli.main.params]
    names = {*FROM_ENVIRONMENT, *(option.name.upper() for option in cli.main.params)}
    assert {row[1] for row in rows} == {f"RECESS_{name}" for name in names}


def slugs_of(route):
    """A task has the routes of any play, but its start page is under its problem's slug."""
    if route == "/<slug>/code":
        return [each.task.of for each in TASKS]
    return set(PUBLIC) - {task.slug for task in TASKS} if route == "/<slug>/" else PUBLIC


def test_every_listed_route_is_there_for_every_game_that_it_names(app):
    rules = {
        re.sub(r"<\w+_id>", "<id>", rule.rule.replace("<play:play_id>", "<play>"))
        for rule in app.url_map.iter_rules()
    }
    documented = {
        route.replace("<slug>", slug).replace("<puzzle>", puzzle.slug).replace("<task>", task.slug)
        for route, _ in table(doc("interface"), "route")
        if route.startswith("/")
        for slug in slugs_of(route)
        for puzzle in WORKSHEET_PUZZLES
        for task in TASKS
    }
    assert documented - rules == set()


def selectors_in(cell):
    attributes = [f"[{name}]" for name in re.findall(r"`(data-[a-z]+)", cell)]
    return re.findall(r"(?:^|`)([#.][a-z][\w-]*)", cell) + attributes


@pytest.mark.usefixtures("stand_in_runtime")
def test_every_id_and_class_that_a_route_is_said_to_hold_is_on_its_pages(teacher, room, join, peek):
    ann, bo, made = join("Ann"), join("Bo"), Set.from_sample(teacher)
    quiz, game, task = ann.start("factors"), ann.start("the-game"), ann.start("pi-code")
    asked = ann.start_activity(room.open("own-questions", set=made.id, in_order="on"))
    skill = ann.start("skills", skills=ON_A_LINE)
    race, newcomer = open_room(ann), Student(teacher.client)
    # For each route: its page, in each state that its row tells of, and the pages that it leads to.
    shown = {
        "/<slug>/": [ann.open("/pi/")],
        "/<slug>/<play>": [peek.answer(quiz, "-").page, peek.answer(quiz, "----").page],
        "Every page": [ann.open("/"), teacher.open("/teacher/"), ann.open("/nowhere")],
        "Any question": [game.page, asked.page],
        "Any play or round": [ann.open(quiz.url)],
        "/<slug>/<play>/give-up": [game.page],
        "/<slug>/<play>/review": [ann.open(f"{quiz.url}/review")],
        "/<slug>/code": [ann.open("/pi/code")],
        "/<task>/<play>": [peek.answer(task, "-").page],
        "/python": [ann.open("/python")],
        "/<task>/<play>/starter": [task.page],
        "/<task>/<play>/source": [ann.open(f"{task.url}/source")],
        "/<puzzle>/solve": [ann.open("/factors/solve?n=6")],
        "/the-game/<play>/problems": [game.page, game.choose("factors").give_up().page],
        "/progress": [ann.open("/progress")],
        "/skills": [ann.open("/skills?grade=3")],
        "/skills/": [ann.open(f"/skills/?skills={ON_A_LINE}"), peek.answer(skill, "-").page],
        "/equations/solve": [
            ann.submit(ann.open("/equations/solve"), "#solve", steps="2x = 8\nx = -4")
        ],
        "/placement/": [ann.open("/placement/")],
        "/sudoku/<play>": [ann.start("sudoku", size="4").page],
        "/make-24/<play>": [ann.start("make-24").page],
        "/code-breaker/<play>": [peek.answer(ann.start("code-breaker"), "-").page],
        "/me": [ann.open("/me")],
        "/join": [newcomer.open("/join")],
        "/class": [newcomer.join(room.code, "Cy")],
        "/teacher/login": [ann.open("/teacher/login")],
        "/teacher/": [teacher.open("/teacher/")],
        "/teacher/classes/<id>": [
            *[room.page, room.preview(pasted="Di"), room.edit("Ann"), room.activity_form("pi")]
        ],
        "/teacher/sets/": [teacher.open("/teacher/sets/"), preview(teacher, "One?\t1\nTwo?\t2")],
        "/teacher/sets/<id>": [made.page, room.activity_form("own-questions")],
        "/own-questions/<play>": [asked.answer("Mercury").page],
        "/race/<code>": [race.page, bo.open(race.url), ann.open("/pi/")],
    }
    missing = [
        (route, selector)
        for route, holds in table(doc("interface"), "route")
        for selector in selectors_in(holds)
        if not any(page.select(selector) for page in shown.get(route, []))
    ]
    assert missing == [("/<task>/<play>", "#console-input")]  # which the script makes


def test_every_command_is_listed():
    found = [
        f"recess {name} {inner}".strip()
        for name, command in cli.main.commands.items()
        for inner in getattr(command, "commands", [""])
    ]
    listed = [row[0].rsplit(" ", 1)[0] for row in table(doc("commands"), "command")]
    assert sorted(listed) == sorted(found)


def test_the_thresholds_for_needing_help_are_listed():
    numbers = re.findall(r"\d+", " ".join(row[1] for row in table(doc("marks"), "where")))
    quiz, guessing, task = (
        CATALOG[slug].scoring.struggle for slug in ("pi", "hot-cold", "pi-code")
    )
    stuck = [quiz.misses, guessing.misses - 1, quiz.idle_minutes, task.misses, task.idle_minutes]
    assert list(map(int, numbers)) == [*stuck, *[standings.LOW_MARK] * 3, ENOUGH_TO_JUDGE]


def test_every_limit_is_listed():
    assert dict(table(doc("input"), "what")) == {
        "a request": f"{MAX_REQUEST // 2**20} MiB",
        "a teacher's picture, or file of questions": f"{MAX_UPLOAD // 2**20} MiB, "
        f"of which a text file can be {importing.MAX_TEXT_FILE // 2**20}",
        "a JPEG's pixels": f"{pictures.MAX_PHOTO_PIXELS // 10**6} million, "
        f"or {pictures.MAX_OTHER_PIXELS // 10**6} if it is progressive with full color",
        "a WebP's pixels": f"{pictures.MAX_OTHER_PIXELS // 10**6} million, "
        f"or {pictures.MAX_LOSSLESS_WEBP_PIXELS // 10**6} if it is lossless or transparent, "
        f"or {pictures.MAX_ANIMATED_WEBP_PIXELS // 10**6} if it is animated",
        "another picture's pixels": f"{pictures.MAX_OTHER_PIXELS // 10**6} million, "
        f"or {pictures.MAX_AVIF_PIXELS / 10**6} in an AVIF",
        "question sets": f"{library.MAX_SETS} for each teacher",
        "a set": f"{questions.MAX_QUESTIONS:,} questions, "
        f"and {library.MAX_PICTURE_BYTES // 2**20} MiB of pictures",
        "a set's question or explanation": f"{questions.MAX_TEXT:,} characters",
        "a formula": f"{MAX_FORMULA:,} characters, and {MAX_GROUPS} pairs of braces",
        "a question's answers": f"{choices.MAX_CHOICES} choices or {listed.MAX_ACCEPTED} "
        f"typed ones, of {listed.MAX_ANSWER_TEXT} characters each",
        "an exported set": f"{archive.MAX_UNPACKED // 2**20} MiB unpacked",
        "skills in one game, activity or worksheet": str(MAX_SKILLS),
        "a search for skills": f"{MAX_QUERY} characters, and {MAX_FOUND} skills shown",
        "a printed set": f"{MAX_PRINTED_QUESTIONS:,} questions in all its versions",
        "a printed set of Make 24": f"{make_24.GAME.printing.most} puzzles in all its versions",
        "a play of Make 24": f"{make_24.MAX_MOVES} typed tries and hints",
        "a typed answer": f"{MAX_ANSWER} characters",
        "a line of algebra": f"{MAX_LINE} characters, with parentheses {MAX_DEPTH} deep",
        "any part of an expression, worked out": f"{MAX_TERMS} terms, "
        f"exponents up to {MAX_EXPONENT}, and numbers of {MAX_BITS} bits",
        "the steps of an equation": f"{MAX_LINES} lines, and {MAX_WORK:,} characters in all",
        "a number typed anywhere": f"{MAX_DIGITS} digits",
        "a name or a title": f"{names.MAX_NAME} characters",
        "a teacher's phrases": f"{MAX_PHRASES} in an activity",
        "students in a class": f"{members.MAX_STUDENTS:,}",
        "a table in a file or a paste": f"{tables.MAX_ROWS:,} rows that are not empty, "
        f"and the first {tables.MAX_COLUMNS} columns",
        "a workbook": f"{workbooks.MAX_UNPACKED // 2**20} MiB unpacked, "
        f"{workbooks.MAX_TEXT:,} characters, and the first {workbooks.MAX_SHEETS} sheets",
        "reading a workbook": f"{workbooks.MAX_SECONDS} seconds, "
        f"and on Linux {workbooks.MAX_MEMORY // 2**20} MiB of memory",
        "a password": f"{accounts.MIN_PASSWORD_LENGTH} to {accounts.MAX_PASSWORD_LENGTH} "
        "characters",
        "invitations": f"{invitations.MAX_OPEN} unused at once, "
        f"each for {invitations.LIFETIME.days} days",
        "wrong passwords or PINs": f"{throttle.MAX_FAILURES} in {throttle.MINUTES} minutes "
        "for each account",
        "wrong class codes": f"{WRONG_CODES.limit} in {WRONG_CODES.seconds // 60} minutes "
        "for each browser",
        "requests to be let in": f"{join_requests.MAX_REQUESTS} for each name, "
        f"each for {join_requests.LIFETIME // 60} minutes",
        "new names": f"{members.NEW_NAMES.limit} an hour for each browser",
        "browsers signed in to one account": f"{MAX_SIGN_INS}, "
        "after which the oldest is signed out",
        "heavy requests that are waiting": f"{MAX_HEAVY_WAITING:,}",
        f"forms over {LARGE_BODY // 1024} KiB, held at once": f"{MAX_LARGE_BODIES // 2**20} MiB",
        "event streams": f"{MAX_STREAMS} for each viewer, after which a page polls",
        "the size of a day's tries and hand-ins": f"{work.PLAYERS_TRIES.limit:,} characters "
        f"for each player, and {work.VISITORS_TRIES.limit:,} for all the visitors at one address",
        "an explanation to read aloud": f"{MAX_SPEECH:,} characters",
        "a sentence in a Check's report": f"{MAX_MESSAGE:,} characters",
        "a race": f"{race.MIN_RACERS} to {races.MAX_MEMBERS} players, "
        f"and {race.LONGEST // 60} minutes",
        "an arcade game": f"{MAX_GAME_MINUTES} minutes, and {MAX_GAME_ANSWERS:,} answers from each "
        f"player. It draws on up to {MAX_TRACKS} of a set's questions for each",
        "friends' rooms": f"{races.MAX_ROOMS:,} at once, and {races.NEW_ROOMS.limit} new ones "
        "an hour for each student or address",
        "wrong room codes": f"{WRONG_RACE_CODES.limit} in {WRONG_RACE_CODES.seconds // 60} minutes "
        "for each student or address",
        "items in a unit": str(MAX_ITEMS_IN_UNIT),
        "saves of one Sudoku or Cages grid": f"{grid_rules.MAX_MOVES:,}, after which it can still "
        f"be finished; {grid_entries.LONGEST:,} characters each",
        "a time limit": f"{plans.MAX_MINUTES} minutes",
        "a worksheet": f"{SHEET_LENGTH.high} questions, in {MAX_VERSIONS} versions at a time",
        "a phrase": f"{MAX_PHRASE} characters",
        "a number to factorize": f"10^{len(str(MAX_FACTORIZED)) - 1}",
        "items for sublists": f"{MAX_SUBLISTED} in Python, "
        f"{sublists.MAX_ON_WORKBENCH} on the workbench",
        "a workbench's matrix": f"{matrices.MAX_SIDE}×{matrices.MAX_SIDE}",
        "a workbench's list": f"{MAX_ITEMS:,} items of {MAX_ITEM} characters, "
        f"{MAX_LIST_TEXT:,} characters in all",
        "a workbench's text": f"{word_count.MAX_TEXT:,} characters",
        "points for π": f"{pi.MAX_POINTS:,}",
        "a workbench's link": f"{MAX_SHARED_URL:,} characters; "
        "longer input is solved, but gets no link",
        "pasted source, tests or output": f"{parsing.MAX_PASTED:,} characters each",
        "nesting in pasted code": f"lists {parsing.MAX_NESTING} deep, "
        f"blocks {parsing.MAX_BLOCKS} deep",
        "a student's tests": str(asserts.MAX_TESTS),
        "rounds of a loop in a student's tests": str(unrolling.MAX_ROUNDS),
        "tries at a programming task": str(MAX_TRIES),
        "versions of source handed in": f"{work.MAX_VERSIONS} in each attempt",
        "code in the editor": f"{parsing.MAX_PASTED:,} characters",
        "code that was set aside": f"the last {MAX_REPLACED} versions are kept",
        "what one run prints": f"{MAX_OUTPUT:,} characters",
        "steps to step through": f"the first {MAX_STEPS:,}",
        "one call or run in a Check": f"{in_script('checking', 'PATIENCE') // 1000} seconds, "
        f"and {in_script('recheck', 'PATIENCE') // 1000} in Recheck",
        "memory for Python in the page": f"{in_script('worker', 'MAX_MEMORY')} MiB",
        "a teacher's comment": f"{MAX_COMMENT:,} characters",
        "new plays": f"{STARTS.limit} a minute for each player",
        "a word list to import": f"{MAX_WORD_LIST // 2**20} MiB",
    }


@pytest.mark.parametrize("game", [*GAMES, BY_GRADE], ids=lambda game: game.slug)
def test_every_game_and_setting_is_listed(game):
    assert settings_under(game.title) == [setting.name for setting in game.settings]


def test_the_sprint_and_the_worksheets_puzzles_have_their_settings_and_fields():
    assert settings_under(FACTS.title) == [setting.name for setting in FACTS.class_settings]
    fields = dict(table(doc("problems"), "puzzle"))
    for game in WORKSHEET_PUZZLES:
        assert settings_under("Topics and puzzles") == [each.name for each in game.settings]
        names = fields[game.slug].split(", which")[0].strip("`").split("`, `")
        assert names == [box.name for box in game.workbench.boxes]


def test_the_skills_are_counted_and_every_part_of_every_standard_has_one():
    assert f" {len(WITH_STANDARD)} skills " in doc("skills")
    assert f" {len(WITH_STANDARD)} skills " in (ROOT / "README.md").read_text("utf-8")
    leveled = [each for each in WITH_STANDARD if each.draw_at]
    covered = {(each.standard, part) for each in leveled for part in ["", *each.parts]}
    assert covered == {(c, part) for c, each in STANDARDS.items() for part in ["", *each.parts]}


def test_the_listed_topics_have_their_levels():
    listed = {(slug, levels.lower()) for slug, levels in table(doc("games"), "topic")}
    assert listed
    assert listed <= {
        (game.slug, "; ".join(str(each.name) for each in game.quiz.skills.values()).lower())
        for game in TOPICS
    }


def test_every_problem_is_listed_with_its_worksheet_and_its_functions():
    rows = {row[0]: row for row in table(section("problems", "The problems"), "problem")}
    assert sorted(rows) == sorted(game.task.of for game in TASKS)
    for task in (game.task for game in TASKS):
        _, worksheet, _, functions = rows[task.of]
        assert task.of in WORKSHEETS[f"worksheet-{worksheet[0]}"].slugs
        assert all(name.split("(")[0] in functions for name, _ in task.functions)


def test_every_public_name_of_the_engine_is_listed():
    listed = [row[0].split("(")[0] for row in table(doc("interface"), "name")]
    assert sorted(listed) == sorted(engine.__all__)


def test_every_link_leads_somewhere():
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), ROOT / "wordlists" / "README.md"]:
        for path, anchor in re.findall(r"\]\((?!http)([^)#]+)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / path
            assert target.exists(), (page, path)
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.MULTILINE)
                assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings]


def test_the_readme_lists_every_page_and_every_image_is_shown():
    readme = (ROOT / "README.md").read_text("utf-8")
    pages = [page.stem for page in ROOT.glob("docs/*.md")]
    assert [name for name in pages if f"(docs/{name}.md)" not in readme] == []
    shown = re.findall(r"images/([^)]+)\)", readme + "".join(map(doc, pages)))
    assert set(shown) == {image.name for image in ROOT.glob("docs/images/*")}
