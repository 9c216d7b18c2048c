"""Finding what a student's tests assert, through their variables, loops and helper functions.

Nothing is run. A variable is replaced by what it was given, and a loop is written out.
"""

import ast
from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from app.engine.coding.parsing import Unusable
from app.engine.coding.working_out import Calculator, unpacked
from app.engine.messages import Text, _

TESTS = "my_tests"
MAX_ROUNDS = 200  # of one loop
MAX_NODES = 60  # in a variable that can't be worked out, such as one that holds a call
MAX_DEPTH = 3  # of helpers that call helpers
CANT_FOLLOW = _("Recess can't follow the code around it without running that. Put it by itself.")
ALWAYS_PASSES = _(
    "With parentheses around both the test and its message, an assert never fails. Take those "
    "parentheses away."
)
TOO_MANY_ROUNDS = _("Its loop can have up to {most} rounds.", most=MAX_ROUNDS)

Variables = dict[str, ast.expr]


class Assertion(NamedTuple):
    line: int
    test: ast.expr
    """With no variables left in it, except those that are not known."""
    is_asserted: bool = True
    """False for a comparison that is only printed, or that an `if` looks at."""


class LeftOut(NamedTuple):
    line: int
    why: Text


Found = Iterator[Assertion | LeftOut]


def call_of(name: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(name), list(arguments), [])


def is_failure(statement: ast.stmt) -> bool:
    match statement:
        case ast.Assert(ast.Constant(False)) | ast.Raise():
            return True
    return False


def list_in(variable: ast.expr | None) -> object:
    """Return the list or dictionary that a variable is known to hold, or else None."""
    held = variable.value if isinstance(variable, ast.Constant) else None
    return held if isinstance(held, list | dict) else None


