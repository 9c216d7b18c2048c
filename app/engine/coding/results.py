"""What a call came to, and the fair ways in which two results can say the same thing."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from math import isclose
from typing import Any, NamedTuple

from app.engine.coding.parsing import literal
from app.engine.errors import BadInput
from app.engine.formatting import clipped
from app.engine.messages import Text, _, joined

TOLERANCE = 1e-9
MAX_SHOWN = 400
NUMBER = re.compile(r"(?<![\w.])-?\d{1,18}(?:\.\d{1,20})?(?:e-\d\d)?")
LEAD_IN = re.compile(r":|\b(?:are|is)\b")
# What Python raises by itself. Any other error is one that the student chose to raise.
CRASHES = re.compile(
    "(Attribute|EOF|Index|Key|Name|NotImplemented|Recursion|Type|UnboundLocal|ZeroDivision)Error"
)
# What the square root of a negative number leads to, with math.sqrt or with ** 0.5.
NEGATIVE_ROOT = re.compile(
    "ValueError: (math domain error|expected a nonnegative input)|TypeError: .*complex"
)
NUMPY_NUMBER = re.compile(r"\bnp\.\w{1,12}\(([^()]{1,40})\)")
STATED = re.compile(rf"(?im)^ *({NUMBER.pattern}) (?:divides|is an? (?:factor|divisor|root))\b")


class CallResult(NamedTuple):
    value: Any = None
    printed: str = ""
    error: str = ""
    """Such as "ValueError: not square"."""
    reason: Text = ""
    """The error's message, if it is one of Recess's own. `error` then has only its class."""

    @property
    def raw_answer(self) -> Any:
        """What was returned, or else what was printed."""
        return self.printed if self.value is None and self.printed.strip() else self.value

    @property
    def answer(self) -> Any:
        """The raw answer, with text read as the value that it shows."""
        return from_text(given) if isinstance(given := self.raw_answer, str) else given

    @property
    def is_refusal(self) -> bool:
        """An error on purpose, or a message in place of a result."""
        if self.error:
            return not CRASHES.match(self.error)
        message = self.value if isinstance(self.value, str) else self.printed
        has_result = isinstance(self.value, list) and self.value
        return not has_result and bool(re.search("[A-Za-z]{2}", message))

    @property
    def kind_of_error(self) -> str:
        """The error's class, or else "negative root", which can come as either of two."""
        return "negative root" if NEGATIVE_ROOT.match(self.error) else self.error.partition(":")[0]

    @property
    def is_raised_on_purpose(self) -> bool:
        """Whether the error is likely to come from a `raise` or an `exit` of the student's own."""
        return self.kind_of_error in {"ValueError", "Exception", "SystemExit"}

    @property
    def described(self) -> Text:
        """What the call does, as in "returns 2"."""
        if self.error:
            return _("raises {error}", error=joined([clipped(self.error, 200), self.reason], ": "))
        value = clipped(repr(self.value), MAX_SHOWN)
        if not self.printed:
            return _("returns {value}", value=value)
        printed = repr(clipped(self.printed.strip(), 200))
        return _("returns {value}, and prints {printed}", value=value, printed=printed)


def attempt(version: Callable[..., Any], arguments: Sequence[Any]) -> CallResult:
    """Call one of Recess's own versions of a function. One that prints returns a `CallResult`."""
    try:
        value = version(*arguments)
    except BadInput as refusal:
        return CallResult(error="ValueError", reason=refusal.message)
    except ValueError as error:
        return CallResult(error=f"ValueError: {error}")
    except (ArithmeticError, LookupError) as error:
        return CallResult(error=f"{type(error).__name__}: {error}")
    return value if isinstance(value, CallResult) else CallResult(value)


@lru_cache(64)  # a wrong answer is read again for each fault and each piece of advice
def from_text(text: str) -> Any:
    """The value that some text shows, or else the text.

    >>> from_text("2"), from_text("[1]\\n[2]\\n"), from_text("Roots: [1, 2]!"), from_text("a tie")
    (2, [[1], [2]], [1, 2], 'a tie')
    """
    text = NUMPY_NUMBER.sub(r"\1", text)
    lines, bracketed = text.strip().splitlines(), text[text.find("[") : text.rfind("]") + 1]
    for attempted in (text, f"[{','.join(lines)}]" if lines[1:] else "", bracketed):
        if re.match(r"\s*[-\d\[({'TFN]", attempted):  # most words needn't be parsed to know
            with suppress(BadInput):
                return literal(attempted)
    return text.strip()


def same(one: Any, other: Any) -> bool:
    """Whether two values are equal, allowing for a float's error. False is not 0.

    >>> same([2, 0.1 + 0.2], [2.0, 0.3]), same(False, 0)
    (True, False)
    """
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(same, one, other))
    if is_number(one) and is_number(other) and float in {type(one), type(other)}:
        return isclose(one, other, rel_tol=0, abs_tol=TOLERANCE * max(1, abs(one) / 1e6))
    return isinstance(one, bool) == isinstance(other, bool) and bool(one == other)


def is_number(value: Any) -> bool:
    return type(value) in {int, float}


# Each reader below takes an answer to the form in which it is compared. What it can't make sense
# of it gives back as it is, and that is then equal to no right answer.


def one_number(answer: Any) -> Any:
    """Read the last number in a text.

    >>> one_number("From a1 it takes 2 moves")
    2.0
    """
    found = NUMBER.findall(answer) if isinstance(answer, str) else []
    return float(found[-1]) if found else answer


def numbers(answer: Any) -> Any:
    """Read the numbers in a text, after any lead-in such as "Factors of 4:".

    >>> numbers("Factors of 4: 1 2 4"), numbers(3)
    ([1.0, 2.0, 4.0], [3])
    """
    if isinstance(answer, str):
        said = (LEAD_IN.split(line)[-1] for line in answer.splitlines())
        return list(map(float, NUMBER.findall(" ".join(said))))
    return [answer] if is_number(answer) else answer


def stated_numbers(answer: Any) -> Any:
    """Read the numbers that sentences state to be factors or roots.

    >>> stated_numbers("2 is a factor of 6\\n4 is not a factor of 6\\n3 divides 6")
    [2.0, 3.0]
    """
    found = STATED.findall(answer) if isinstance(answer, str) else []
    return list(map(float, found)) or answer


def any_order(answer: Any) -> Any:
    if not isinstance(answer, list):
        return answer
    return sorted(answer, key=lambda each: (0, each, "") if is_number(each) else (1, 0, repr(each)))


def as_lists(answer: Any) -> Any:
    """Read lists that were printed one on each line, where a single one looks like a flat list."""
    flat = isinstance(answer, list) and answer and not any(isinstance(n, list) for n in answer)
    return [answer] if flat else [] if answer is None else answer


def groups(answer: Any) -> Any:
    """Read lists in any order, each of them in any order."""
    found = as_lists(answer)
    return any_order(list(map(any_order, found))) if isinstance(found, list) else found


def one_of(**patterns: str) -> Callable[[Any], Any]:
    """Make a reader that gives the name of the pattern found in a text, if just one is."""

    def read(answer: Any) -> Any:
        text = answer.lower() if isinstance(answer, str) else ""
        found = [name for name, each in patterns.items() if re.search(f"(?<!not ){each}", text)]
        return found[0] if len(found) == 1 else answer

    return read
