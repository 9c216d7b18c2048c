import gzip
import re
from unittest.mock import patch

import pytest
import time_machine
from werkzeug.test import encode_multipart

from app.play import dealing
from app.store.errors import Unavailable
from app.web.assets import gzipped
from tests.support import pages
from tests.support.classroom import Student
from tests.support.player import Page
from tests.support.weight import GZIP, MOST_BYTES, MOST_IN_THE_ARCADE, Scale


@pytest.fixture
def player(teacher):
    """A teacher, who can open a student's pages too."""
    return Student(teacher.client)


@pytest.fixture
def every_page(player, room, join, peek, monkeypatch):
    monkeypatch.setattr(dealing, "STARTS", dealing.STARTS._replace(limit=1000))
    return pages.every_page(player, room, join, peek)


def assets(page):
    return [tag.get("src") or tag["href"] for tag in page.html.select("script[src], link[href]")]


@pytest.mark.slow
def test_no_first_load_exceeds_50_kb_or_asks_another_host(player, every_page):
    scale = Scale(player)
    weights = {url: scale.weigh(url, 404 if url in pages.NOT_FOUND else 200) for url in every_page}
    for url, weight in weights.items():
        print(f"{weight:6} bytes  {url}")
    for url, weight in weights.items():
        is_arcade = "in-arcade" in player.open(url).attribute("body", "class")
        assert weight <= (MOST_IN_THE_ARCADE if is_arcade else MOST_BYTES), url


@pytest.mark.slow
def test_no_page_needs_what_the_policy_forbids_or_repeats_an_id(player, every_page):
    for url in every_page:
        html = player.open(url).html
        assert not html.select("style, [style], script:not([src])"), url
        assert not [name for tag in html.find_all() for name in tag.attrs if name.startswith("on")]
        ids = [tag["id"] for tag in html.select("[id]")]
        assert len(ids) == len(set(ids)), url


@pytest.mark.parametrize("url", ["/", "/wordle/", "/nowhere", "/static/icon.svg"])
def test_the_policy_is_strict(player, url):
    policy = player.client.get(url).headers["Content-Security-Policy"]
    sources = dict(directive.split(" ", 1) for directive in policy.split("; "))
    assert sources["default-src"] == sources["frame-ancestors"] == sources["base-uri"] == "'none'"
    assert set(sources.values()) == {"'none'", "'self'"}


def bare(text):
    """Leave out what a script or a stylesheet loses on its way: its comments, and some spaces."""
    lines = (re.split(rb"(?:^| )//", each)[0] for each in text.splitlines())
    return b"".join(re.sub(rb"(?s)/\*.*?\*/", b"", b"".join(lines)).split()).replace(b";}", b"}")


@pytest.mark.parametrize("url", ["/", "/static/css/theme.css", "/static/js/move.js"])
@time_machine.travel("2027-03-01", tick=False)  # a page's CSRF token holds the time
def test_text_is_compressed_only_for_those_who_ask(player, url):
    plain, packed = player.client.get(url), player.client.get(url, headers=GZIP)
    refused = player.client.get(url, headers={"Accept-Encoding": "identity, gzip;q=0"})
    assert plain.data == refused.data
    assert bare(gzip.decompress(packed.data)) == bare(plain.data)
    assert (packed.content_length, "Accept-Encoding" in plain.vary) == (len(packed.data), True)


def test_a_static_file_is_compressed_once_on_any_server(player):
    gzipped.cache_clear()
    with patch("gzip.compress", wraps=gzip.compress) as compress:
        sent = [player.client.get("/static/js/move.js", headers=GZIP) for _ in range(3)]
    assert ({each.content_encoding for each in sent}, compress.call_count) == ({"gzip"}, 1)


def test_a_compressed_file_can_be_revalidated_or_fetched_in_part(player):
    url = "/static/css/theme.css"
    etag = player.client.get(url, headers=GZIP).headers["ETag"]
    unchanged = player.client.get(url, headers=GZIP | {"If-None-Match": etag})
    assert (unchanged.status_code, unchanged.data) == (304, b"")
    part = player.client.get(url, headers=GZIP | {"Range": "bytes=0-999"})
    assert part.data == player.client.get(url).data[:1000]


def test_pages_are_never_cached_and_assets_are_for_a_year(player):
    page = player.open("/")
    assert page.response.cache_control.no_store
    assert {player.client.get(url).cache_control.max_age for url in assets(page)} == {31536000}


def test_healthz(player):
    response = player.client.get("/healthz")
    assert (response.status_code, response.text) == (200, "ok\n")


@pytest.mark.parametrize(
    ("method", "url", "status"),
    [
        ("GET", "/nowhere", 404),
        ("GET", "/wordle/" + "0" * 20, 404),
        ("GET", "/wordle/%00", 404),
        ("GET", "/static/missing.css", 404),
        ("GET", "/wordle/" + "0" * 20 + "/give-up", 405),
        ("DELETE", "/", 405),
    ],
)
def test_an_error_page_offers_a_way_back(player, method, url, status):
    page = Page(player.client.open(url, method=method))
    assert (page.status, page.attribute("main .button", "href")) == (status, "/")


@pytest.mark.slow
def test_a_crash_gets_a_friendly_page_and_counts_nothing(make_app, player, monkeypatch):
    game = player.start("math-contest", number=1)
    player.client.application = make_app(TESTING=False)
    with monkeypatch.context() as patch:
        patch.setattr("app.store.queries.plays.save_progress", lambda *_: 1 / 0)
        assert (game.answer(-3).page.status, game.text("h1")) == (500, "Recess tripped")
    assert (game.reload().turn, game.answer(-3).score) == (1, "10")


@pytest.mark.parametrize("multipart", [False, True])
def test_a_request_can_be_one_mib(player, multipart):
    game = player.start("math-contest", number=1)

    def send(size):
        data, kind = game.page.fields("#move") | {"answer": "1" * size}, None
        if multipart:
            boundary, data = encode_multipart(data)
            kind = f"multipart/form-data; boundary={boundary}"
        return Page(player.client.post(game.url, data=data, content_type=kind))

    assert send(2**20 - 1000).status == 422
    refused = send(2**20)
    assert (refused.status, "1 MiB" in refused.text("#error")) == (413, True)


def test_a_link_follows_where_the_app_is_mounted(app):
    def link(root, page):
        with app.test_request_context(page, base_url=f"http://localhost{root}"):
            return app.url_for(".start_page")

    links = [link("", "/pi/"), link("", "/wordle/"), link("/games", "/pi/")]
    assert links == ["/pi/", "/wordle/", "/games/pi/"]


@pytest.mark.slow
def test_an_outage_while_an_error_page_is_made_is_still_an_outage(make_app, join, monkeypatch):
    ann = join("Ann")

    def fail(*_):
        raise Unavailable("The disk is full.")

    ann.client.application = make_app(TESTING=False)
    monkeypatch.setattr("app.store.queries.students.get", fail)
    assert [ann.open(url).status for url in ("/", "/nowhere")] == [503, 503]
