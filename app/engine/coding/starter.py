"""The file that a student fills in. It prints what `printout.py` reads."""

import re
from collections.abc import Iterable
from textwrap import fill
from zlib import crc32

from app.engine.coding.catching import calls_in_examples
from app.engine.coding.spec import FunctionTask
from app.engine.coding.task import Inputs, Translate
from app.engine.messages import Text, _, joined

END = "End of results"
RULER = "# ----- Recess -----"
HARNESS = re.compile(rf"{RULER}|# ----- Recess wrote the rest")  # as earlier starter files have it
PROSE = {
    "attempt": _("What a call returns, what it prints, and what it raises."),
    "prints": _(
        "What the call prints, as in: {example}", example="assert prints(print, 'hi') == 'hi'"
    ),
    "raises": _(
        "Whether the call raises ValueError or gives only a message: {example}",
        example="assert raises(int, 'x')",
    ),
    "plain": _("The value as lists, numbers and text. A set or a NumPy array becomes a list."),
    "as_in_task": _(
        "An answer as the task writes it. Text that only Recess can read raises ValueError."
    ),
    "any_form": _(
        "Let one of Recess's examples pass an answer that is printed, or written another way."
    ),
    "say": _("Print a sentence, even where some of its letters can't be shown."),
    "no_input": _("so that a stray input() fails, and does not wait unseen"),
    "skipped": _(
        "An example was skipped, as only Recess can read that answer of {name}.", name="<name>"
    ),
    "passed": _("Your own tests pass."),
    "failed": _("One of your own tests fails: {test}", test="<test>"),
    "missing": _("There is no function called {name}. Keep the starter's name.", name="<name>"),
}
"""What goes in `RUNNER`'s comments and strings."""

# It keeps to Python 3.6, and prints results in ASCII, which any terminal can show and copy. It is
# in the student's file, so it has no dictionary (Word Count forbids them), and its names are long.
RUNNER = '''\
def attempt(function, *arguments):
    """{attempt}"""
    value, error, screen = None, None, io.StringIO()
    with contextlib.redirect_stdout(screen):
        try:
            value = function(*arguments)
        except (Exception, SystemExit) as raised:
            error = raised
    return value, screen.getvalue().strip(), error


def prints(function, *arguments):
    """{prints}"""
    return attempt(function, *arguments)[1]


def raises(function, *arguments):
    """{raises}"""
    value, printed, error = attempt(function, *arguments)
    if error is not None:
        on_purpose = (ValueError, AssertionError, SystemExit)
        return isinstance(error, on_purpose) or type(error) is Exception
    message = value if isinstance(value, str) else "" if as_plain_value(value) else printed
    return any(letter.isalpha() for letter in message)


def as_plain_value(value):
    """{plain}"""
    import collections.abc, decimal, fractions

    def convert(other):
        if hasattr(other, "tolist"):
            return other.tolist() if getattr(other, "ndim", 1) < 2 else str(other)
        if isinstance(other, (decimal.Decimal, fractions.Fraction)):
            return float(other)
        return [*other] if isinstance(other, collections.abc.Collection) else str(other)

    return json.loads(json.dumps(value, default=convert, skipkeys=True), parse_constant=str)


def as_in_the_task(answer):
    """{as_in_task}"""
    if isinstance(answer, str) and RECESS_REPLIES:
        known = [reply.lower().strip("!") for reply in RECESS_REPLIES]
        return RECESS_REPLIES[known.index(answer.lower().strip("!. "))]
    if isinstance(answer, str):
        return answer.lower()
    if hasattr(answer, "items"):
        return as_in_the_task(answer.items())
    return [as_in_the_task(each) for each in answer] if hasattr(answer, "__iter__") else answer


def allow_any_form(name, arguments, expected, skipped):
    """{any_form}"""
    function = globals()[name]

    def call(*given, **named):
        if [*given] != arguments:
            return function(*given, **named)
        value, printed, error = attempt(function, *given)
        if error is not None:
            raise error
        print(printed)
        answer = printed if value is None and printed else as_plain_value(value)
        try:
            if isinstance(answer, str) and not RECESS_REPLIES:
                answer = json.loads(answer)
            return as_in_the_task(answer)
        except ValueError:
            skipped.append(name)
            return expected

    globals()[name] = call


def say_in_any_terminal(sentence):
    """{say}"""
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    print(sentence.encode(encoding, "replace").decode(encoding))


def report_on_my_tests():
    error, skipped = attempt(my_tests)[2], []
    if error is not None:
        for example in RECESS_EXAMPLES:
            allow_any_form(*example, skipped)
        error = attempt(my_tests)[2]
    if skipped:
        say_in_any_terminal("{skipped}".replace("<name>", skipped[0]))
    if error is None:
        say_in_any_terminal("{passed}")
    else:
        line = traceback.extract_tb(error.__traceback__)[1].line
        say_in_any_terminal("{failed}".replace("<test>", ascii(line)))


def report():
    print("Recess results " + TAG)
    sys.stdin = io.StringIO()  # {no_input}
    for number, (name, *arguments) in enumerate(INPUTS, 1):
        if name not in globals():
            raise NameError("{missing}".replace("<name>", name))
        value, printed, error = attempt(globals()[name], *arguments)
        start = "%d. %s" % (number, name)
        if error is None:
            print(start, "returned", ascii(as_plain_value(value)))
        else:
            print(start, "raised", ascii("%s: %s" % (type(error).__name__, error)))
        if printed:
            print(start, "printed", ascii(printed))
    print("{end}")
    report_on_my_tests()
'''


