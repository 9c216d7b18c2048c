"""The contract that every game in the catalog keeps."""

import json
import re
from collections import defaultdict
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import func, select

from app.engine.catalog import PUBLIC, TASKS
from app.engine.errors import BadInput
from app.play import flow
from app.play.labels import title_for
from app.store import tables
from app.store.queries import plays
from tests.support.english import english
from tests.support.moves import NEEDED, after, dealt, first_state, script, wrong_move
from tests.support.player import Tab, start_url
from tests.support.samples import sampled

UNTIMED = [game for game in PUBLIC.values() if not game.time_limit]  # a sprint has its own tests
ONE_OF_EACH_FAMILY = {game.family or game.slug: game for game in UNTIMED}.values()
A_GAME_AND_A_TASK = PUBLIC["math-contest"], next(g for g in ONE_OF_EACH_FAMILY if g in TASKS)
# A task's starter file has its deal, and all of Make 24's is on the table.
NO_SECRET_IN_DEAL = *TASKS, PUBLIC["make-24"]


def pytest_generate_tests(metafunc):
    """Test every game in the engine, and a sample of them through the pages, which they share.

    With --all, one of each family goes through its pages. A test that is marked `every_game`
    takes one of each family in a quick run, and all the games with --all.
    """
    if "player" not in metafunc.fixturenames:
        games, quick = UNTIMED, UNTIMED
    elif metafunc.definition.get_closest_marker("every_game"):
        games, quick = UNTIMED, ONE_OF_EACH_FAMILY
    else:
        games, quick = ONE_OF_EACH_FAMILY, A_GAME_AND_A_TASK
    if "lookalikes" in metafunc.function.__code__.co_names:
        games = [game for game in games if game not in NO_SECRET_IN_DEAL]
    cases = sampled(games, *(game for game in games if game in quick))
    metafunc.parametrize("game", cases, ids=lambda game: game.slug)


AWKWARD = "0123456789-+.,/ =eE^()[]\n\x00%<>'\"a−３²½٣é😀\u202e"
ANY_TEXT = st.text() | st.text(AWKWARD, max_size=12) | st.text("abcdesty", min_size=5, max_size=5)


@pytest.fixture
def tab(game, player, context):
    return player.begin(game, 7, context)


@pytest.fixture
def count_moves(database, tab):
    """Those made since the opening, in any play."""

    def total():
        with database.read() as connection:
            return connection.scalar(select(func.count()).select_from(tables.moves))

    before = total()
    return lambda: total() - before


def comparable(tab):
    """The page's source, less the play's id, what is made from that, and the CSRF token."""
    source = tab.page.response.text.replace(tab.url, "")
    source = re.sub(r"/characters/[\w-]+", "", source)  # each player has their own
    return re.sub(r'(name="csrf_token" value|data-csrf)="[^"]+"|key&#34;: &#34;\w+', "", source)


def lookalikes(game, context, turns):
    """Groups of (deal, answers) whose deals differ, but not their questions or clues so far."""
    if game.layout == "quiz":
        return [other_questions_to_come(game, context, turns)]
    if game.problems:
        return [other_hidden_letters(game, context)]
    if game.layout == "grids":
        return [other_solution(game, context, turns)]
    groups = defaultdict(dict)
    for number in range(500):
        deal = dealt(game, number, context)
        state, answers, seen = game.start(deal), [], []
        while len(answers) < turns:
            typed, move = wrong_move(game, state, context)
            answers.append(typed)
            seen.append((game.view(state).prompt, move))
            state = game.play(state, move)
        key = repr((seen, game.view(state).prompt))
        groups[key][json.dumps(deal)] = (deal, answers)
    found = [list(group.values()) for group in groups.values() if len(group) > 1]
    assert found
    return found


def other_questions_to_come(game, context, turns):
    """Two numbers almost never open with one question, so a twin is spliced together."""
    deal, twin = dealt(game, 7, context), dealt(game, 8, context)
    for turn in range(turns + 1):
        twin["questions"][turn][0] = deal["questions"][turn][0]
    answers = script(game, 7, context, wrong=turns)[:turns]
    return [(deal, answers), (twin, answers)]


