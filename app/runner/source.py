"""A student's file: its lines, its syntax tree and its compiled code."""

import __future__

import ast
import re
import warnings
from functools import cached_property
from types import CodeType

from app.runner.halting import add_checks, hidden_call
from app.runner.hashing import decorate_classes
from app.runner.loops import add_watches

TESTS = "my_tests"
NOTE_CALL = "__recess_called__"  # the built-in name by which a watched function says that it ran
NOTE_VALUE = "__recess_compared__"  # and that through which a test passes what a call gave
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def is_placeholder(statement: ast.stmt) -> bool:
    """Whether a statement is a docstring, `...`, `pass` or `raise NotImplementedError`."""
    match statement:
        case ast.Pass() | ast.Expr(ast.Constant()):
            return True
        case ast.Raise(ast.Name(name) | ast.Call(ast.Name(name))):
            return name == "NotImplementedError"
    return False


def watch_values(tests: ast.FunctionDef) -> None:
    """Have each test like `assert f(3) == 4` note what its call gives, to show if it fails."""
    for node in ast.walk(tests):
        match node:
            case ast.Assert(ast.Compare(ast.Call() | ast.Name() as call, [_], [other]) as test):
                if isinstance(call, ast.Name) and isinstance(other, ast.Call | ast.Name):
                    continue  # either side could be the expected value
                noting = ast.Call(ast.Name(NOTE_VALUE, ast.Load()), [call], [])
                noting.args.append(ast.Constant(node.lineno))
                test.left = ast.fix_missing_locations(ast.copy_location(noting, call))


class Source:
    """Nothing is parsed until it is needed, so a file with a syntax error still has lines."""

    def __init__(
        self, text: str, file_name: str, program: str | None = None, *, watches_loops: bool = False
    ) -> None:
        self.lines = re.split(r"\r\n?|\n", text.removeprefix("\ufeff"))
        self.file_name = file_name
        self.program = program
        self.watches_loops = watches_loops

    def line(self, number: int | None) -> str:
        return self.lines[number - 1] if number and 0 < number <= len(self.lines) else ""

    @cached_property
    def tree(self) -> ast.Module:
        """The syntax tree, with the runner's hidden calls added."""
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse("\n".join(self.lines), self.file_name)
        add_checks(tree)
        decorate_classes(tree)
        if self.watches_loops:
            add_watches(tree)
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
            code: CodeType = compile(
                tree, self.file_name, "exec", flags, dont_inherit=True, optimize=0
            )
        return code

    def is_written(self, name: str) -> bool:
        """Whether a function is defined, and is more than the starter's empty one."""
        return name in self.functions and not all(map(is_placeholder, self.functions[name].body))
