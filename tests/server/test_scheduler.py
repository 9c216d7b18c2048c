"""Who is served next, and who is turned away."""

import asyncio
import threading
import time
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.server import scheduler
from app.server.fair_queue import FairQueue
from app.server.scheduler import Busy, Kind, Scheduler
from app.web.identity import Requester, requester


def student(name):
    return Requester(name, name)


def queue_of(*items):
    """Each item is named for its owner, its browser and its place."""
    queue = FairQueue()
    for item in items:
        queue.push(Requester(*item[:2]), item)
    return queue


def emptied(queue):
    return list(iter(lambda: queue.pop(lambda _: True), None))


def test_owners_take_turns_and_so_do_the_browsers_of_each():
    queue = queue_of("Ax1", "Ax2", "Ax3", "Ay1", "Bz1", "Bz2")
    assert emptied(queue) == ["Ax1", "Bz1", "Ay1", "Bz2", "Ax2", "Ax3"]


def test_the_excess_is_the_newest_of_whoever_has_queued_the_most():
    queue = queue_of("Ax1", "Ay1", "Ay2", "Bz1", "Bz2")
    assert (queue.pop_excess(), len(queue)) == ("Ay2", 4)


@given(st.lists(st.tuples(st.sampled_from("ABC"), st.sampled_from("xy"))))
def test_everything_comes_out_once_and_each_browsers_in_order(senders):
    items = [(*sender, place) for place, sender in enumerate(senders)]
    taken = emptied(queue := queue_of(*items))
    assert (sorted(taken, key=lambda item: item[:2]), len(queue)) == (sorted(items), 0)


def test_new_cookies_from_one_address_are_one_owner_but_its_students_are_each_their_own():
    cookies = [{}, {"player": "a"}, {"player": "b"}, {"player": "c", "student": ["Ann"]}]
    cookies.append({"player": "d", "known_to": ["a teacher"]})
    owners = [requester(cookie, "address").owner for cookie in cookies]
    assert owners == ["address", "address", "address", "Ann", "d"]


class Lesson:
    """A scheduler whose first job holds it up until everything else has been queued."""

    def __init__(self):
        self.scheduler, self.served, self.all_queued = Scheduler(), [], threading.Event()
        self.jobs = [self.send(Kind.PAGE, "first", partial(self.all_queued.wait, 60))]

    def send(self, kind, name, work=None):
        work = work or partial(self.served.append, (kind, name))
        return asyncio.ensure_future(self.scheduler.run(kind, student(name), work))

    async def serve(self, jobs):
        await asyncio.sleep(0)
        self.all_queued.set()
        return await asyncio.gather(*jobs, *self.jobs, return_exceptions=True)


@pytest.fixture
def one_at_a_time(monkeypatch):
    monkeypatch.setattr(scheduler, "HEAD_START", 60)


@pytest.mark.usefixtures("one_at_a_time")
def test_moves_get_most_turns_and_no_kind_is_starved():
    async def served():
        lesson = Lesson()
        await lesson.serve([lesson.send(kind, str(n)) for kind in Kind for n in range(20)])
        return [kind for kind, _ in lesson.served[: len(scheduler.TURNS)]]

    first_round = asyncio.run(served())
    counts = [first_round.count(kind) for kind in (Kind.POST, Kind.PAGE, Kind.HEAVY, Kind.REFRESH)]
    assert counts == [8, 4, 2, 1]


@pytest.mark.usefixtures("one_at_a_time")
def test_only_the_heavy_work_of_whoever_sent_most_is_turned_away(monkeypatch):
    async def results():
        lesson = Lesson()
        jobs = [lesson.send(kind, "Flood") for kind in (Kind.HEAVY, Kind.POST) for _ in range(10)]
        return (await lesson.serve([*jobs, lesson.send(Kind.HEAVY, "Ann")]))[:21]

    monkeypatch.setattr(scheduler, "MAX_HEAVY_WAITING", 4)
    refused = [isinstance(each, Busy) for each in asyncio.run(results())]
    assert refused == [False] * 3 + [True] * 7 + [False] * 10 + [False]


@pytest.mark.usefixtures("one_at_a_time")
def test_work_that_is_abandoned_in_the_queue_never_runs():
    async def served():
        lesson = Lesson()
        dropped = [lesson.send(Kind.HEAVY, "Gone") for _ in range(90)]
        await asyncio.sleep(0)
        for each in dropped:
            each.cancel()
        await lesson.serve([*dropped, lesson.send(Kind.HEAVY, "Ann")])
        return lesson.served

    assert asyncio.run(served()) == [(Kind.HEAVY, "Ann")]


@pytest.mark.parametrize("stuck", Kind)
def test_requests_of_one_kind_that_are_stuck_hold_up_no_other_kind(stuck):
    async def served():
        lesson = Lesson()
        held = [lesson.send(stuck, str(n), partial(lesson.all_queued.wait, 60)) for n in range(12)]
        others = asyncio.gather(*(lesson.send(kind, "Ann") for kind in Kind if kind is not stuck))
        await asyncio.wait_for(others, 30)
        await lesson.serve(held)
        return {kind for kind, _ in lesson.served}

    assert asyncio.run(served()) == set(Kind) - {stuck}


@pytest.mark.usefixtures("one_at_a_time")
def test_after_costly_work_its_owner_waits_while_others_go(monkeypatch):
    def costly():
        ends = time.thread_time() + 2 * scheduler.COSTLY
        while time.thread_time() < ends:
            pass

    async def served():
        lesson = Lesson()
        await lesson.serve([lesson.send(Kind.HEAVY, "Flood", costly)])
        again = lesson.send(Kind.HEAVY, "Flood")
        await asyncio.gather(lesson.send(Kind.HEAVY, "Ann"), lesson.send(Kind.POST, "Flood"))
        again.cancel()
        return set(lesson.served)

    monkeypatch.setattr(scheduler, "REST_RATIO", 10_000)
    assert asyncio.run(served()) == {(Kind.HEAVY, "Ann"), (Kind.POST, "Flood")}
