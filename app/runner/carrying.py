"""Finding a variable that carries over from one call of a function to the next."""

import ast
from collections.abc import Iterator

from app.runner.previews import preview
from app.runner.session import Session

SIZED = (list, dict, set, str)


def lasting_values(session: Session) -> Iterator[tuple[str, object]]:
    """Yield each global variable and default argument, as advice for if it carries over."""
    lines: dict[str, int] = {}
    for statement in session.source.tree.body:
        if isinstance(statement, ast.Assign | ast.AnnAssign):
            for node in ast.walk(statement):
                if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                    lines.setdefault(node.id, statement.lineno)
    for name, line in lines.items():
        advice = (
            f"{name} is made once, on line {line}, so each call starts with what the calls before "
            "left in it. Move that line inside your function."
        )
        yield advice, session.namespace.get(name)
    for name, definition in session.source.functions.items():
        defaults = getattr(session.namespace.get(name), "__defaults__", None) or ()
        for argument, value in zip(definition.args.args[::-1], defaults[::-1], strict=False):
            advice = (
                f"The default for {argument.arg} is made once, on line {definition.lineno}, so "
                "each call starts with what the calls before left in it. Make it inside the "
                "function."
            )
            yield advice, value


def snapshot(session: Session) -> dict[str, object]:
    """Sum up each lasting value, well enough to see whether it changes."""
    return {
        advice: (preview(value), len(value) if type(value) in SIZED else 0)  # type: ignore[arg-type]
        for advice, value in lasting_values(session)
    }


def first_change(before: dict[str, object], after: dict[str, object]) -> str:
    """Return the advice for the first value that differs between two snapshots, or ""."""
    return next((advice for advice in before if before[advice] != after.get(advice)), "")
