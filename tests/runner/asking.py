"""Sending the runner requests, as the page does."""

import json

from app.engine.messages import from_data
from app.runner.jobs import handle


def in_english(data):
    return str(from_data(data)) if data.keys() & {"english", "parts", "items"} else data


class Reply:
    """The runner's messages, with its sentences in English unless `read` leaves them as data."""

    def __init__(self, texts, read=in_english):
        self.texts = texts
        *self.messages, last = (json.loads(each, object_hook=read) for each in texts)
        self.done = last["done"]
        self.state, self.error = self.done["state"], self.done["error"]

    def all(self, kind):
        return [message[kind] for message in self.messages if kind in message]

    out = property(lambda self: "".join(self.all("out")))
    values = property(lambda self: [result["value"] for result in self.all("result")])


def ask(do, source, **more):
    texts = []
    request = {"do": do, "source": source, "file_name": "mine.py", "files": {}, "program": None}
    handle(json.dumps(request | more), texts.append)
    return Reply(texts)


def run(source, *answers, seed=1, log=None, **more):
    return ask("run", source, seed=seed, answers=answers, log=log, **more)


def check(source, *calls, aliases=None, runs=(), **more):
    return ask("check", source, calls=calls, aliases=aliases or {}, runs=runs, **more)


def converse(source, *answers, **more):
    """Type each answer when it is asked for. Return what the console shows, and the last reply."""
    reply = run(source, **more)
    shown = reply.out
    for count, answer in enumerate(answers, 1):
        assert reply.state == "waiting"
        reply = run(source, *answers[:count], log=reply.done["log"], **more)
        shown += f"{answer}\n{reply.out}"
    return shown, reply
