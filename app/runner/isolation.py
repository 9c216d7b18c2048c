"""Giving each run the same start, and undoing what it changed in the interpreter."""

import builtins
import os
import random
import sys
import warnings
import weakref
from collections.abc import Callable, Iterator, Mapping
from contextlib import chdir, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import Any

from app.runner.console import Console


class Snapshots:
    """Modules' attributes as they were before a student's code could assign to them."""

    def __init__(self) -> None:
        self.saved: dict[ModuleType, tuple[dict[str, Any], dict[str, Any]]] = {}

    def take(self, module: object) -> None:
        if isinstance(module, ModuleType) and module not in self.saved:
            self.saved[module] = vars(module), dict(vars(module))

    def restore(self) -> None:
        # The built-ins may be broken until the first loop ends, so it calls none.
        for attributes, saved in self.saved.values():
            attributes.update(saved)
        for module, (attributes, saved) in self.saved.items():
            for name in attributes.keys() - saved.keys():
                if f"{module.__name__}.{name}" not in sys.modules:  # a submodule stays imported
                    del attributes[name]


@contextmanager
def restored_interpreter(main: ModuleType) -> Iterator[Snapshots]:
    """Install a student's module, and afterward undo the changes that programs commonly make."""
    snapshots = Snapshots()
    for module in (builtins, sys, os, random):
        snapshots.take(module)
    depth, digits = sys.getrecursionlimit(), sys.get_int_max_str_digits()
    name = main.__name__  # the module will have been emptied by the end
    path, old_main = sys.path[:], sys.modules.get(name)
    sys.modules[name] = main
    with warnings.catch_warnings(action="ignore"):
        try:
            yield snapshots
        finally:
            snapshots.restore()
            sys.setrecursionlimit(depth)
            sys.set_int_max_str_digits(digits)
            sys.path[:] = path
            sys.modules.pop(name, None)
            if old_main:
                sys.modules[name] = old_main
            if decimal := sys.modules.get("decimal"):
                decimal.setcontext(decimal.Context())
            if logging := sys.modules.get("logging"):
                drop_handlers(logging)


def drop_handlers(logging: Any) -> None:
    """Remove the handlers that write to a run's screen, which takes nothing once that is over."""
    for logger in [logging.root, *logging.root.manager.loggerDict.values()]:
        for handler in getattr(logger, "handlers", [])[:]:
            if isinstance(getattr(handler, "stream", None), Console):
                logger.removeHandler(handler)
                logger.setLevel(logging.WARNING if logger is logging.root else logging.NOTSET)


@contextmanager
def fresh_folder(files: Mapping[str, str]) -> Iterator[None]:
    """Work in a new folder that holds only these files."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder, chdir(folder):
        for name, text in files.items():
            Path(Path(name).name).write_bytes(text.encode(errors="replace"))
        yield


@contextmanager
def seeded(seed: int) -> Iterator[None]:
    """Draw all chance from one seed, even where the code asks the system for it."""
    entropy = random.Random(f"entropy {seed}")
    real_seed, state = random.Random.seed, random.getstate()
    shared = random.seed.__self__  # type: ignore[attr-defined]

    def reseed(self: random.Random, a: Any = None, version: int = 2) -> None:
        real_seed(self, entropy.getrandbits(128) if a is None else a, version)

    changes = [
        (random.Random, "seed", reseed),
        (random, "seed", reseed.__get__(shared)),
        (random, "_urandom", entropy.randbytes),  # behind SystemRandom and secrets
        (os, "urandom", entropy.randbytes),
    ]
    originals = [(owner, name, getattr(owner, name)) for owner, name, _ in changes]
    for change in changes:
        setattr(*change)
    shared.seed(seed)
    try:
        yield
    finally:
        for original in originals:
            setattr(*original)
        shared.setstate(state)


def steady_hashes(seed: int) -> Callable[[object], object]:
    """Make a decorator for classes, whose objects then draw their hashes from the seed.

    Python hashes an object by its address, so a set of them would have a new order in each replay.
    """
    draw = random.Random(f"hashes {seed}").getrandbits
    known: dict[int, tuple[int, object]] = {}

    def steady_hash(thing: object) -> int:
        if (address := id(thing)) not in known:
            try:
                held: object = weakref.ref(thing, lambda gone: known.pop(address))
            except TypeError:  # it has __slots__, so it is kept alive, and keeps its address
                held = thing
            known[address] = draw(30), held
        return known[address][0]

    def steady(made: object) -> object:
        if isinstance(made, type):
            inherited = (vars(each).get("__hash__", steady_hash) for each in made.__mro__)
            own = next(each for each in inherited if each is not steady_hash)
            wanted = steady_hash if own is object.__hash__ else own
            if made.__hash__ is not wanted:
                type.__setattr__(made, "__hash__", wanted)
        return made

    return steady
