"""Thirty students at once, against a real server with two workers."""

import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from random import Random
from string import ascii_lowercase

import pytest

from tests.support.classroom import Student, Teacher
from tests.support.player import Tab
from tests.support.server import Server

pytestmark = [pytest.mark.slow, pytest.mark.both_databases]

NAMES = [f"Student {n:02}" for n in range(30)]


@pytest.fixture
def server(data_folder):
    with Server(data_folder, "--workers", "2") as running:
        yield running


@pytest.fixture
def room(server, database):
    return Teacher.add(server.player().client, database).new_class()


@pytest.fixture
def everyone(server, room):
    """Run `work(tab, rng, together)` for each student. `together` waits for all the others."""

    def run(activity, work):
        barrier = threading.Barrier(len(NAMES), timeout=120)

        def one(name):
            try:
                student = Student(server.player().client)
                barrier.wait()
                student.join(room.code, name)
                return work(student.start_activity(activity), Random(name), barrier.wait)
            except Exception:
                barrier.abort()
                raise

        with ThreadPoolExecutor(len(NAMES)) as pool:
            return dict(zip(NAMES, pool.map(one, NAMES), strict=True))

    return run


def test_in_a_quiz_every_answer_counts_once_and_the_report_is_what_they_saw(room, everyone, peek):
    def work(tab, rng, together):
        seen = []
        while not tab.outcome:
            prompt, typed, again = (
                tab.prompt,
                peek.typed(tab, rng.random() < 0.7),
                Tab(tab.player, tab.page),
            )
            together()
            assert tab.answer(typed).score == again.answer(typed).score
            seen += [prompt, typed, "Right" if "CORRECT" in tab.feedback else "Wrong"]
        return int(tab.score), seen

    activity = room.open("math-contest", rounds=5)
    shown = everyone(activity, work)
    assert activity.marks() == {name: str(2 * score) for name, (score, _) in shown.items()}
    report = activity.report
    for named_mistake in report.select(".answers small"):
        named_mistake.decompose()
    assert report.texts(".answers td") == [cell for _, seen in shown.values() for cell in seen]


def test_in_a_class_game_every_earned_guess_is_spent_once(room, everyone, peek):
    def work(tab, rng, together):
        peek.earn(tab, *["hot-cold", "wordle"][: rng.randint(1, 2)])
        earned, spent = int(tab.text("#guesses-left")), []
        together()
        for _ in range(200):
            if len(spent) == earned:
                break
            tried = {key.text.lower() for key in tab.page.select("#keyboard :is(.found, .missed)")}
            # All reach for the same few letters, so that they clash.
            letter = rng.choice([each for each in ascii_lowercase if each not in tried][:3])
            turn, again = tab.turn, Tab(tab.player, tab.page)
            tab.answer(letter), again.answer(letter)
            spent += [letter] * (tab.reload().turn - turn)
            assert int(tab.text("#guesses-left")) == earned - len(spent)
        assert len(spent) == earned
        return tab, spent

    activity = room.open("the-game", players="together", target=2, phrases="A bad cab\nFace a fig")
    shown = everyone(activity, work)
    assert activity.marks() == {name: str(50 * len(spent)) for name, (_, spent) in shown.items()}
    tabs = [tab.reload() for tab, _ in shown.values()]
    assert {tab.text("#phrase") for tab in tabs} == {activity.projector.text("#phrase")}
    assert int(activity.projector.text("#cracked")) >= 2

    stored, on_this_phrase = Counter(), set()
    for move in peek.at(tabs[0]).moves:
        if letter := move.data.get("letter"):
            assert letter not in on_this_phrase
            on_this_phrase = set() if move.data["solves"] else on_this_phrase | {letter}
            stored[letter] += 1
    assert stored == Counter(letter for _, spent in shown.values() for letter in spent)
