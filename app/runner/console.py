"""What a student's code has for sys.stdin and sys.stdout, and the brake by which they halt it."""

import io
import re
from collections.abc import Callable
from time import monotonic
from typing import Literal, NoReturn

OnText = Callable[[str], None]
NextLine = Callable[[], str | None]
Reason = Literal["waiting", "flooded", "cut"]
MAX_OUTPUT = 100_000
SINGLE_LINES = 100
BATCH_SECONDS = 0.05
TERMINAL_CODES = re.compile(r"\x1b\[[\d;?]*[A-Za-z]")  # for colors and the cursor


class Halt(BaseException):
    """Unwinds the student's code. The brake holds the reason."""


class Brake:
    """Once pulled, it raises Halt at every check until it is released."""

    def __init__(self) -> None:
        self.reason: Reason | None = None

    def pull(self, reason: Reason) -> NoReturn:
        self.reason = self.reason or reason
        raise Halt

    def check(self) -> None:
        if self.reason:
            raise Halt

    def release(self) -> Reason | None:
        reason, self.reason = self.reason, None
        return reason


class Console(io.TextIOBase):
    """Keeps what is printed, and halts the code when that passes MAX_OUTPUT characters."""

    encoding = "utf-8"

    def __init__(
        self, brake: Brake, next_line: NextLine | None = None, on_text: OnText | None = None
    ) -> None:
        self.brake, self.on_text = brake, on_text
        self.keyboard = next_line and Keyboard(self, next_line)
        self.pieces: list[str] = []
        self.length = 0

    @property
    def text(self) -> str:
        return "".join(self.pieces)

    def writable(self) -> bool:
        return True

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        self.brake.check()
        plain = TERMINAL_CODES.sub("", text)
        if fits := plain[: max(MAX_OUTPUT - self.length, 0)]:
            self.echo(fits)
            if self.on_text:
                self.on_text(fits)
        if len(fits) < len(plain):
            self.brake.pull("flooded")
        return len(text)

    def echo(self, text: str) -> None:
        """Keep text without passing it on, as for a typed line, which the page shows itself."""
        self.pieces.append(text)
        self.length += len(text)

    def close(self) -> None:
        """Stay open, since later calls print here too."""


class Keyboard(io.TextIOBase):
    """Gets each line from `next_line`, and halts the code when that gives None.

    Python's own input() writes its prompt to sys.stdout and then calls `readline`.
    """

    encoding = "utf-8"

    def __init__(self, screen: Console, next_line: NextLine) -> None:
        self.screen = screen
        self.next_line = next_line
        self.unread = ""

    def readable(self) -> bool:
        return True

    def readline(self, size: int | None = -1, /) -> str:  # type: ignore[override]
        self.screen.brake.check()
        if not self.unread:
            line = self.next_line()
            if line is None:
                self.screen.brake.pull("waiting")
            self.unread = line + "\n"
            self.screen.echo(self.unread)
        end = len(self.unread) if size is None or size < 0 else size
        taken, self.unread = self.unread[:end], self.unread[end:]
        return taken

    def read(self, size: int | None = -1, /) -> str:
        """Read one line at most, since the page has no way to type the end of a file."""
        return self.readline(size)

    def close(self) -> None:
        """Stay open. Python's exit() closes sys.stdin, and the code may catch that exit."""


class Batches:
    """Sends the first lines singly, so that they show before a hang, and the rest in batches."""

    def __init__(self, send: OnText) -> None:
        self.send = send
        self.unsent: list[str] = []
        self.singles_left = SINGLE_LINES
        self.sent_at = monotonic()

    def add(self, text: str) -> None:
        self.unsent.append(text)
        if self.singles_left and "\n" in text:
            self.singles_left -= 1
            self.flush()
        elif monotonic() - self.sent_at >= BATCH_SECONDS:
            self.flush()

    def flush(self) -> None:
        if self.unsent:
            self.send("".join(self.unsent))
            self.unsent.clear()
            self.sent_at = monotonic()
