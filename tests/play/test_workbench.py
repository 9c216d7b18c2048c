import re
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from app.engine import estimate_pi
from benchmarks.limits import AT_THE_LIMIT
from tests.support.player import Page
from tests.support.puzzles import WORKSHEET_PUZZLES
from tests.support.samples import sampled

every_puzzle = pytest.mark.parametrize("game", WORKSHEET_PUZZLES, ids=lambda game: game.slug)


def solve(player, slug, **typed):
    return player.submit(player.open(f"/{slug}/solve"), "#solve", **typed)


def boxes(page):
    return {name: texts[0] for name, texts in page.fields("#solve").items() if name != "csrf_token"}


@pytest.mark.parametrize(
    ("slug", "typed", "answer", "returned"),
    [
        ("quadratics", {"a": "2", "b": "−1/2", "c": "-3"}, "-1.11, 1.36", "[-1.11, 1.36]"),
        ("temperature", {"degrees": "37 °C", "scale": "c"}, "98.6 °F", "98.6"),
        ("odds-evens", {"numbers": "101\t203\t304\r\n405\t507\t608"}, "odds win", "'odds win'"),
        ("word-count", {"text": "<b>Hi</b> hi"}, "b 2, hi 2", "[['b', 2], ['hi', 2]]"),
    ],
)
def test_a_result_with_a_link_that_gives_it_again(
    player, other_player, slug, typed, answer, returned
):
    page = solve(player, slug, **typed)
    assert (page.text("#result #right-answer"), boxes(page)) == (answer, typed)
    assert page.html.select_one("#python").text.splitlines()[-1] == returned
    shared = other_player.open(page.attribute("#share-url", "value"))
    assert shared.text("#result") == page.text("#result")
    assert page.response.request.method == "GET"


@pytest.mark.parametrize("count", [1, pytest.param(None, marks=pytest.mark.slow)])
@every_puzzle
def test_an_example_has_steps_and_a_figure_with_a_text_alternative(game, player, count):
    for link in player.open(f"/{game.slug}/solve").html.select("#examples a")[:count]:
        page = player.open(link["href"])
        assert page.texts("#result .steps li")
        assert len(page.html.select_one("#result .figure svg")["aria-label"]) > 20


def test_the_form_is_a_get_unless_its_input_can_be_long(player):
    pages = [player.open(f"/{slug}/solve") for slug in ("factors", "word-count")]
    assert [page.attribute("#solve", "method") for page in pages] == ["get", "post"]


def test_long_input_is_answered_with_no_link(player):
    page = solve(player, "word-count", text="a " * 2000)
    assert (page.text("#right-answer"), page.html.select("#share-url")) == ("a 2000", [])


@pytest.mark.parametrize(("n", "note"), [(13, "That's a prime number!"), (4, None)])
def test_a_prime_is_called_one(player, n, note):
    assert solve(player, "factors", n=n).text("#note") == note


def test_one_is_not_prime(player):
    assert solve(player, "factors", n=1).text("#note").startswith("1 is not prime")


def test_the_worksheets_passage_is_offered(player):
    link = player.open("/word-count/solve").html.find("a", string="Romeo and Juliet")
    assert player.open(link["href"]).text("#note") == "67 words, 46 different."


@pytest.mark.slow
def test_pi_throws_the_functions_own_points_and_shows_the_estimate_closing_in(player):
    page = solve(player, "pi", points="100,000", number="5")
    assert float(page.text("#right-answer")) == estimate_pi(100_000, Random(5))
    told = re.findall(
        r"([\d.]+) after ([\d,]*\d)", page.attribute(".figure-closing-in svg", "aria-label")
    )
    assert told == [(f"{estimate_pi(10**n, Random(5)):.3f}", f"{10**n:,}") for n in range(1, 6)]
    again = player.open(page.attribute("#throw-again", "href"))
    assert boxes(again) == {"points": "100000", "number": "6"}


def test_the_roots_are_drawn_where_the_curve_meets_the_axis(player):
    figure = solve(player, "quadratics", a=-2, b=3, c=7).html.select_one(".figure svg")
    x0, y0, _, y1, x2, y2 = map(float, re.findall(r"-?[\d.]+", figure.select_one(".curve")["d"]))
    dots = figure.select("circle")
    for dot in dots:
        t = (float(dot["cx"]) - x0) / (x2 - x0)
        height = (1 - t) ** 2 * y0 + 2 * t * (1 - t) * y1 + t**2 * y2
        assert height == pytest.approx(float(dot["cy"]), abs=0.5)
    assert len(dots) == 2


