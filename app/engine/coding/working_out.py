"""Working out the expressions in a student's tests, such as `len([1, 2]) + 1`.

Nothing is run. Only plain values and the operations listed here are known, and all of the work is
counted against one limit. A tuple is a list, and a set is a sorted list without repeats.
"""

import ast
import math
import operator
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from app.engine.answers import MAX_DIGITS
from app.engine.coding.parsing import NotPlain, Unusable, value_of
from app.engine.coding.results import any_order, is_number, same
from app.engine.errors import BadInput
from app.engine.messages import _, any_of

MAX_WORK = 150_000  # nodes, items and characters, in all of a student's tests together
MAX_ITEMS = 2000  # in one range or repeated list
NOT_KNOWN = _(
    "Recess can't work that out without running it. Use plain values, such as {examples}.",
    examples=any_of([2, "[1, 2]"]),
)

Names = Mapping[str, Any]
Evaluate = Callable[[ast.expr], Any]
Caller = Callable[[ast.Call, Evaluate], Any] | None
"""Gives the value of a call to any other function, from the call and a way to work out a part."""


class WouldRaise(NotPlain):
    """An expression on which Python would raise an error."""


def times(left: Any, right: Any) -> Any:
    for items, count in [(left, right), (right, left)]:
        if isinstance(items, list | str) and len(items) * count > MAX_ITEMS:
            raise NotPlain(NOT_KNOWN)
    return left * right


def power(base: Any, exponent: Any) -> Any:
    if abs(exponent) > 100:
        raise NotPlain(NOT_KNOWN)
    return base**exponent


def remainder(left: Any, right: Any) -> Any:
    if not is_number(left):  # on text, % formats it
        raise NotPlain(NOT_KNOWN)
    return left % right


def short_range(*ends: int) -> list[int]:
    if len(range(*ends)) > MAX_ITEMS:
        raise NotPlain(NOT_KNOWN)
    return list(range(*ends))


def rounded(number: float, places: int = 0) -> float:
    if abs(places) > 15:
        raise NotPlain(_("Round to a whole number of places, up to 15."))
    return round(number, places)


def as_set(items: Any = ()) -> Any:
    return any_order(list({repr(each): each for each in items}.values()))


OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: times,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: remainder,
    ast.Pow: power,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
    ast.Not: operator.not_,
    ast.Eq: same,
    ast.NotEq: lambda left, right: not same(left, right),
    ast.Is: same,
    ast.IsNot: lambda left, right: not same(left, right),
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda item, items: item in items,
    ast.NotIn: lambda item, items: item not in items,
}
FUNCTIONS: dict[str, Callable[..., Any]] = {
    **{each.__name__: each for each in (abs, all, any, bool, float, int, len, list, max, min)},
    "enumerate": lambda *given: list(map(list, enumerate(*given))),
    "isclose": math.isclose,
    "range": short_range,
    "round": rounded,
    "set": as_set,
    "sorted": sorted,
    "sqrt": math.sqrt,
    "str": str,
    "sum": lambda items: sum(items),  # with no start, which could be a list
    "tuple": list,
    "zip": lambda *lists: list(map(list, zip(*lists, strict=False))),
}
METHODS = {"count", "endswith", "index", "lower", "split", "startswith", "strip", "upper"}
TYPES = {each.__name__: each for each in (bool, float, int, list, str)} | {"tuple": list}


