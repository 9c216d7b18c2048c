"""Loading a file for its functions, in spite of what a beginner leaves at its top level."""

import ast
import builtins
from collections.abc import Callable, Collection
from functools import partial
from types import ModuleType
from typing import Any

from app.runner.console import Keyboard, Screen
from app.runner.protocol import Request
from app.runner.session import Session
from app.runner.source import TESTS, Source

MODULE_NAME = "__student__"  # so that what is under `if __name__ == "__main__"` doesn't run
DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


def names_under_test(request: Request) -> set[str]:
    """Collect the functions that the runner will call by itself."""
    aliases = (alias for each in request.aliases.values() for alias in each)
    return {TESTS, request.program or TESTS, *(call[0] for call in request.calls), *aliases}


def names_reached(statement: ast.stmt, source: Source) -> set[str]:
    """Collect the names in a statement, and in the functions that it leads to."""
    names: set[str] = set()
    unread = [statement]
    while unread:
        found = {node.id for node in ast.walk(unread.pop()) if isinstance(node, ast.Name)}
        unread += [source.functions[name] for name in (found - names) & source.functions.keys()]
        names |= found
    return names


def is_trial(statement: ast.stmt, source: Source, under_test: Collection[str]) -> bool:
    """Whether a statement only tries out a function, as `print(f(3))` does."""
    match statement:
        case ast.Assert():
            return True
        case ast.Expr(ast.Call(ast.Name("print"))):
            return not names_reached(statement, source).isdisjoint(under_test)
        case ast.Expr(ast.Call(ast.Name(name))):
            return name in under_test
    return False


def is_excused(
    statement: ast.stmt, error: BaseException, source: Source, excuses: set[str]
) -> bool:
    """Whether a statement failed as a test, or in using one of the names that excuse it."""
    if isinstance(error, NameError) and error.name in excuses:
        return True
    if isinstance(statement, DEFINITIONS):
        return False
    return isinstance(error, AssertionError) or bool(names_reached(statement, source) & excuses)


def load(session: Session, under_test: Collection[str]) -> BaseException | None:
    """Run the top-level statements one at a time, unseen. Return the error that stops the file.

    A statement is skipped if it asks for input, exits, floods, or fails in trying out a function
    under test, whose faults show in its own calls. So is one that fails for want of a skipped one.
    """
    source, namespace = session.source, session.namespace
    excuses = set(under_test)
    for statement, code in source.statements:
        if not is_trial(statement, source, under_test):  # never run, since it may never return
            screen = Screen(session.brake)
            no_answers = Keyboard(screen, lambda: None)
            outcome = session.attempt(partial(exec, code, namespace), screen, no_answers)
            if outcome.has_returned:
                continue
            error = outcome.crash
            if error is not None and not is_excused(statement, error, source, excuses):
                return error
        excuses |= {
            name
            for name in names_reached(statement, source)
            if not hasattr(builtins, name) and not isinstance(namespace.get(name), ModuleType)
        }
    return None


def find_function(session: Session, request: Request, name: str) -> Callable[..., Any] | None:
    """Find a function by its name or an alias. One that is written wins over an empty one."""
    names = [each for each in (name, *request.aliases.get(name, ())) if each in session.namespace]
    chosen = next(filter(session.source.is_written, names), names[0] if names else None)
    return session.namespace[chosen] if chosen else None


def missing_function(name: str) -> NameError:
    return NameError(f"there is no function called {name}. Keep the starter's name")
