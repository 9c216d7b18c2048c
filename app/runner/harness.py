"""What the starter file's harness gives a student: `prints`, `raises` and plain values.

These must behave as those in app/engine/coding/starter.py do. A test compares the two.
"""

from collections.abc import Callable, Collection
from contextlib import redirect_stdout
from json import dumps, loads
from typing import Any

from app.runner.console import Brake, Console


def as_plain_value(value: object) -> Any:
    """Convert a value to lists, numbers and text. A set becomes a list."""

    def convert(other: Any) -> object:
        from decimal import Decimal  # slow to load in Pyodide, and seldom needed
        from fractions import Fraction

        if hasattr(other, "tolist"):
            return other.tolist() if getattr(other, "ndim", 1) < 2 else str(other)
        if isinstance(other, Decimal | Fraction):
            return float(other)
        return [*other] if isinstance(other, Collection) else str(other)

    return loads(dumps(value, default=convert, skipkeys=True), parse_constant=str)


def helpers_for_tests(brake: Brake) -> dict[str, Callable[..., object]]:
    """Make `prints` and `raises`, by name."""

    def attempt(function: Any, *arguments: object) -> tuple[object, str, BaseException | None]:
        screen = Console(brake)
        with redirect_stdout(screen):
            try:
                return function(*arguments), screen.text.strip(), None
            except (Exception, SystemExit) as error:
                return None, screen.text.strip(), error

    def prints(function: Any, *arguments: object) -> str:
        """Return what the call prints."""
        return attempt(function, *arguments)[1]

    def raises(function: Any, *arguments: object) -> bool:
        """Return whether the call raises ValueError, or gives only a message."""
        value, printed, error = attempt(function, *arguments)
        if error is not None:
            on_purpose = (ValueError, AssertionError, SystemExit)
            return isinstance(error, on_purpose) or type(error) is Exception
        message = value if isinstance(value, str) else "" if as_plain_value(value) else printed
        return any(letter.isalpha() for letter in message)

    return {"prints": prints, "raises": raises}
