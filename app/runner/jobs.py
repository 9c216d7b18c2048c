"""The worker's way in: one request as JSON, answered by messages as JSON."""

from collections.abc import Callable
from dataclasses import fields
from json import dumps, loads

from app.runner.check import check
from app.runner.errors import describe
from app.runner.protocol import Message, Request
from app.runner.run import run
from app.runner.source import Source
from app.runner.trace import trace

JOBS = {"run": run, "check": check, "trace": trace}
NOTHING_DONE: dict[str, Message] = {
    "run": {"log": None, "tests": None},
    "check": {},
    "trace": {"output": "", "steps": []},
}


def handle(request: str, send: Callable[[str], None]) -> None:
    """Do one request. The last message sent is {"done": ...}, whatever the student's code does."""

    def send_message(message: Message) -> None:
        # Only a lone surrogate can't be encoded, and its backslash form is valid JSON.
        send(dumps(message, ensure_ascii=False).encode(errors="backslashreplace").decode())

    given = loads(request)
    known = (each.name for each in fields(Request))
    asked = Request(**{name: given[name] for name in known if given.get(name) is not None})
    job = JOBS[asked.do]
    source = Source(asked.source, asked.file_name, asked.program, watches_loops=job is run)
    try:
        source.code  # noqa: B018 (compiles the file, so that no job meets a syntax error)
        done = job(asked, source, send_message)
    except Exception as error:  # a syntax error, or code that broke what the runner relies on
        done = {"state": "error", "error": describe(error, source), **NOTHING_DONE[asked.do]}
    send_message({"done": done})
