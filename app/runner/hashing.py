"""Giving a student's objects the same hashes in every replay of a run.

Python hashes an object by its address, so a set of them would come out in a new order each time.
"""

import ast
import weakref
from random import Random

STEADY = "__recess_steady__"  # the built-in name of Hashes.steady while a student's code runs


def decorate_classes(tree: ast.Module) -> None:
    """Have each class pass through `Hashes.steady` last, when any other decorator is done."""
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef):
            first = next(iter(node.decorator_list), node)
            name = ast.Name(STEADY, ast.Load(), lineno=first.lineno, col_offset=0)
            name.end_lineno, name.end_col_offset = first.lineno, 0
            node.decorator_list.insert(0, name)


class Hashes:
    """Draws each object's hash from a seed, when it is first asked for."""

    def __init__(self, seed: int) -> None:
        draw = Random(f"hashes {seed}").getrandbits
        known: dict[int, tuple[int, object]] = {}

        def steady_hash(thing: object) -> int:
            if (address := id(thing)) not in known:
                try:
                    held: object = weakref.ref(thing, lambda gone: known.pop(address))
                except TypeError:  # it has __slots__, so it is kept alive, and keeps its address
                    held = thing
                known[address] = draw(30), held
            return known[address][0]

        self.steady_hash = steady_hash

    def steady(self, made: object) -> object:
        """Give a class the drawn hashes, if it would otherwise hash by address."""
        if isinstance(made, type):
            inherited = (vars(each).get("__hash__", self.steady_hash) for each in made.__mro__)
            own = next(each for each in inherited if each is not self.steady_hash)
            wanted = self.steady_hash if own is object.__hash__ else own
            if made.__hash__ is not wanted:
                type.__setattr__(made, "__hash__", wanted)
        return made
