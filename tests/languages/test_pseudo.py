"""In the pseudo-language, no English is left."""

import json
import re
from collections import deque
from functools import cache
from unittest.mock import patch
from urllib.parse import urlsplit

import pytest
from flask import request, request_finished, template_rendered
from markupsafe import escape
from sqlalchemy import select
from werkzeug.http import parse_options_header

from app.engine.catalog import SKILLS, TASKS
from app.engine.messages import as_math
from app.engine.number_style import NumberStyle
from app.files.spreadsheets import as_csv, as_xlsx
from app.play import dealing
from app.store import tables
from app.store.queries import classes
from app.web.languages.catalogs import find_languages
from app.web.languages.translator import Translator
from scripts import translations
from tests.support import pages, pseudo, sets
from tests.support.classroom import Student
from tests.support.editor import Editor, with_tests
from tests.support.quiz import figures_of, sample
from tests.support.solutions import MATH_CONTEST, SOLUTIONS

pytestmark = pytest.mark.usefixtures("stand_in_runtime")

TYPED = [
    r"\b(Ann|Friend|Student \d|Teacher A|Period \d)\b",
    r"Well done|See me|Four sides",
    r"Sample: space( \(copy\))?",  # a set's title, which was copied in English
    r"^(Venus|False|Saturn|Milk|The Milky Way|Circle|odds|evens)$",  # answers
]
"""What the people in `pages` have typed."""
SETS_CODE = r"\b[0-9a-f]{4}$"
"""Ends the heading of a worksheet on a set."""
NONSENSE = "ж"
TEMPLATES = translations.ROOT / "templates"


@pytest.fixture(scope="module")
def languages(tmp_path_factory):
    return find_languages(pseudo.write_catalog(tmp_path_factory.mktemp("translations")))


@pytest.fixture
def served(app, languages):
    """Keep each page that is served in the pseudo-language by its URL, and each template's name."""
    html, templates = {}, set()

    def is_pseudo():
        return request.headers.get("Accept-Language") == pseudo.CODE

    def keep_page(app, response):
        if is_pseudo() and response.mimetype == "text/html" and not response.location:
            html[response.get_data(as_text=True)] = f"{request.method} {request.path}"

    def keep_template(app, template, context):
        if is_pseudo():
            templates.add(template.name)

    with (
        patch.dict(app.extensions, languages=languages),
        request_finished.connected_to(keep_page, app),
        template_rendered.connected_to(keep_template, app),
    ):
        yield html, templates


def in_pseudo(person):
    person.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = pseudo.CODE
    return person


def english_served(html, typed):
    return {text: url for page, url in html.items() for text in pseudo.english_on(page, typed)}


def shape(url):
    """What the URLs of one kind of page share."""
    return re.sub("[0-9a-f]{16,}", "", urlsplit(url).path)


def crawl(player, urls):
    """Open these pages, one of every other kind that links lead to, and workbenches' examples."""
    waiting, seen = deque(urls), set(map(shape, urls))
    while waiting:
        yield (page := player.open(waiting.popleft()))
        if page.url.endswith("/solve"):
            waiting += [link["href"].partition("#")[0] for link in page.select("#examples a")]
        if page.response.mimetype == "text/html":
            for link in re.findall(r'<a [^>]*href="(/[^"#]*)', page.response.text):
                if shape(link) not in seen:
                    seen.add(shape(link))
                    waiting.append(link.replace("&amp;", "&"))


def fill_in_badly(player, opened):
    """Send each kind of form that is typed in: empty, with nonsense, and with too much of it."""
    seen = set()
    for page in opened:
        for form in page.forms("main form[id]"):
            boxes = form.xpath(
                ".//textarea/@name | .//input[@type='text' or @type='password']/@name"
            )
            if boxes and (kind := (form.get("id"), shape(form.get("action")))) not in seen:
                seen.add(kind)
                for text in ("", NONSENSE, NONSENSE * 600):
                    player.submit(page, f"#{form.get('id')}", **dict.fromkeys(boxes, text))


