"""The worker's way in: one request as JSON, answered by messages as JSON."""

from collections.abc import Callable
from json import dumps, loads

from app.engine.messages import as_data
from app.runner.check import check
from app.runner.errors import describe
from app.runner.protocol import PageJob, Record
from app.runner.run import run
from app.runner.trace import trace

JOBS = {"run": run, "check": check, "trace": trace}


def handle(request: str, send: Callable[[str], None]) -> None:
    """Do one request. The last message sent is {"done": ...}, whatever the student's code does."""

    def send_message(message: Record) -> None:
        # Only a lone surrogate can't be encoded, and its backslash form is valid JSON.
        text = dumps(message, ensure_ascii=False, default=as_data)
        send(text.encode(errors="backslashreplace").decode())

    given = {name: value for name, value in loads(request).items() if value is not None}
    job = PageJob(send_message, **given)
    try:
        job.file.code  # noqa: B018 (compiles the file, so that no job meets a syntax error)
        done = JOBS[job.do](job)
    except Exception as error:  # a syntax error, or code that broke what the runner relies on
        done = {"state": "error", "error": describe(error, job.file)}
    send_message({"done": done})
