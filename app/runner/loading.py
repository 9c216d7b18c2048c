"""Loading a file for its functions, in spite of what a beginner leaves at its top level."""

import ast
import builtins
from collections.abc import Collection, Sequence
from copy import deepcopy
from functools import partial
from types import ModuleType
from typing import Any

from app.runner.console import Console
from app.runner.session import Exit, Session
from app.runner.source import TESTS, StudentFile

MODULE_NAME = "__student__"  # so that what is under `if __name__ == "__main__"` doesn't run
DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


def names_reached(statement: ast.stmt, file: StudentFile) -> set[str]:
    """Collect the names in a statement, and in the functions that it leads to."""
    names: set[str] = set()
    unread = [statement]
    while unread:
        found = {node.id for node in ast.walk(unread.pop()) if isinstance(node, ast.Name)}
        unread += [file.functions[name] for name in (found - names) & file.functions.keys()]
        names |= found
    return names


def is_trial(statement: ast.stmt, file: StudentFile, under_test: Collection[str]) -> bool:
    """Whether a statement only tries out a function, as `print(f(3))` does."""
    match statement:
        case ast.Assert():
            return True
        case ast.Expr(ast.Call(ast.Name("print"))):
            return not names_reached(statement, file).isdisjoint(under_test)
        case ast.Expr(ast.Call(ast.Name(name))):
            return name in under_test
    return False


def is_excused(
    statement: ast.stmt, error: BaseException, file: StudentFile, names: set[str]
) -> bool:
    """Whether a statement failed as a test, or in using one of the names that excuse it."""
    if isinstance(error, NameError) and error.name in names:
        return True
    if isinstance(statement, DEFINITIONS):
        return False
    return isinstance(error, AssertionError) or bool(names_reached(statement, file) & names)


def load(session: Session) -> BaseException | None:
    """Run the top-level statements one at a time, unseen. Return the error that stops the file.

    A statement is skipped if it asks for input, exits, floods, or fails in trying out a function
    under test, whose faults show in its own calls. So is one that fails for want of a skipped one.
    """
    job, file, namespace = session.job, session.file, session.namespace
    aliases = (alias for each in job.aliases.values() for alias in each)
    under_test = {TESTS, job.program or TESTS, *(call[0] for call in job.calls), *aliases}
    excuses = set(under_test)
    for statement, code in file.statements:
        if not is_trial(statement, file, under_test):  # never run, since it may never return
            no_answers = Console(session.brake, lambda: None)
            ended = session.attempt(partial(exec, code, namespace), no_answers)
            if ended.has_returned:
                continue
            if ended.crash is not None and not is_excused(statement, ended.crash, file, excuses):
                return ended.crash
        excuses |= {
            name
            for name in names_reached(statement, file)
            if not hasattr(builtins, name) and not isinstance(namespace.get(name), ModuleType)
        }
    return None


def find_function(session: Session, name: str) -> Any:
    """Find a function by its name or an alias. One that is written wins over an empty one."""
    names = [n for n in (name, *session.job.aliases.get(name, ())) if n in session.namespace]
    chosen = next(filter(session.file.is_written, names), names[0] if names else "")
    return session.namespace.get(chosen)


def missing_function(name: str) -> NameError:
    return NameError(f"name {name!r} is not defined", name=name)


def make_call(session: Session, call: Sequence[Any], screen: Console) -> Exit:
    """Call one of the student's functions, given its name and then its arguments."""
    name, *arguments = deepcopy(call)
    if (function := find_function(session, name)) is None:
        return Exit(raised=missing_function(name))
    return session.attempt(lambda: function(*arguments), screen)