def post_the_rest(player, room, newcomer):
    """Reach the previews, questions and notices that only a POST leads to."""
    teacher = room.teacher
    teacher.invite()
    teacher.submit(teacher.open(f"{room.url}/remove"), "main form", student=room.id_of("Student 1"))
    room.preview(pasted="ж\nж\n7\nю, я, 3\nAnn")
    for file in (b"%PDF-1.4", b"\0\1\2", "ж;ю\nя;э\n".encode()):
        room.preview(file)
        sets.preview(teacher, file, NONSENSE)
    for text in ("ж\tю\nя\tэ\nф", "ж?\n1. ю\n2. я", "::ж:: ю {=я ~э}\n\nф {#1,250}\n\nц {}"):
        sets.preview(teacher, text)
    own = sets.Set.from_sample(teacher)
    room.open("pi", close_workbench="on")
    player.open("/pi/solve")
    in_pseudo(newcomer()).join(room.code, "Ann", pin="0")
    in_pseudo(newcomer()).join(room.code, NONSENSE)
    in_pseudo(newcomer()).open(teacher.invite())
    with teacher.database.write() as connection:
        classes.change(connection, room.id, has_rewards=False)
    player.open("/me")
    return [teacher.open(f"{own.url}/export.{kind}") for kind in ("csv", "xlsx")]


def whole_pages():
    """Name the templates that extend another, and that none extends."""
    bases = {
        file.relative_to(TEMPLATES).as_posix(): re.findall(
            'extends "(.*?)"', file.read_text("utf-8")
        )
        for file in TEMPLATES.rglob("*.html")
    }
    return {name for name in bases if bases[name]} - {n for each in bases.values() for n in each}


@cache
def messages_in(script):
    return {each.id for each in translations.extract([translations.ROOT / script]) if each.id}


def unworded(html, wordings_at):
    """Find the messages of a page's scripts that no script before them has translated."""
    known, missing = set(), set()
    for url in re.findall(r'<script src="/([^"]*)', html):
        if url.startswith("language/"):
            known |= wordings_at(url.replace("&amp;", "&"))
        elif (script := urlsplit(url).path) != "static/js/page.js":  # which waits for an event
            missing |= messages_in(script) - known
    return missing | (messages_in("static/js/page.js") - known if "<script" in html else set())


def wordings(player):
    def served_at(url):
        return set(json.loads(re.search("{.*}", player.open(f"/{url}").response.text)[0]))

    return cache(served_at)


def file_name(page):
    return parse_options_header(page.response.headers["Content-Disposition"])[1]["filename"]


@pytest.mark.slow
def test_on_any_page(served, room, join, peek, newcomer, monkeypatch):
    """What the pages show was played in English, so none may have been stored as English."""
    monkeypatch.setattr(dealing, "STARTS", dealing.STARTS._replace(limit=1000))
    (html, templates), player = served, Student(room.teacher.client)
    urls = [
        *pages.class_pages(player, room, join, peek, size=3),
        *pages.together_pages(player, room, join, peek),
        *pages.game_pages(player, peek),
        *pages.practice_pages(player, peek),
        *["/leave", "/class/pin", f"/teacher/students/{room.id_of('Ann')}/pin"],
    ]
    opened = list(crawl(in_pseudo(player), urls))
    web_pages = [each for each in opened if each.response.mimetype == "text/html"]
    files = [each for each in opened if re.search(r"(?<!/export)\.(csv|xlsx)$", shape(each.url))]
    files += post_the_rest(player, room, newcomer)
    fill_in_badly(player, web_pages)

    with peek.database.read() as connection:
        codes = [connection.scalars(select(each.c.code)) for each in (tables.classes, tables.rooms)]
        typed = [*TYPED, SETS_CODE, *(code for each in codes for code in each if code)]
    found = english_served(html, typed)
    for each in files:
        english = pseudo.english_in_file(file_name(each), each.response.data, typed)
        found |= dict.fromkeys(english, each.url)
    assert found == {}
    assert all('lang="he" dir="rtl"' in each.response.text for each in web_pages)
    assert len(files) == 6  # the gradebook, the skills and a set, each of two kinds
    assert whole_pages() - templates == set()
    wordings_at = wordings(player)
    assert {message for page in html for message in unworded(page, wordings_at)} == set()