class Calculator:
    """Works out expressions, until it has done `MAX_WORK`."""

    def __init__(self) -> None:
        self.work_left = MAX_WORK

    def spend(self, work: int) -> None:
        self.work_left -= work
        if self.work_left < 0:
            raise BadInput(_("Your tests are too long to work out. Use fewer or shorter loops."))

    def value(self, node: ast.expr, caller: Caller = None) -> Any:
        """Work out an expression, or raise `Unusable`.

        >>> Calculator().value(ast.parse("sorted({3, 1}) + [2 * 2]", mode="eval").body)
        [1, 3, 4]
        """
        try:
            return self._counted(node, caller, {})
        except BadInput:
            raise
        except (ArithmeticError, LookupError, RecursionError, TypeError, ValueError):
            raise WouldRaise(NOT_KNOWN) from None

    def _counted(self, node: ast.expr, caller: Caller, names: Names) -> Any:
        value = self._value(node, caller, names)
        parts = [value]
        for part in parts:
            self.spend(1 + len(part) // 10 if isinstance(part, str) else 1)
            if isinstance(part, list | dict):
                parts += part.values() if isinstance(part, dict) else part
            elif isinstance(part, complex):
                raise WouldRaise(NOT_KNOWN)
            elif isinstance(part, int) and abs(part) >= 10**MAX_DIGITS:
                raise Unusable(_("A number can have up to {most} digits.", most=MAX_DIGITS))
        return value

    def _value(self, node: ast.expr, caller: Caller, names: Names) -> Any:
        def of(part: ast.expr) -> Any:
            return self._counted(part, caller, names)

        match node:
            case ast.Constant(list() | dict() as folded):  # a variable's value
                return folded
            case ast.Constant():
                return value_of(node)
            case ast.Name(name) if name in names:
                return names[name]
            case ast.Attribute(ast.Name("math"), "pi") | ast.Name("pi"):
                return math.pi
            case ast.List(items) | ast.Tuple(items):
                return list(map(of, items))
            case ast.Set(items):
                return as_set(map(of, items))
            case ast.Dict(keys, values) if all(keys):
                return {of(key): of(each) for key, each in zip(keys, values, strict=True) if key}
            case ast.UnaryOp(sign, operand) if type(sign) in OPERATORS:
                return OPERATORS[type(sign)](of(operand))
            case ast.BinOp(left, arithmetic, right) if type(arithmetic) in OPERATORS:
                return OPERATORS[type(arithmetic)](of(left), of(right))
            case ast.BoolOp(joiner, sides):
                for side in sides:
                    if bool(value := of(side)) == isinstance(joiner, ast.Or):
                        break
                return value
            case ast.Call(ast.Name("isinstance"), [subject, ast.Name(kind)]) | ast.Compare(
                ast.Call(ast.Name("type"), [subject]), [ast.Eq() | ast.Is()], [ast.Name(kind)]
            ) if kind in TYPES:
                return isinstance(of(subject), TYPES[kind])
            case ast.Compare(first, signs, others):
                compared = list(map(of, [first, *others]))
                pairs = zip(signs, compared, compared[1:], strict=False)
                return all(OPERATORS[type(sign)](one, other) for sign, one, other in pairs)
            case ast.Subscript(whole, ast.Slice(lower, upper, step)):
                return of(whole)[slice(*(each and of(each) for each in (lower, upper, step)))]
            case ast.Subscript(whole, position):
                return of(whole)[of(position)]
            case ast.ListComp(item, [loop]) | ast.GeneratorExp(item, [loop]):
                rounds = ({**names, **dict(unpacked(loop.target, each))} for each in of(loop.iter))
                return [
                    self._counted(item, caller, each)
                    for each in rounds
                    if all(self._counted(test, caller, each) for test in loop.ifs)
                ]
            case ast.Call(ast.Name(name) | ast.Attribute(ast.Name("math"), name), given, named) if (
                name in FUNCTIONS
            ):
                by_name = {str(each.arg): of(each.value) for each in named}
                return FUNCTIONS[name](*map(of, given), **by_name)
            case ast.Call(ast.Attribute(owner, "items"), [], []):
                return list(map(list, dict.items(of(owner))))
            case ast.Call(ast.Attribute(owner, name), given, []) if name in METHODS:
                value = of(owner)
                kind_of_owner = list if isinstance(value, list) and hasattr(list, name) else str
                return getattr(kind_of_owner, name)(value, *map(of, given))
            case ast.Call() if caller:
                return caller(node, of)
        raise NotPlain(NOT_KNOWN)


def unpacked(target: ast.expr, value: Any) -> Iterator[tuple[str, Any]]:
    """Pair the names of a target, such as `n, expected`, with their parts of a value."""
    match target, value:
        case ast.Name(name), _:
            yield name, value
        case ast.Tuple(targets) | ast.List(targets), list() | str() if len(value) == len(targets):
            for each, part in zip(targets, value, strict=True):
                yield from unpacked(each, part)
        case _:
            raise NotPlain(NOT_KNOWN)
