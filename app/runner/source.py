"""A student's file: its lines, its syntax tree and its compiled code."""

import __future__

import ast
import re
import warnings
from functools import cached_property
from types import CodeType

from app.runner.hidden_calls import NOTE_CALL, add_hidden_calls, hidden_call, watch_values

TESTS = "my_tests"
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def is_placeholder(statement: ast.stmt) -> bool:
    """Whether a statement is a docstring, `...`, `pass` or `raise NotImplementedError`."""
    match statement:
        case ast.Pass() | ast.Expr(ast.Constant()):
            return True
        case ast.Raise(ast.Name(name) | ast.Call(ast.Name(name))):
            return name == "NotImplementedError"
    return False


class StudentFile:
    """A file that is parsed on first use, so that one with a syntax error still has lines."""

    def __init__(self, text: str, name: str, program: str | None, watches_loops: bool) -> None:
        self.lines = re.split(r"\r\n?|\n", text.removeprefix("\ufeff"))
        self.name = name
        self.program = program
        self.watches_loops = watches_loops

    def line(self, number: int | None) -> str:
        return self.lines[number - 1] if number and 0 < number <= len(self.lines) else ""

    @cached_property
    def tree(self) -> ast.Module:
        """The syntax tree, with the runner's hidden calls added."""
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse("\n".join(self.lines), self.name)
        add_hidden_calls(tree, self.watches_loops)
        for node in tree.body:
            if isinstance(node, ast.FunctionDef) and node.name == TESTS:
                watch_values(node)
            if isinstance(node, ast.FunctionDef) and node.name in {TESTS, self.program}:
                first = 0 if ast.get_docstring(node) is None else 1
                if not all(map(is_placeholder, node.body)):
                    node.body.insert(first, hidden_call(NOTE_CALL, node.body[first], node.name))
        return tree

    @cached_property
    def functions(self) -> dict[str, ast.FunctionDef]:
        """The last top-level definition of each name."""
        return {node.name: node for node in self.tree.body if isinstance(node, ast.FunctionDef)}

    @cached_property
    def comprehensions(self) -> dict[int, int]:
        """For each line that has part of a comprehension, the line on which that starts."""
        return {
            line: node.lineno
            for node in reversed(list(ast.walk(self.tree)))  # so that the outermost wins
            if isinstance(node, COMPREHENSIONS)
            for line in range(node.lineno, (node.end_lineno or node.lineno) + 1)
        }

    @cached_property
    def code(self) -> CodeType:
        return self._compile(self.tree, 0)

    @cached_property
    def statements(self) -> list[tuple[ast.stmt, CodeType]]:
        """Each top-level statement, compiled by itself."""
        flags = self.code.co_flags & __future__.annotations.compiler_flag
        return [(node, self._compile(ast.Module([node], []), flags)) for node in self.tree.body]

    def _compile(self, tree: ast.Module, flags: int) -> CodeType:
        with warnings.catch_warnings(action="ignore"):
            code: CodeType = compile(tree, self.name, "exec", flags, dont_inherit=True, optimize=0)
        return code

    def is_written(self, name: str) -> bool:
        """Whether a function is defined, and is more than the starter's empty one."""
        return name in self.functions and not all(map(is_placeholder, self.functions[name].body))
