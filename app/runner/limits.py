"""What works on a computer's Python and not in the page, and how a student is told."""

from traceback import walk_tb

KIND = "NotInThisPage"  # the name of such an error, by which Recheck knows not to blame the code
ONE_AT_A_TIME = "Python in this page can't start threads or other programs."
ELSEWHERE = "Your code may well be right. To try it, use Python on a computer."
NO_DEBUGGER = (
    "Python in this page has no debugger, so your program goes on. "
    "Press Step through to see its variables line by line."
)
# By the module that fails, the kinds of error that are not the student's doing, and the sentence.
LIMITS = {
    "asyncio": (RuntimeError, "Python in this page can't run asyncio."),
    "pyodide": (RuntimeError, "Python in this page can't run asyncio."),
    "zoneinfo": (KeyError, "Python in this page has no list of time zones, only fixed offsets."),
    "threading": (RuntimeError, ONE_AT_A_TIME),
    "multiprocessing": (ImportError | OSError, ONE_AT_A_TIME),
    "subprocess": (OSError, ONE_AT_A_TIME),
    "webbrowser": (ImportError, "Python in this page can't open a web page."),
}


def limit_met(error: BaseException) -> str:
    """Say what the page can't do, if that is why an error was raised. Otherwise return ""."""
    for frame, _ in reversed(list(walk_tb(error.__traceback__))):
        module = str(frame.f_globals.get("__name__")).partition(".")[0]
        if module in LIMITS and isinstance(error, LIMITS[module][0]):
            return LIMITS[module][1]
    return ""
