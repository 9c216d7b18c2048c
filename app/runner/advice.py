"""Plain words for the errors that beginners meet most."""

import ast
import re
from collections.abc import Iterable
from difflib import get_close_matches
from importlib import import_module
from pathlib import Path
from sys import stdlib_module_names
from traceback import walk_tb
from types import FrameType, ModuleType

from app.engine.messages import Text, _, joined
from app.runner.previews import clipped
from app.runner.sentences import RUNNING, SYNTAX, first_match
from app.runner.source import StudentFile

COMMON_MODULES = ("math", "random", "time", "itertools", "collections", "string")
NETWORK_MODULES = {"http", "requests", "socket", "ssl", "urllib", "urllib3", "_socket", "_ssl"}
WINDOW_MODULES = {"pygame", "tkinter", "turtle", "_tkinter"}
OTHER_LANGUAGES = {"true": "True", "false": "False", "null": "None", "none": "None"}
BLOCK_START = re.compile(r"\s*(if|elif|else|for|while|def|class|try|except|finally|with)\b")
MAX_FILES_NAMED = 8
MAX_NAME = 80
NO_ASYNCIO = _("Python in this page can't run asyncio.")
ONE_AT_A_TIME = _("Python in this page can't start threads or other programs.")
ELSEWHERE = _("Your code may well be right. To try it, use Python on a computer.")
IMPORT_IT = _("To use {name}, put this line at the top of your file: {code}")
# By the module that fails, the kinds of error that are not the student's doing, and the sentence.
LIMITS = {
    "asyncio": (RuntimeError, NO_ASYNCIO),
    "zoneinfo": (KeyError, _("Python in this page has no list of time zones, only fixed offsets.")),
    "threading": (RuntimeError, ONE_AT_A_TIME),
    "multiprocessing": (ImportError | OSError, ONE_AT_A_TIME),
    "subprocess": (OSError, ONE_AT_A_TIME),
    "webbrowser": (ImportError, _("Python in this page can't open a web page.")),
}


def limit_met(error: BaseException) -> str:
    """Name the module that can't work in the page, if that is why an error was raised."""
    for frame, _line in reversed(list(walk_tb(error.__traceback__))):
        module = str(frame.f_globals.get("__name__")).partition(".")[0]
        module = "asyncio" if module == "pyodide" else module  # which stands in for its loop
        if module in LIMITS and isinstance(error, LIMITS[module][0]):
            return module
    return ""


def advice_on(
    error: BaseException, message: str, file: StudentFile, frame: FrameType | None, line: int | None
) -> Text:
    """Explain an error, or return "". The frame and line are the student's innermost."""
    if isinstance(error, SyntaxError):
        return "" if frame else on_syntax(message, file.line(line))
    if module := limit_met(error):
        return joined([LIMITS[module][1], ELSEWHERE])
    if is_from_network(error):
        return joined([_("Python in this page can't reach the internet."), files_here()])
    if isinstance(error, NameError) and error.name and "is not defined" in message:
        return on_unknown_name(clipped(error.name, MAX_NAME), file, frame)
    if isinstance(error, ModuleNotFoundError) and error.name:
        return on_missing_module(clipped(error.name.partition(".")[0], MAX_NAME))
    if isinstance(error, FileNotFoundError) and isinstance(error.filename, str):
        name = clipped(error.filename, MAX_NAME)
        return joined([_("There is no file called {name}.", name=name), files_here()])
    if isinstance(error, TypeError | AttributeError) and "NoneType" in message:
        return on_none(file, frame, line)
    if isinstance(error, AttributeError) and (advice := on_misspelled_attribute(error)):
        return advice
    return first_match(RUNNING, f"{type(error).__name__}: {message}")


def on_syntax(message: str, line: str) -> Text:
    if advice := first_match(SYNTAX, message):
        return advice
    if re.match(r"\s*else\s+if\b", line):
        return _("Python writes “else if” as one word: elif.")
    if re.match(r"\s*else\s+[^\s:#]", line):
        return _("An else can't have a condition. Use elif, or put the colon right after else.")
    if re.match(r"\s*(if|elif|while)\b[^(]*[^=!<>:]=[^=<>]", line):
        return first_match(SYNTAX, "Maybe you meant '=='")
    if (block := BLOCK_START.match(line)) and ":" not in line.partition("#")[0]:
        return _("A line that starts with {keyword} must end with a colon (:).", keyword=block[1])
    if message == "expected ':'":
        return _("A colon (:) is missing on this line, or something extra comes before it.")
    return _(
        "Python can't read this line. Look for a slip in it, or at the end of the line before."
    )


