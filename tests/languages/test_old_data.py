"""What was stored when Recess spoke only English opens in each language."""

import json
import re
from functools import cache

import pytest
import time_machine
from sqlalchemy import select, update

from app.store import tables
from app.store.database.folder import open_database
from app.web.languages.catalogs import find_languages
from tests.store.make_fixture import FIXTURES, KEY
from tests.store.test_fixtures import as_released
from tests.support import pseudo
from tests.support.classroom import PASSWORD, Teacher
from tests.support.player import Player
from tests.support.runtime import write_runtime
from tests.support.samples import sampled

pytestmark = pytest.mark.slow

KEPT = "#score, .mark, .pin, .student-name, .listing span, #comment, .source-note, .judged .note"
"""Scores, what was typed, and what a task's verdict said, which can't be worked out again."""
TYPED = [
    r"\b(Ann|Bo|Zoë|Teacher A|Period 3|Warm-up)\b",
    r"Space:( Hello moon)?|Sample: space( \(copy\))?",
]


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    """Upgrade a fixture as a start does, only once, and return its file."""

    @cache
    def run(revision):
        folder = tmp_path_factory.mktemp("upgraded") / "data"
        as_released(FIXTURES / f"{revision}.sqlite3", folder).close()
        (database := open_database(folder)).close()
        return database.path

    return run


@pytest.fixture(params=sampled(["0009", "0011"], "0009"))
def record(request, upgraded, tmp_path):
    """A fixture's record, with its database in the test's folder and the clock on its day."""
    found = json.loads((FIXTURES / f"{request.param}.json").read_text())
    as_released(upgraded(request.param), tmp_path / "data").close()
    with time_machine.travel(found["made_at"] + 60):
        yield found


@pytest.fixture
def app(record, make_app, tmp_path):
    return make_app(SECRET_KEY=KEY, RUNTIME_DIR=write_runtime(tmp_path / "runtime"))


@pytest.fixture
def people(record, app):
    """Each person in their old browser, with their pages. Their class has the decimal comma."""
    with app.extensions["database"].write() as connection:
        connection.execute(update(tables.classes).values(number_style="comma"))
    found = []
    for person in [record, *record["class"]]:
        player = Player(app.test_client())
        player.client.set_cookie(*person["cookie"])
        if "/teacher/" in next(iter(person["pages"])):  # an upgrade may sign a teacher out
            Teacher(player.client).sign_in("Teacher A", PASSWORD)
        found.append((player, person["pages"]))
    return found


def with_reviews(recorded):
    """Pair each page with its score, and add the review of each play that has ended."""
    for url, then in recorded.items():
        yield url, then["score"]
        if then["status"]:
            yield f"{url}/review", None


def kept_on(page):
    """List what is the same in every language, with a table's marks and the editor's draft."""
    marks = [re.findall(r"^\d+", each) for each in page.texts("#marks td")]
    drafts = [json.loads(each["data-workspace"]) for each in page.select("#workspace")]
    saved = [each["source"] for each in drafts if each.get("saving", {}).get("version")]
    return page.texts(KEPT), marks, saved


@pytest.mark.parametrize("step", [50, pytest.param(1, marks=pytest.mark.slow)])
def test_every_old_page_opens_with_the_same_scores_and_drafts(people, step):
    """English is held to the record by test_fixtures.py. The quick run takes a few pages each."""
    drafts = []
    for player, recorded in people:
        for url, score in list(with_reviews(recorded))[::step]:
            english = kept_on(player.open(url))
            drafts += english[2]
            for tag in ("es-ES", "fr"):
                page = player.open(url, {"Accept-Language": tag})
                assert page.status == 200, url
                assert url.endswith("/versions") or page.html.html["lang"] == tag[:2]  # a fragment
                assert kept_on(page) == english, url
                assert score in (None, page.text("#score")), url
    assert any(each.startswith("# in ") for each in drafts)


@pytest.fixture(scope="module")
def languages(tmp_path_factory):
    return find_languages(pseudo.write_catalog(tmp_path_factory.mktemp("translations")))


@pytest.fixture
def in_pseudo(app, languages):
    def opened(player, url):
        page = player.open(url, {"Accept-Language": pseudo.CODE})
        assert (page.status, page.html.html["lang"]) == (200, pseudo.CODE), url
        return page

    app.extensions["languages"] = languages
    return opened


def test_an_old_quizs_review_and_report_have_no_english(people, in_pseudo, database):
    (visitor, plays), (teacher, pages) = people[:2]
    reviews = [url for url, _ in with_reviews(plays) if re.fullmatch("/.*/review", url)]
    quizzes = [url for url in reviews if "-code/" not in url]
    reports = [url for url in pages if url.endswith(("/report", "/gradebook"))][:-1]  # not a task's
    with database.read() as connection:
        answers = set(connection.scalars(select(tables.moves.c.typed)))
    typed = [*TYPED, *(f"^{re.escape(each)}$" for each in answers if len(each) < 20)]
    found = {
        text: url
        for player, urls in [(visitor, quizzes), (teacher, reports)]
        for url in urls
        for text in pseudo.english_on(in_pseudo(player, url).response.text, typed)
    }
    assert found == {}
    assert (len(quizzes) > 20, len(reports)) == (True, 6)


def test_a_tasks_old_verdict_is_still_shown_in_its_english(people, in_pseudo):
    visitor, plays = people[0]
    reviews = [url for url, _ in with_reviews(plays) if re.search("-code/.*/review", url)]
    assert len(reviews) > 10
    for url in reviews:
        said, still_said = (
            [each.next_sibling.strip() for each in page.html.select(".judged > p > strong")]
            for page in (visitor.open(url), in_pseudo(visitor, url))
        )
        assert still_said == said != []
        assert all(map(pseudo.english_in, said))
