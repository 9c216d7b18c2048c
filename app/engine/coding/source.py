"""Looking through a student's source."""

import ast
from collections.abc import Iterator

from app.engine.coding.parsing import parse, pasted
from app.engine.coding.task import Task
from app.engine.errors import BadInput

DICTIONARIES = {"dict", "collections.Counter", "collections.defaultdict", "collections.OrderedDict"}


class Source:
    def __init__(self, text: str) -> None:
        self.nodes = list(ast.walk(parse(text)))
        self.modules: set[str] = set()
        self.imported: dict[str, str] = {}
        """What each imported name stands for."""
        self.starred: set[str] = set()
        for node in self.nodes:
            if isinstance(node, ast.Import):
                self.modules |= {each.name for each in node.names}
                self.imported |= {each.asname or each.name: each.name for each in node.names}
            elif isinstance(node, ast.ImportFrom) and node.module:
                self.modules.add(node.module)
                for each in node.names:
                    self.imported[each.asname or each.name] = f"{node.module}.{each.name}"
                    self.starred |= {node.module} if each.name == "*" else set()
        self.functions = {n.name: n for n in self.nodes if isinstance(n, ast.FunctionDef)}

    def meanings(self, node: ast.AST) -> set[str]:
        """Find the full names that a node may stand for, however they were imported.

        >>> source = Source("import math as m; from random import *; m.sqrt; seed")
        >>> sorted(name for node in source.nodes for name in source.meanings(node))
        ['math', 'math.sqrt', 'random.m', 'random.seed', 'seed']
        """
        match node:
            case ast.Name(name) if name not in self.functions:
                return {self.imported.get(name, name), *(f"{m}.{name}" for m in self.starred)}
            case ast.Attribute(ast.Name(owner), name):
                return {f"{self.imported.get(owner, owner)}.{name}"}
        return set()

    def calls(self, name: str) -> list[ast.Call]:
        return [n for n in self.nodes if isinstance(n, ast.Call) and name in self.meanings(n.func)]


def forbidden(task: Task, source: Source) -> Iterator[tuple[str, int]]:
    for node in source.nodes:
        if isinstance(node, ast.expr):
            meanings = source.meanings(node)
            for name in meanings.intersection(task.shortcuts or ()):
                yield f"{name}, which does the job for you", node.lineno
            is_dictionary = isinstance(node, ast.Dict | ast.DictComp) or meanings & DICTIONARIES
            if task.no_dictionaries and is_dictionary:
                yield "a dictionary, which the worksheet does not allow", node.lineno


def notes_on(task: Task, typed: str) -> list[str]:
    source = Source(pasted(typed))
    missing = [f.name for f in task.functions if not {f.name, *f.aliases} & source.functions.keys()]
    if len(missing) == len(task.functions):
        raise BadInput(f"There is no “def {missing[0]}” in that. Send the file with your code.")
    first_lines = dict(sorted(forbidden(task, source), key=lambda found: -found[1]))
    return [
        *(f"{name} is not in this file." for name in missing),
        *(f"Line {line} uses {what}." for what, line in reversed(first_lines.items())),
    ]
