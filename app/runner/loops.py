"""Telling the page which loop a run is stuck in.

The page can't ask, since Stop ends the worker at once. So each loop has hidden calls that tell it.
"""

import ast
import sys
from collections.abc import Callable
from itertools import cycle
from time import monotonic
from traceback import walk_stack

from app.runner.halting import hidden_call

ENTER, IS_DUE, LOOK = "__recess_enter__", "__recess_is_due__", "__recess_look__"
ROUNDS_BETWEEN_LOOKS = 61  # a prime, so that nested loops all get their turn
SECONDS_BETWEEN_REPORTS = 0.25


def add_watches(tree: ast.Module) -> None:
    """Note the start of each loop, and look at the clock in some of its rounds."""
    for node in list(ast.walk(tree)):
        for part in ("body", "orelse", "finalbody"):
            if isinstance(block := getattr(node, part, None), list):
                block[:] = [each for statement in block for each in watched(statement)]


def watched(statement: ast.stmt) -> list[ast.stmt]:
    if not isinstance(statement, ast.For | ast.While):
        return [statement]
    due, look = (hidden_call(name, statement.body[0]) for name in (IS_DUE, LOOK))
    due.value = ast.copy_location(ast.BoolOp(ast.And(), [due.value, look.value]), due)
    statement.body.insert(0, due)
    return [hidden_call(ENTER, statement, statement.lineno), statement]


class LoopWatch:
    """Reports the line of the innermost loop that has gone on since its last report, or None."""

    def __init__(self, tree: ast.Module, file_name: str, report: Callable[[int | None], None]):
        loops = (node for node in ast.walk(tree) if isinstance(node, ast.For | ast.While))
        self.spans = sorted(((each.lineno, each.end_lineno or 0) for each in loops), reverse=True)
        self.file_name, self.report = file_name, report
        self.entered: set[int] = set()
        self.looked_at = monotonic()
        self.line: int | None = None

    @property
    def hidden_names(self) -> dict[str, object]:
        """What the hidden calls call. The frequent ones run no Python code, so they are quick."""
        rounds = cycle([True, *[False] * (ROUNDS_BETWEEN_LOOKS - 1)])
        return {ENTER: self.entered.add, IS_DUE: rounds.__next__, LOOK: self.look}

    def look(self) -> None:
        if monotonic() - self.looked_at < SECONDS_BETWEEN_REPORTS:
            return
        frames = walk_stack(sys._getframe())
        lines = (line for frame, line in frames if frame.f_code.co_filename == self.file_name)
        around = [first for line in lines for first, last in self.spans if first <= line <= last]
        lasting = (first for first in around if first not in self.entered)
        if (line := next(lasting, around[-1] if around else None)) != self.line:
            self.line = line
            self.report(line)
        self.entered.clear()
        self.looked_at = monotonic()
