"""Versions of a few standard functions that suit the page."""

import builtins
import importlib
import sys
from collections.abc import Callable
from functools import cache
from types import ModuleType
from typing import Any

CACHED_DEPTH = 2100  # each cached call takes two frames, and Python's usual limit is 1,000


@cache
def python_functools() -> Any:
    """Import `functools` afresh, without its parts that are written in C."""
    names = ("functools", "_functools")
    usual = {name: sys.modules.pop(name) for name in names}
    sys.modules["_functools"] = None  # type: ignore[assignment]
    try:
        return importlib.import_module("functools")
    finally:
        sys.modules.update(usual)


def replace_parts(name: str, module: ModuleType, debugger: Callable[..., None]) -> None:
    """Change a module that the student imports. The session puts it back afterward."""
    match name:
        case "getpass":  # it needs a terminal, which the console is not
            vars(module)["getpass"] = lambda prompt="Password: ", stream=None: builtins.input(
                prompt
            )
        case "pdb":
            vars(module)["set_trace"] = debugger
        case "functools":
            # Recursion through the cache in C fills the browser's own stack in some 300 calls.
            plain = python_functools()
            vars(module).update(cache=plain.cache, lru_cache=plain.lru_cache)
            sys.setrecursionlimit(max(sys.getrecursionlimit(), CACHED_DEPTH))