def other_solution(game, context, turns):
    """A grid's clues decide its solution, so its twin is given a false one."""
    deal, answers = dealt(game, 7, context), script(game, 7, context, wrong=turns)[:turns]
    return [(deal, answers), (deal | {"solution": dealt(game, 8, context)["solution"]}, answers)]


def other_hidden_letters(game, context):
    deal = dealt(game, 7, context)
    twins = [deal | {"phrases": [["Animals", text]]} for text in ("A tame cat", "I tide pot")]
    return [(twin | {"seed": seed}, []) for seed, twin in enumerate(twins)]


def test_the_same_number_gives_the_same_game(game, tab, other_player, context):
    mine, theirs = tab, other_player.begin(game, 7, context)
    for typed in script(game, 7, context, wrong=2):
        assert comparable(mine.answer(typed)) == comparable(theirs.answer(typed))
    assert mine.outcome


def test_other_numbers_give_other_games(game, context):
    assert len({json.dumps(dealt(game, number, context)) for number in range(40)}) > 25


def test_replay_gives_the_same_state(game, tab, database, context):
    def stored():
        with database.read() as connection:
            row = plays.get_play(connection, tab.url.split("/")[-1])
            return row, flow.replay(connection, game, row).state

    by = stored()[0].player_id
    state = first_state(game, 7, context, by)
    for typed in script(game, 7, context, wrong=2):
        tab.answer(typed)
        state = after(game, state, typed, context, by)
        row, replayed = stored()
        assert replayed == state
    outcome = game.outcome(state)
    assert (row.status, row.points, row.maximum) == (
        outcome.result,
        outcome.points,
        outcome.maximum,
    )


@given(
    number=st.integers(-(10**18) + 1, 10**18 - 1),
    level=st.sampled_from("123"),
    answers=st.lists(ANY_TEXT, max_size=8),
)
def test_any_text_is_a_move_or_gets_a_sentence(game, context, number, level, answers):
    state, sentences = first_state(game, number, context, level=level), []
    for typed in answers:
        if game.outcome(state):
            break
        try:
            moved = after(game, state, typed, context)
        except BadInput as refusal:
            sentences.append(str(refusal))
        else:
            assert game.view(moved) != game.view(state)
            state = moved
    assert all(re.fullmatch(r"[A-Z\d].*[.?]", sentence) for sentence in sentences)


def test_refused_text_costs_no_turn_and_stays_in_the_field(game, player, tab, count_moves):
    rng, counted, refused = Random(1), 0, 0
    for _ in range(20):
        if tab.outcome:
            tab = player.start(game.slug, number=7)
        typed = "".join(rng.choices(AWKWARD.replace("\x00", ""), k=rng.randrange(6)))
        before = (tab.turn, tab.prompt, tab.feedback, tab.score)
        if tab.answer(typed).page.status == 422:
            refused += 1
            assert (tab.turn, tab.prompt, tab.feedback, tab.score) == before
            assert tab.error
            assert tab.typed == typed
        else:
            counted += 1
            assert (tab.page.status, tab.error) == (200, None)
    assert refused > 5
    assert count_moves() == counted


@pytest.mark.slow
@pytest.mark.parametrize("turns", [0, 1])
def test_different_secrets_with_the_same_clues_give_the_same_view(game, context, turns):
    for group in lookalikes(game, context, turns):
        views = []
        for deal, answers in group:
            state = game.start(deal)
            for typed in answers:
                state = after(game, state, typed, context)
            views.append(game.view(state))
        assert all(view == views[0] for view in views)


@pytest.mark.every_game
def test_no_answer_or_drawn_number_is_in_the_page_source(game, player, database, context):
    """Pages that are alike to the byte for two secrets and two numbers can give neither away."""
    pages = []
    for deal, answers in lookalikes(game, context, turns=1)[0][:2]:
        tab = player.start(game.slug)
        this_play = tables.plays.c.id == tab.url.split("/")[-1]
        with database.write() as connection:
            connection.execute(tables.plays.update().where(this_play).values(deal=deal))
        pages.append(comparable(tab.reload().answer(*answers)))
    assert pages[0] == pages[1]


