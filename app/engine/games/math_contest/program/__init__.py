"""MathContest.py, marked by the worksheet's rubric: its source, and three of its runs."""

from typing import Any

from app.engine.coding.parsing import pasted
from app.engine.coding.rules import task_game
from app.engine.coding.starter import one_line, wrapped
from app.engine.coding.task import SOURCE, Inputs, Task, TaskPart, Translate
from app.engine.games import math_contest
from app.engine.games.math_contest.program import bugs, rubric, runs, transcripts
from app.engine.messages import English, Text, _, joined

HOW = (
    _("Write the whole Math Contest in the editor, and press Run to play it."),
    _(
        "Press Check. The rubric gives {points} points for what is in your program.",
        points=rubric.POINTS,
    ),
    _(
        "Check also plays three games in it, for {points} points each. You can try again, or work "
        "in your own editor and paste your program and its runs.",
        points=runs.POINTS,
    ),
)
ABOUT = (
    _(
        "Import math and random. Ask “{prompt}”, and seed random with that whole number.",
        prompt=English(runs.FIRST_PROMPT),
    ),
    _("Start with rangeBottom = 1 and rangeTop = 10, and play four rounds in a for loop."),
    _(
        "In every round, draw three numbers with random.randrange, in this order: operation, from "
        "0 up to 4, and then operand1 and operand2, each from rangeBottom up to rangeTop."
    ),
    _(
        "Operation 0 adds, 1 subtracts, and 2 multiplies. 3 asks for the whole part of the square "
        "root of operand1: use math.sqrt and math.floor."
    ),
    _(
        "For a right answer, print {right}, add 10 to the score, and double both ends of the "
        "range. For a wrong one, print {wrong} and halve both, using max to keep them at least 1 "
        "and 10.",
        right=English(runs.verdict(True)),
        wrong=English(runs.verdict(False)),
    ),
    _("End by printing the score, as in the example."),
)
HINTS = (
    _(
        "Start small: ask for the game number, and print just the first question. Does game 1 "
        "begin as the example does? Then add the answer, and then the loop."
    ),
    _(
        "The game number decides every random number, in order. So seed once, before the loop, "
        "and draw all three numbers in every round, even for a square root. input() gives text, "
        "so use int() on the game number and on each answer."
    ),
    _(
        "Ask for the game number, and seed random with it.\n"
        "Set the two ends of the range, and start the score at 0.\n"
        "In each of the four rounds, draw the operation and then the two operands.\n"
        "With one branch for each operation, make the question and work out its right answer.\n"
        "Ask the question, and compare the player's answer with the right one.\n"
        "Print the verdict, and change the score and the range. Halve with //, which keeps the "
        "ends whole.\n"
        "After the loop, print the score."
    ),
)
IN_ENGLISH = _(
    "Keep the variables' names, and all that your program prints, in English and just as they are "
    "written here. Python's own error messages are in English too."
)
STRAIGHT_QUOTES = str.maketrans("“”", '""')
EXAMPLE = runs.written(1, [-3, 33, 6, 19])


def listed(dealt: Inputs) -> Text:
    return joined((runs.label(*run) for run in dealt), "\n")


def job(dealt: Inputs) -> dict[str, Any]:
    typed = [list(map(str, [number, *answers])) for number, answers in dealt]
    return {"calls": [], "aliases": {}, "runs": typed, "program": None}


def first_draft(translate: Translate) -> str:
    comment = translate(_("Write the whole program here."))
    return f"# {one_line(comment)}\n"


def starter(dealt: Inputs, translate: Translate) -> str:
    steps = "\n\n".join(wrapped(translate(step).translate(STRAIGHT_QUOTES)) for step in ABOUT)
    own = translate(joined([_("Then make these runs for Recess:"), listed(dealt)], "\n"))
    text = f"MathContest.py\n\n{steps}\n\n{EXAMPLE}\n\n{own}"
    return "".join(f"# {line}".rstrip() + "\n" for line in text.splitlines()) + "\n"


def notes(typed: str) -> list[Text]:
    found = rubric.ContestProgram(pasted(typed)).bugs()
    return [joined([_("{mistake}?", mistake=bug.name), bug.advice]) for bug in found]


PROGRAM = TaskPart(
    id=SOURCE,
    name=_("Your program"),
    points=rubric.POINTS,
    prompt=lambda dealt: _("Paste or upload your MathContest.py."),
    hint=_("The rubric only reads it. In a class, your teacher can read it too."),
    mark=lambda dealt, text, last: rubric.mark_source(text),
    check=lambda dealt, report: rubric.mark_source(report.source),
    draft="",
)
RUNS = TaskPart(
    id="runs",
    name=_("Your runs"),
    points=runs.RUNS * runs.POINTS,
    prompt=lambda dealt: joined([_("Make these three runs, and paste them."), listed(dealt)], "\n"),
    hint=_("Some answers are wrong on purpose. Paste the runs together, or one at a time."),
    mark=transcripts.mark_runs,
    check=transcripts.check_runs,
)
TASK = Task(
    of=math_contest.GAME.slug,
    file_name="MathContest.py",
    about=ABOUT,
    example=EXAMPLE,
    in_english=IN_ENGLISH,
    hints=HINTS,
    first_draft=first_draft,
    mistakes=bugs.BY_ID,
    parts=[PROGRAM, RUNS],
    output_part=RUNS.id,
    draw=runs.draw,
    job=job,
    starter=starter,
    right_output=lambda dealt: "\n\n".join(runs.written(*run) for run in dealt),
    notes=notes,
    findings=transcripts.findings,
)
GAME = task_game(math_contest.GAME, "MathContest.py", HOW, TASK)