def closest(name: str, known: Iterable[str]) -> str | None:
    by_lowercase = {each.lower(): each for each in known if not each.startswith("_")}
    matches = get_close_matches(name.lower(), by_lowercase, 1, 0.7)
    return by_lowercase[matches[0]] if matches else None


def on_unknown_name(name: str, file: StudentFile, frame: FrameType | None) -> Text:
    if frame is None:  # so it is Recess that tried to call it
        return _("There is no function called {name}. Keep the starter's name.", name=name)
    if name in OTHER_LANGUAGES:
        return _("Python writes {name} as {meant}.", name=name, meant=OTHER_LANGUAGES[name])
    if name in {*COMMON_MODULES, "datetime", "decimal", "fractions", "json", "os", "re", "sys"}:
        return IMPORT_IT.format(name=name, code=f"import {name}")
    if name in file.functions:
        return _("This line runs before {name} is defined. Move it below that def.", name=name)
    if meant := closest(name, [*frame.f_builtins, *frame.f_globals, *frame.f_locals]):
        mine = meant in frame.f_globals or meant in frame.f_locals
        if mine or not home_of(name):
            return _(
                "Python doesn't know the name {name}. Did you mean {meant}?", name=name, meant=meant
            )
    if home := home_of(name):
        return IMPORT_IT.format(name=name, code=f"from {home} import {name}")
    return _(
        "Python doesn't know the name {name}. Give it a value before this line, or put it in "
        "quotes if it is text.",
        name=name,
    )


def home_of(name: str) -> str | None:
    """Find the common module that a name comes from. A short name is more likely a variable."""
    if len(name) < 3 and name != "pi":
        return None
    return next((each for each in COMMON_MODULES if hasattr(import_module(each), name)), None)


def on_misspelled_attribute(error: AttributeError) -> Text:
    owner = error.obj if isinstance(error.obj, ModuleType) else type(error.obj)
    meant = closest(error.name, vars(owner)) if error.name else None
    if not meant or meant == error.name:
        return ""
    return _("There is no .{name} here. Did you mean .{meant}?", name=error.name, meant=meant)


def on_missing_module(name: str) -> Text:
    if name in WINDOW_MODULES:
        return _(
            "Python in this page can't open a window to draw in, so it has no {name}.", name=name
        )
    if name not in stdlib_module_names and (meant := closest(name, COMMON_MODULES)):
        return _("There is no module called {name}. Did you mean {meant}?", name=name, meant=meant)
    return _(
        "The module {name} isn't available here. You can use most of those that come with Python, "
        "such as math and random.",
        name=name,
    )


def is_from_network(error: BaseException) -> bool:
    if isinstance(error, ImportError):
        return error.name in NETWORK_MODULES
    modules = (frame.f_globals.get("__name__") for frame, _line in walk_tb(error.__traceback__))
    return any(str(each).partition(".")[0] in NETWORK_MODULES for each in modules)


def files_here() -> Text:
    names = sorted(clipped(each.name, MAX_NAME) for each in Path().glob("*"))[:MAX_FILES_NAMED]
    return (
        _("These files are here: {names}.", names=", ".join(names))
        if names
        else _("There are no files here.")
    )


def on_none(file: StudentFile, frame: FrameType | None, line: int | None) -> Text:
    """Name the function that gave None, if the line calls it or uses a variable that it set."""
    nodes = list(ast.walk(file.tree))
    names = {node.id for node in nodes if isinstance(node, ast.Name) and node.lineno == line}
    for node in nodes:
        match node:
            case ast.Assign([ast.Name(target)], ast.Call(ast.Name(function))) if target in names:
                if frame and frame.f_locals.get(target) is None:
                    names.add(function)
    for name in sorted(names & file.functions.keys()):
        inside = list(ast.walk(file.functions[name]))
        if any(isinstance(node, ast.Return) and node.value for node in inside):
            continue
        if any(isinstance(node, ast.Name) and node.id == "print" for node in inside):
            return _(
                "{name} prints its answer but doesn't return it, so it gives None. Use return.",
                name=name,
            )
        return _("{name} has no return with a value, so it gives None.", name=name)
    return _(
        "A value on this line is None. That is what a function gives when it ends without return, "
        "and what print(), .sort() and .append() give."
    )