def test_another_player_gets_404(game, tab, other_player, app, count_moves):
    turn = tab.turn
    token = other_player.open(start_url(game.slug)).fields("#start")["csrf_token"]
    form = {"csrf_token": token, "turn": turn, "answer": "1"}
    assert other_player.client.get(tab.url).status_code == 404
    assert other_player.client.post(tab.url, data=form).status_code == 404
    assert other_player.client.post(f"{tab.url}/give-up", data=form).status_code == 404
    assert other_player.client.post(tab.url, data={"answer": "1"}).status_code == 404
    assert app.test_client().get(tab.url).status_code == 404
    assert (tab.reload().turn, count_moves()) == (turn, 0)


@pytest.mark.slow
def test_a_form_sent_twice_counts_once(game, player, tab, count_moves, context):
    for sent, typed in enumerate(script(game, 7, context, wrong=2), start=1):
        again = Tab(player, tab.page)
        assert comparable(tab.answer(typed)) == comparable(again.answer(typed))
        assert count_moves() == sent


def test_an_old_tab_never_answers_the_next_question(game, player, tab, count_moves, context):
    first, second, *_ = script(game, 7, context, wrong=1)
    old, turn = Tab(player, tab.page), tab.turn
    tab.answer(first)
    old.answer(second)
    assert "didn't count" in old.text("#late")
    kept = second if game in TASKS else ""  # a task's questions never change
    assert (old.turn, old.prompt, old.typed, count_moves()) == (turn + 1, tab.prompt, kept, 1)


@pytest.mark.slow
def test_a_reload_and_a_restart_bring_back_the_same_page(game, player, tab, make_app, context):
    tab.answer(script(game, 7, context, wrong=1)[0])
    before = comparable(tab)
    assert comparable(tab.reload()) == before
    player.client.application = make_app()
    assert comparable(tab.reload()) == before


@pytest.mark.every_game
def test_giving_up_ends_the_game_and_shows_the_answer(game, player, tab, count_moves, context):
    old = Tab(player, tab.page)
    assert tab.give_up().status == "gave-up"
    answer, state = tab.page.select("#answer-shown")[0].get_text(), first_state(game, 7, context)
    state = state._replace(chosen=game.task.output_part) if game.task else game.seat(state, None)
    assert game.read(state, answer, context).right
    assert not tab.page.html.select("#move, #prompt, #give-up")
    assert (old.answer(answer).status, count_moves()) == ("gave-up", 0)


def test_giving_up_from_an_old_tab_does_not_undo_a_result(game, player, tab, context):
    old = Tab(player, tab.page)
    tab.answer(*script(game, 7, context, wrong=0))
    assert old.give_up().status == tab.status != "gave-up"


def test_a_drawn_number_is_shown_at_the_end_and_deals_the_same_game(game, player, other_player):
    tab = player.start(game.slug)
    during = tab.page.response.text + tab.url + player.open("/").response.text
    number = re.fullmatch(r"Game number ([1-9]\d{8})", tab.give_up().text("#share-link"))[1]
    assert number not in during
    invitation = other_player.open(tab.page.attribute("#share-link", "href"))
    assert invitation.fields("#start")["number"] == [number]
    friend = Tab(other_player, other_player.submit(invitation, "#start"))
    assert friend.give_up().outcome == tab.outcome


def test_the_answer_field_is_plain_text(game, player):
    [field] = player.start(game.slug).page.html.select("#move [name=answer]")
    assert field.get("type", field.name) == ("textarea" if game in TASKS else "text")
    assert [field[name] for name in ("autocomplete", "autocorrect", "autocapitalize")] == [
        "off"
    ] * 3
    assert not field.has_attr("inputmode")


@pytest.mark.parametrize("ending", sampled(["played out", "given up"], "played out"))
@pytest.mark.every_game
def test_a_play_has_a_review_once_it_has_ended(game, player, other_player, tab, context, ending):
    url = f"{tab.url}/review"
    assert player.open(url).url == tab.url
    tab.give_up() if ending == "given up" else tab.answer(*script(game, 7, context, wrong=2))
    review = player.follow(tab.page, "#review")
    title = english(title_for(game, NEEDED.get(game.slug, {})))
    assert (review.status, review.url, review.text("h1")) == (200, url, title)
    fresh = player.submit(review, "#practice" if review.texts("#practice") else "#again")
    assert fresh.text("#prompt")
    assert other_player.open(url).status == 404