@pytest.mark.slow
@pytest.mark.parametrize("game", TASKS, ids=lambda game: game.slug)
def test_in_any_tasks_brief_hints_or_verdicts(served, player, game):
    solution = SOLUTIONS.get(game.task.of)
    tab = in_pseudo(player).start(game.slug, number=7)
    for _ in game.task.hints:
        tab.page = player.submit(tab.page, "#next-hint")
    editor = Editor.of(tab)
    if solution:
        codes = [*map(solution.with_fault, solution.faults), solution.code]
        codes = [with_tests(each, solution.tests) for each in codes]
    else:
        codes = [MATH_CONTEST.replace(*each) for each in [("10", "9"), ("*", "+"), ("Score", "")]]
    for code in codes:
        editor.check(code)
    tab = player.start(game.slug, number=7)
    for part in game.task.parts:
        for text in (NONSENSE, game.task.example):
            Editor.of(tab).send(part.id, text)
    assert english_served(served[0], ()) == {}


@pytest.mark.slow
def test_in_any_skills_question_steps_or_mistakes(languages):
    write, found = Translator(languages[pseudo.CODE], NumberStyle.POINT), {}
    for skill in (each.skill for each in SKILLS.values()):
        texts = {
            skill.name,
            *(text for each in skill.mistakes for text in (each.name, each.advice)),
        }
        alts = set()
        for _arguments, one in sample(skill.id, 45):
            entry, figures = one.answer.entry, figures_of(one)
            texts |= {one.ask, one.ask_on_paper, one.given, one.note, *one.steps, one.answer.right}
            texts |= {entry.hint, *(each.label for each in entry.buttons)}
            texts.add(write.text(entry.unit).replace("{amount}", "1"))
            alts |= {each.alt for each in figures}
        html = "".join(f"<p>{write.escaped(as_math(each))}</p>" for each in texts if each)
        html += "".join(f'<svg aria-label="{escape(write.text(each))}"></svg>' for each in alts)
        found |= dict.fromkeys(pseudo.english_on(html)[:1], skill.id)
    assert found == {}


@pytest.mark.slow
def test_the_editor_is_served_the_runners_messages_and_a_missing_one_is_found(served, player):
    html, wordings_at = in_pseudo(player).open("/python").response.text, wordings(player)
    runner = [
        *translations.ROOT.glob("app/runner/*.py"),
        *translations.ROOT.glob("static/js/python/*"),
    ]
    needed = {message for file in runner for message in messages_in(file)}
    assert needed - wordings_at("language/he.js?python=True") == set()
    assert unworded(html, wordings_at) == set()
    assert "Stopped." in unworded(html.replace("python=True", ""), wordings_at)


def test_english_would_be_found_on_a_real_page(player):
    found = pseudo.english_on(player.open("/join").response.text)
    assert {"Join a class · Recess", "All games", "Language"} <= set(found)
    assert pseudo.english_in(pseudo.pseudo("All games")) == []


@pytest.mark.parametrize(
    "html",
    [
        "<title>Go by</title>",
        "<textarea placeholder='Go by'></textarea>",
        "<input type='text' value='Go by'>",
        "<p data-any='Go by'></p>",
        "<p lang='en'>Go</p><button data-speech='Go by'></button>",
        "<p lang='en'>Go by</p><img alt='Go by'>",
        "<svg><text>Go by</text></svg>",
    ],
)
def test_english_would_be_found_wherever_it_is(html):
    assert pseudo.english_on(html) == ["Go by"]


def test_english_would_be_found_in_a_download():
    table = [["Student", NONSENSE]]
    assert pseudo.english_in_file("ж.csv", as_csv(table, NumberStyle.POINT)) == ["Student"]
    found = pseudo.english_in_file("my marks.xlsx", as_xlsx(table, "Marks"))
    assert found == ["my marks.xlsx", "Marks", "Student"]