class Unroller:
    """Reads statements in order. `under_test` has the names of the task's functions."""

    def __init__(self, calculator: Calculator, under_test: Collection[str]) -> None:
        self.calculator = calculator
        self.under_test = under_test
        self.helpers: dict[str, ast.FunctionDef] = {}
        self.called: set[str] = set()
        self.scopes: list[Variables] = [{}]
        """The top level's variables, and then those of each helper that is being read."""

    def module(self, body: Sequence[ast.stmt]) -> Found:
        """Read the top level, and then each function of tests that nothing has called."""
        [variables] = self.scopes
        yield from self.block(body, variables)
        while due := [name for name in self.helpers.keys() - self.called if "test" in name.lower()]:
            name = min(due, key=lambda each: (each != TESTS, self.helpers[each].lineno))
            yield from self.helper(name, call_of(name), variables)

    def block(self, body: Sequence[ast.stmt], variables: Variables) -> Found:
        for statement in body:
            self.calculator.spend(1)
            try:
                yield from self.statement(statement, variables)
            except Unusable as refusal:
                yield from self.skip(statement, variables, refusal.message)

    def statement(self, statement: ast.stmt, variables: Variables) -> Found:
        match statement:
            case ast.Assert(ast.Tuple([_, _])):
                raise Unusable(ALWAYS_PASSES)
            case ast.Assign(_, ast.Call(ast.Attribute(_, "pop"))):
                raise Unusable(CANT_FOLLOW)
            case ast.Assert(test):
                yield Assertion(statement.lineno, self.filled_in(test, variables))
            case ast.FunctionDef(name) if name not in {*self.under_test, "prints", "raises"}:
                self.helpers[name] = statement
            case ast.Assign(targets, value):
                value = self.filled_in(value, variables)
                for target in targets:
                    self.assign(target, value, variables)
            case ast.AnnAssign(target, _, ast.expr() as value):
                self.assign(target, self.filled_in(value, variables), variables)
            case ast.AugAssign(ast.Name(name) as target, sign, value):
                changed = self.filled_in(ast.BinOp(ast.Name(name), sign, value), variables)
                self.replace(variables.get(name), None)  # a list would change, and a tuple not
                self.assign(target, changed, variables)
            case ast.Expr(ast.Call(ast.Attribute(ast.Name() as target, "sort"), [], named)):
                self.change(target, ast.Call(ast.Name("sorted"), [target], named), variables)
            case ast.Expr(ast.Call(ast.Attribute(ast.Name() as target, "append"), [item])):
                self.change(target, ast.BinOp(target, ast.Add(), ast.List([item])), variables)
            case ast.Expr(ast.Call(ast.Name(name)) as call) if name in self.helpers:
                yield from self.helper(name, call, variables)
            case ast.Expr(ast.Call(ast.Name("print"), shown)):
                for each in shown:
                    yield from self.comparison(each, variables)
            case ast.Expr(ast.Compare() as test) | ast.Return(ast.Compare() as test):
                yield from self.comparison(test, variables)
            case ast.For():
                yield from self.loop(statement, variables)
            case ast.If():
                yield from self.choice(statement, variables)
            case ast.Try([first, *rest], _, after) if any(map(is_failure, [*rest, *after])):
                yield from self.refusal(first, variables)  # it fails unless that raises an error
            case ast.Try(body, _, after):
                yield from self.block([*body, *after], variables)
            case ast.With([ast.withitem(ast.Call(ast.Attribute(_, "raises")))], [only]):
                yield from self.refusal(only, variables)
            case _:
                raise Unusable(CANT_FOLLOW)

    def skip(self, statement: ast.stmt, variables: Variables, why: Text) -> Found:
        """Forget each variable that a statement may change, and leave out its asserts."""
        if isinstance(statement, ast.FunctionDef):
            return
        for node in ast.walk(statement):
            self.calculator.spend(1)
            match node:
                case ast.Name(name, ast.Store()):
                    variables.pop(name, None)
                case (
                    ast.Subscript(owner, _, ast.Store() | ast.Del())
                    | ast.Expr(ast.Call(ast.Attribute(owner)))
                    | ast.Call(ast.Attribute(owner, "pop"))
                ):
                    while isinstance(owner, ast.Subscript):
                        owner = owner.value
                    self.replace(variables.pop(getattr(owner, "id", ""), None), None)
                case ast.Assert() if not is_failure(node):
                    yield LeftOut(node.lineno, why)

    def filled_in(self, node: Any, variables: Variables) -> Any:
        """Copy an expression, with each known variable replaced by what it holds."""
        match node:
            case ast.Name(name):
                return variables.get(name, node)
            case list():
                return [self.filled_in(each, variables) for each in node]
            case ast.ListComp(_, loops) | ast.GeneratorExp(_, loops):
                own = {getattr(each, "id", "") for loop in loops for each in ast.walk(loop.target)}
                self.calculator.spend(len(variables) // 10)
                variables = {name: each for name, each in variables.items() if name not in own}
        if not isinstance(node, ast.AST) or isinstance(node, ast.Constant) or not node._fields:
            return node
        self.calculator.spend(1)
        fields = ast.iter_fields(node)
        return type(node)(**{name: self.filled_in(each, variables) for name, each in fields})

    def folded(self, node: ast.expr) -> ast.expr:
        """Work an expression out, unless it depends on a call or on something unknown."""
        try:
            return ast.Constant(self.calculator.value(node))
        except Unusable:
            return node

    def assign(self, target: ast.expr, value: ast.expr, variables: Variables) -> None:
        match target, self.folded(value):
            case _, ast.Constant(plain):
                variables.update((name, ast.Constant(v)) for name, v in unpacked(target, plain))
            case ast.Name(name), _ if not list(islice(ast.walk(value), MAX_NODES, MAX_NODES + 1)):
                variables[name] = value
            case ast.Tuple(targets), ast.Tuple(values) | ast.List(values):
                for each, part in zip(targets, values, strict=False):
                    self.assign(each, part, variables)
            case ast.Tuple(targets), _:
                for place, each in enumerate(targets):
                    self.assign(each, ast.Subscript(value, ast.Constant(place)), variables)
            case _:
                raise Unusable(CANT_FOLLOW)

    def change(self, target: ast.Name, value: ast.expr, variables: Variables) -> None:
        """Change a list in place, and so under each of its names."""
        old = variables.get(target.id)
        self.assign(target, self.filled_in(value, variables), variables)
        self.replace(old, variables[target.id])

    def replace(self, old: ast.expr | None, new: ast.expr | None) -> None:
        """Give each name of a list its new value, if that is known, and forget what contains it."""
        if (changed := list_in(old)) is None:
            return
        for variables in self.scopes:
            self.calculator.spend(len(variables) // 10)
            for name, each in list(variables.items()):
                if new and list_in(each) is changed:
                    variables[name] = new
                elif self.contains(list_in(each), changed):
                    del variables[name]

    def contains(self, whole: object, wanted: object) -> bool:
        parts = [whole]
        for part in parts:
            if isinstance(part, list | dict):
                parts += part.values() if isinstance(part, dict) else part
        self.calculator.spend(len(parts) // 10)
        return any(part is wanted for part in parts)

    def helper(self, name: str, call: ast.Call, variables: Variables) -> Found:
        self.called.add(name)
        if len(self.scopes) > MAX_DEPTH:
            return
        function, own = self.helpers[name], dict(variables)
        self.calculator.spend(len(own) // 10)
        takes = [each.arg for each in function.args.args]
        given = dict(zip(takes[::-1], function.args.defaults[::-1], strict=False))
        given |= dict(zip(takes, call.args, strict=False))
        given |= {str(each.arg): each.value for each in call.keywords}
        for each in takes:
            own.pop(each, None)
            if each in given:
                self.assign(ast.Name(each), self.filled_in(given[each], variables), own)
        self.scopes.append(own)
        yield from self.block(function.body, own)
        self.scopes.pop()

    def loop(self, loop: ast.For, variables: Variables) -> Found:
        inside = list(ast.walk(loop))
        self.calculator.spend(len(inside))
        if any(isinstance(node, ast.Break | ast.Continue) for node in inside):
            raise Unusable(CANT_FOLLOW)
        match self.folded(self.filled_in(loop.iter, variables)):
            case ast.Constant(list() | str() | dict() as plain):
                items: Sequence[ast.expr] = list(map(ast.Constant, plain))
            case ast.List(items) | ast.Tuple(items):
                pass
            case _:
                raise Unusable(CANT_FOLLOW)
        if len(items) > MAX_ROUNDS:
            raise Unusable(TOO_MANY_ROUNDS)
        for item in items:
            self.assign(loop.target, item, variables)
            yield from self.block(loop.body, variables)

    def choice(self, choice: ast.If, variables: Variables) -> Found:
        if isinstance(test := self.folded(self.filled_in(choice.test, variables)), ast.Constant):
            yield from self.block(choice.body if test.value else choice.orelse, variables)
        else:
            yield from self.comparison(choice.test, variables)
            raise Unusable(CANT_FOLLOW)

    def comparison(self, node: ast.expr, variables: Variables) -> Found:
        """Take `f(3) == 4`, or `f(3) != 4` before a complaint, as a test with no assert."""
        match self.filled_in(node, variables):
            case ast.Compare(left, [ast.Eq() | ast.NotEq()], [right]):
                test = ast.Compare(left, [ast.Eq()], [right])
                if any(getattr(each, "id", "") in self.under_test for each in ast.walk(test)):
                    yield Assertion(node.lineno, test, is_asserted=False)

    def refusal(self, statement: ast.stmt, variables: Variables) -> Found:
        """Take a statement that is meant to raise an error as a test with `raises`."""
        call = statement.value if isinstance(statement, ast.Expr | ast.Assign) else None
        if not isinstance(call, ast.Call) or call.keywords:
            raise Unusable(CANT_FOLLOW)
        test = self.filled_in(call_of("raises", call.func, *call.args), variables)
        yield Assertion(statement.lineno, test)
