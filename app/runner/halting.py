"""Stopping a student's code from inside, in a way that its own handlers can't swallow."""

import ast
from typing import Literal, NoReturn

Reason = Literal["waiting", "flooded", "cut"]
CHECK = "__recess_check__"  # the built-in name of Brake.check while a student's code runs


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


def hidden_call(name: str, beside: ast.stmt, *arguments: str | int) -> ast.Expr:
    """Make a call that shares another statement's line, so that it adds no step to a trace."""
    call = ast.Call(ast.Name(name, ast.Load()), [ast.Constant(each) for each in arguments], [])
    statement = ast.Expr(call, lineno=beside.lineno, col_offset=0)
    statement.end_lineno, statement.end_col_offset = beside.lineno, 0
    return ast.fix_missing_locations(statement)


def add_checks(tree: ast.Module) -> None:
    """Check the brake wherever code can carry on after an exception.

    That is at the top of each `except` and `finally`, and after each `with`.
    """
    for node in list(ast.walk(tree)):
        for part in ("body", "orelse", "finalbody"):
            block = getattr(node, part, None)
            if not block or not isinstance(block, list):
                continue
            is_handler = part == "finalbody" or isinstance(node, ast.ExceptHandler)
            checked: list[ast.stmt] = [hidden_call(CHECK, block[0])] if is_handler else []
            for statement in block:
                checked.append(statement)
                if isinstance(statement, ast.With | ast.AsyncWith):
                    checked.append(hidden_call(CHECK, statement))
            block[:] = checked