def test_the_board_shows_the_distance_to_every_square(player):
    distances = solve(player, "knight", start="a1", end="b2").texts(".distances text")
    assert [distances.count(str(moves)) for moves in range(1, 7)] == [2, 9, 20, 21, 10, 1]


@pytest.mark.parametrize(
    ("slug", "typed", "gaps"),
    [
        ("factors", {"n": 86400}, ["36 more pairs"]),  # it has 8 × 4 × 3 factors, and 12 pairs show
        ("factors", {"n": 360}, []),
        ("rotations", {"first": "0 " * 20 + "1", "second": "1" + " 0" * 20}, []),
        (
            "rotations",
            {"first": "1" + " 0" * 20, "second": "0 " * 20 + "1"},
            ["13 moves not shown"],
        ),
        ("rotations", {"first": "1" + " 0" * 7, "second": "0 " * 7 + "1"}, []),
    ],
)
def test_a_figure_marks_what_it_leaves_out(player, slug, typed, gaps):
    assert solve(player, slug, **typed).texts(".figure .gap") == gaps


def test_clicking_squares_moves_the_ring_or_the_piece(player):
    page, trips = solve(player, "knight", start="a1", end="b2"), []
    for square in ("c2", "a1", "h8", "g6"):
        page = player.open(page.attribute(f".figure a[aria-label={square}]", "href"))
        trips.append(" ".join(boxes(page).values()))
    assert trips == ["a1 c2", "a1 c2", "h8 c2", "h8 g6"]


@pytest.mark.parametrize("name", sampled(AT_THE_LIMIT, "word-count, one word", "sublists, 6 items"))
def test_input_at_a_limit_is_answered(player, name):
    slug, typed = AT_THE_LIMIT[name]
    page = solve(player, slug, **typed)
    assert (page.status, page.text("#error"), bool(page.text("#right-answer"))) == (200, None, True)


def test_a_new_line_counts_as_one_character(player):
    assert solve(player, "word-count", text="a\r\n" * 10_000).text("#right-answer") == "a 10000"


@pytest.mark.parametrize(
    ("slug", "name", "typed", "words"),
    [
        ("quadratics", "c", "", "Fill this in"),
        ("matrices", "b", "1", "can't be 1×1"),
        ("odds-evens", "numbers", "1 " * 200_000, "1,000 items"),
        ("temperature", "degrees", "20 °C", "the other direction"),
        ("word-count", "text", "\n?!", "some words"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_input_gets_a_sentence_beside_its_field_and_is_kept(player, slug, name, typed, words):
    page = solve(player, slug, **{name: typed})
    assert (page.status, page.text("#result"), boxes(page)[name]) == (422, None, typed)
    assert words in page.text(f".field:has(#{name}) #error")
    assert "error" in page.attribute(f"#{name}", "aria-describedby").split()


NUMBER = st.one_of(
    st.integers(-12, 12),
    st.sampled_from([10**18 - 1, 1 - 10**18, "0." + "0" * 17 + "1", f"1/{10**18 - 1}", "-1/3"]),
).map(str)
ANYTHING = st.one_of(
    NUMBER,
    st.lists(NUMBER, min_size=1, max_size=9).map(", ".join),
    st.text("0123456789ab-.,;/ []()'\n\x00±<é😀", max_size=12),
)


@pytest.mark.slow
@every_puzzle
@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(texts=st.lists(ANYTHING, min_size=3, max_size=3) | st.lists(NUMBER, min_size=3, max_size=3))
def test_any_input_gets_a_result_or_a_sentence(game, player, texts):
    typed = {
        box.name: text
        for box, text in zip(game.workbench.boxes, texts, strict=False)
        if box.kind != "choice"
    }
    page = Page(player.client.get(f"/{game.slug}/solve", query_string=typed))
    assert (page.status, bool(page.text("#result")), bool(page.text("#error"))) in {
        (200, True, False),
        (422, False, True),
    }


def test_a_stale_token_keeps_the_text(player):
    page = solve(player, "word-count", text="my essay", csrf_token="old")
    assert (page.status, boxes(page)) == (400, {"text": "my essay"})
    assert player.submit(page, "#solve").text("#right-answer") == "my 1, essay 1"
