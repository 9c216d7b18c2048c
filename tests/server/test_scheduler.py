"""Who is served next, and who is turned away."""

import asyncio
import threading
import time
from functools import partial

import pytest

from app.server import scheduler
from app.server.scheduler import Busy, Lane, Scheduler
from app.web import identity


def test_new_cookies_from_one_address_are_one_owner_but_its_students_are_each_their_own():
    cookies = [{}, {"player": "a"}, {"player": "b"}, {"player": "c", "student": ["Ann"]}]
    cookies.append({"player": "d", "known_to": ["a teacher"]})
    owners = [identity.owner(cookie, "address") for cookie in cookies]
    assert owners == ["address", "address", "address", "Ann", "d"]
    assert [identity.browser(cookie, "address") for cookie in cookies] == ["address", *"abcd"]


class Lesson:
    """A scheduler whose first job holds it up until everything else has been queued."""

    def __init__(self):
        self.scheduler, self.served, self.all_queued = Scheduler(), [], threading.Event()
        self.jobs = [self.send(Lane.PAGE, "first", partial(self.all_queued.wait, 60))]

    def send(self, lane, name, work=None):
        work = work or partial(self.served.append, (lane, name))
        return asyncio.ensure_future(self.scheduler.run(lane, name, work))

    async def serve(self, jobs):
        await asyncio.sleep(0)
        self.all_queued.set()
        return await asyncio.gather(*jobs, *self.jobs, return_exceptions=True)


@pytest.fixture
def one_at_a_time(monkeypatch):
    monkeypatch.setattr(scheduler, "HEAD_START", 60)


@pytest.mark.usefixtures("one_at_a_time")
def test_moves_get_most_turns_and_no_lane_is_starved():
    async def served():
        lesson = Lesson()
        await lesson.serve([lesson.send(lane, str(n)) for lane in Lane for n in range(20)])
        return [lane for lane, _ in lesson.served[: len(scheduler.TURNS)]]

    first_round = asyncio.run(served())
    assert [first_round.count(lane) for lane in Lane] == [16, 4, 2, 1]


@pytest.mark.usefixtures("one_at_a_time")
def test_senders_take_turns_however_much_each_has_queued():
    async def served():
        lesson = Lesson()
        await lesson.serve([lesson.send(Lane.POST, name) for name in "AAAABBC"])
        return "".join(name for _, name in lesson.served)

    assert asyncio.run(served()) == "ABCABAA"


@pytest.mark.usefixtures("one_at_a_time")
def test_only_the_heavy_work_of_whoever_sent_most_is_turned_away(monkeypatch):
    async def results():
        lesson = Lesson()
        jobs = [lesson.send(lane, "Flood") for lane in (Lane.HEAVY, Lane.POST) for _ in range(10)]
        return (await lesson.serve([*jobs, lesson.send(Lane.HEAVY, "Ann")]))[:21]

    monkeypatch.setattr(scheduler, "MAX_HEAVY_WAITING", 4)
    refused = [isinstance(each, Busy) for each in asyncio.run(results())]
    assert refused == [False] * 3 + [True] * 7 + [False] * 10 + [False]


@pytest.mark.usefixtures("one_at_a_time")
def test_work_that_is_abandoned_in_the_queue_never_runs():
    async def served():
        lesson = Lesson()
        dropped = [lesson.send(Lane.HEAVY, "Gone") for _ in range(90)]
        await asyncio.sleep(0)
        for each in dropped:
            each.cancel()
        await lesson.serve([*dropped, lesson.send(Lane.HEAVY, "Ann")])
        return lesson.served

    assert asyncio.run(served()) == [(Lane.HEAVY, "Ann")]


@pytest.mark.parametrize("stuck", Lane)
def test_requests_of_one_lane_that_are_stuck_hold_up_no_other_lane(stuck):
    async def served():
        lesson = Lesson()
        held = [lesson.send(stuck, str(n), partial(lesson.all_queued.wait, 60)) for n in range(12)]
        others = asyncio.gather(*(lesson.send(lane, "Ann") for lane in Lane if lane is not stuck))
        await asyncio.wait_for(others, 30)
        await lesson.serve(held)
        return {lane for lane, _ in lesson.served}

    assert asyncio.run(served()) == set(Lane) - {stuck}


@pytest.mark.usefixtures("one_at_a_time")
def test_after_costly_work_its_owner_waits_while_others_go(monkeypatch):
    def costly():
        ends = time.thread_time() + 2 * scheduler.COSTLY
        while time.thread_time() < ends:
            pass

    async def served():
        lesson = Lesson()
        await lesson.serve([lesson.send(Lane.HEAVY, "Flood", costly)])
        again = lesson.send(Lane.HEAVY, "Flood")
        await asyncio.gather(lesson.send(Lane.HEAVY, "Ann"), lesson.send(Lane.POST, "Flood"))
        again.cancel()
        return set(lesson.served)

    monkeypatch.setattr(scheduler, "REST_RATIO", 10_000)
    assert asyncio.run(served()) == {(Lane.HEAVY, "Ann"), (Lane.POST, "Flood")}


@pytest.mark.usefixtures("one_at_a_time")
def test_heavy_work_that_turns_out_cheap_needs_no_rest(monkeypatch):
    async def served():
        lesson = Lesson()
        await asyncio.wait_for(lesson.serve([lesson.send(Lane.HEAVY, "Proxy") for _ in "abc"]), 30)
        return len(lesson.served)

    monkeypatch.setattr(scheduler, "REST_RATIO", 10**9)
    monkeypatch.setattr(scheduler, "COSTLY", 1)
    assert asyncio.run(served()) == 3
