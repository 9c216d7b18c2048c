"""The file that a student fills in. It prints what `output.py` reads."""

from collections.abc import Sequence
from textwrap import fill
from typing import Any
from zlib import crc32

from app.engine.coding.task import Task

Inputs = Sequence[Sequence[Any]]
UNWRITTEN = "    raise NotImplementedError  # your code goes in place of this line"
END = "End of results"

# It keeps to Python 3.6, and prints only ASCII, which every terminal can show and copy.
RUNNER = '''\
def attempt(function, *arguments):
    """What a call returns, what it prints, and what it raises."""
    value, error, screen = None, None, io.StringIO()
    with contextlib.redirect_stdout(screen):
        try:
            value = function(*arguments)
        except (Exception, SystemExit) as raised:
            error = raised
    return value, screen.getvalue().strip(), error


def prints(function, *arguments):
    """What the call prints, as in: assert prints(print, "hi") == "hi" """
    return attempt(function, *arguments)[1]


def raises(function, *arguments):
    """Whether the call raises ValueError, as in: assert raises(int, "x") """
    return isinstance(attempt(function, *arguments)[2], ValueError)


def report():
    print("Recess results " + TAG)
    sys.stdin = io.StringIO()  # so that a stray input() fails, and does not wait unseen
    for number, (name, *arguments) in enumerate(INPUTS, 1):
        value, printed, error = attempt(globals()[name], *arguments)
        start = "%d. %s" % (number, name)
        if error is None:
            plain = json.loads(json.dumps(value, default=str, skipkeys=True), parse_constant=str)
            print(start, "returned", ascii(plain))
        else:
            print(start, "raised", ascii("%s: %s" % (type(error).__name__, error)))
        if printed:
            print(start, "printed", ascii(printed))
    print("{end}")
    error = attempt(my_tests)[2]
    if error is None:
        print("Your own tests pass.")
    else:
        line = traceback.extract_tb(error.__traceback__)[1].line
        print("One of your own tests fails:", ascii(line))
'''


def tag(inputs: Inputs) -> str:
    """Make the short code that tells one deal's output from another's."""
    return f"{crc32(ascii([list(each) for each in inputs]).encode()):08x}"


def wrapped(text: str, indent: str = "") -> str:
    return fill(text, 70, initial_indent=indent, subsequent_indent=indent)


def definition(signature: str, about: str, body: str) -> str:
    return f'def {signature}:\n    """\n{wrapped(about, "    ")}\n    """\n{body}\n'


def starter(task: Task, title: str, rule: str, inputs: Inputs) -> str:
    steps = (
        "Write your code, and run this file. Paste all that it prints into Recess. Then add "
        f"to my_tests, and paste those lines too. {rule}"
    )
    pieces = [
        f'"""{title}\n\n{wrapped(steps)}\n"""\n',
        *(definition(each.signature, each.about, UNWRITTEN) for each in task.functions),
    ]
    run = "report()"
    if task.program:
        name, about = task.program
        switch = (
            f"PLAY = False  # make this True to play {name}(), and False to print the results\n"
        )
        pieces += [definition(f"{name}()", about, UNWRITTEN), switch]
        run = f"{name}() if PLAY else {run}"
    tests = "\n".join(f"    {example}" for example in task.examples)
    rows = "".join(f"    {tuple(each)!a},\n" for each in inputs)
    pieces += [
        definition("my_tests()", "Add enough tests to catch any plausible bug.", tests),
        "# ----- Recess wrote the rest. It prints your results, so leave it as it is. -----\n\n"
        "import contextlib\nimport io\nimport json\nimport sys\nimport traceback\n\n"
        f'TAG = "{tag(inputs)}"\nINPUTS = [\n{rows}]\n',
        RUNNER.format(end=END),
        f'if __name__ == "__main__":\n    {run}\n',
    ]
    return "\n\n".join(pieces)