def tag(inputs: Inputs) -> str:
    """Make the short code that tells one deal's output from another's."""
    return f"{crc32(ascii([list(each) for each in inputs]).encode()):08x}"


def wrapped(text: str, indent: str = "") -> str:
    return fill(text, 70, initial_indent=indent, subsequent_indent=indent)


def one_line(text: str) -> str:
    """Make a translation safe in a comment."""
    return " ".join(text.splitlines())


def escaped(text: str) -> str:
    """Make a translation safe between double quotes."""
    return one_line(text).replace("\\", "\\\\").replace('"', '\\"')


def docstring(text: str, indent: str = "") -> str:
    """Wrap a text to go on its own lines in a docstring, where a lone quote can stay."""
    return wrapped(text, indent).replace("\\", "\\\\").replace('""', '\\"\\"')


def definition(signature: str, about: str, body: str) -> str:
    return f'def {signature}:\n    """\n{docstring(about, "    ")}\n    """\n{body}\n'


def first_draft(spec: FunctionTask, translate: Translate) -> str:
    """Write what the page's editor starts with: the empty functions, and `my_tests`."""
    comment = one_line(translate(_("your code goes here")))
    empty = [f"def {each}:\n    pass  # {comment}\n\n\n" for each, _about in spec.to_write]
    return "".join([*empty, "def my_tests():\n", *(f"    {each}\n" for each in spec.examples)])


def listed(name: str, rows: Iterable[Iterable[object]]) -> str:
    return "".join([f"{name} = [\n", *(f"    {tuple(row)!a},\n" for row in rows), "]\n"])


def starter(spec: FunctionTask, title: Text, inputs: Inputs, translate: Translate) -> str:
    def comment(text: Text) -> str:
        return f"# {one_line(translate(text))}"

    steps = _(
        "Write your code, and run this file. Paste all that it prints into Recess. Then add to "
        "my_tests, and paste those lines too."
    )
    top = (docstring(translate(each)) for each in (title, joined([steps, spec.rule])))
    pieces = ['"""{}\n\n{}\n"""\n'.format(*top)]
    here = comment(_("your code goes in place of this line"))
    body = f"    raise NotImplementedError  {here}"
    pieces += [definition(each, translate(about), body) for each, about in spec.to_write]
    run = "report()"
    if spec.program:
        play = f"{spec.program[0]}()"
        switch = _("make this True to play {game}, and False to print the results", game=play)
        pieces.append(f"PLAY = False  {comment(switch)}\n")
        run = f"{play} if PLAY else {run}"
    tests = "\n".join(f"    {example}" for example in spec.examples)
    # With these two, the file is as fair to the examples as Recess is.
    examples = [(c.function.name, c.arguments, c.right.value) for c in calls_in_examples(spec)]
    replies = [reply for each in spec.functions for reply in each.replies]
    leave_it = comment(_("Recess wrote the rest. It prints your results, so leave it as it is."))
    pieces += [
        definition(
            "my_tests()", translate(_("Add enough tests to catch any plausible bug.")), tests
        ),
        f"{RULER}\n{leave_it}\n\n"
        "import contextlib\nimport io\nimport json\nimport sys\nimport traceback\n\n"
        f'TAG = "{tag(inputs)}"\n{listed("INPUTS", inputs)}'
        f"{listed('RECESS_EXAMPLES', examples)}RECESS_REPLIES = {replies!a}\n",
        RUNNER.format(end=END, **{name: escaped(translate(each)) for name, each in PROSE.items()}),
        f'if __name__ == "__main__":\n    {run}\n',
    ]
    return "\n\n".join(pieces)


def split_at_harness(source: str) -> tuple[str, str]:
    """Split a starter file into the student's part and Recess's, which other source lacks."""
    start = found.start() if (found := HARNESS.search(source)) else len(source)
    return source[:start], source[start:]
