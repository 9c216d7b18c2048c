"""Looking through a student's source."""

import ast
from typing import TypeVar

from app.engine.coding.parsing import parse

Node = TypeVar("Node", bound=ast.AST)


class ParsedSource:
    """A student's syntax tree, with the functions that it defines and the names that it imports."""

    def __init__(self, text: str) -> None:
        self.nodes = list(ast.walk(parse(text)))
        self.functions = {node.name: node for node in self.every(ast.FunctionDef)}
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

    def every(self, kind: type[Node]) -> list[Node]:
        return [node for node in self.nodes if isinstance(node, kind)]

    def meanings(self, node: ast.AST) -> set[str]:
        """Find the full names that a node may stand for, however they were imported.

        >>> source = ParsedSource("import math as m; from random import *; m.sqrt; seed")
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
        return [call for call in self.every(ast.Call) if name in self.meanings(call.func)]
