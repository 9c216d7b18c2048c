"""Reading and marking runs of MathContest.py, from a terminal or from a Check."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain, zip_longest
from typing import NamedTuple

from app.engine.coding.printout import crash_in
from app.engine.coding.repairs import plain_spaces
from app.engine.coding.report import Report, Stop
from app.engine.coding.task import Inputs
from app.engine.coding.verdicts import Finding, Miss, PartVerdict
from app.engine.errors import BadInput
from app.engine.formatting import clipped
from app.engine.games.math_contest.program import bugs, runs
from app.engine.games.math_contest.program.runs import FIRST_PROMPT, POINTS, SCORE_LABEL, Prompted
from app.engine.messages import English, Text, _, any_of, joined, ngettext

MAX_TRANSCRIPT = 600
NO_RUNS = _(
    "No run could be read. Start by asking “{prompt}”, in those words.",
    prompt=English(FIRST_PROMPT),
)
STOPPED = {
    Stop.STUCK: _(
        "Game number {number} never returned, so it was stopped. Look for a loop that never ends."
    ),
    Stop.FLOODED: _(
        "Game number {number} printed so much that it was stopped. Look for a loop that never ends."
    ),
    Stop.TOO_DEEP: _(
        "Game number {number} went more calls deep than Python in the page can. Use a loop, or "
        "your own editor."
    ),
    Stop.CRASHED: _(
        "Game number {number} made Python stop working. It may have used too much memory."
    ),
}
# These are matched once every run of spaces is one, and the text is in lower case.
START = re.compile(r"enter (?:the |a )?game number ?[:?]?(?:\s?(-?\d{1,18}) ?$)?", re.MULTILINE)
QUESTION = re.compile(
    r"(?:(?<![\d.])(\d{1,9}) ?([-+*x×]) ?(\d{1,9})|square ?root of ?(\d{1,9}))(?![\d.]) ?="
)
ROUND = re.compile(QUESTION.pattern + r"\s?(?:([-+]?\d{1,18})(?:\.0)?\s)?\s?(correct|wrong)\b")
VERDICT = re.compile(r"\b(?:correct|wrong)\b")
SCORE = re.compile(r"game score ?[:=]?\s?(-?\d{1,9})")


class Transcript(NamedTuple):
    rounds: list[Prompted]
    scores: list[int]
    """Every score that it printed. There should be one."""
    crash: Text
    misread: str
    """What stands in place of CORRECT or WRONG, in the first round that could not be read."""
    verdict_count: int


def read_round(match: re.Match[str]) -> Prompted:
    a, sign, b, radicand, answer, verdict = match.groups()
    prompt = f"Square Root of {radicand} =" if radicand else f"{a} {sign} {b} ="
    given = int(answer) if answer else None
    return Prompted(re.sub("[x×]", "*", prompt), given, verdict == "correct")


def misread(body: str) -> str:
    """Quote the first question that is not followed by an answer and then CORRECT or WRONG."""
    for question in QUESTION.finditer(body):
        if not ROUND.match(body, question.start()):
            return clipped(" ".join(body[question.start() :].split("\n")[:2]).strip(), 60)
    return ""


def game_number(body: str, rounds: Sequence[Prompted], dealt: Inputs, place: int) -> int:
    """Work out which game a run is, when its number is not alone at the end of its line."""
    asked = [each.prompt for each in rounds]
    typed = (number for number, _ in dealt if re.match(rf"\s?{number}\s", body))
    same_questions = (
        number
        for number, answers in dealt
        if asked == [each.prompt for each in runs.simulate(number, answers)]
    )
    return int(next(chain(typed, same_questions), dealt[place % len(dealt)][0]))


def read_runs(text: str, dealt: Inputs) -> dict[int, Transcript]:
    """Read the last run of each game number."""
    tidy = re.sub("[–−]", "-", plain_spaces(text))
    tidy = re.sub(r"\s+", lambda gap: "\n" if "\n" in gap[0] else " ", tidy)
    starts, found = list(START.finditer(tidy.lower())), {}
    for place, (start, following) in enumerate(zip_longest(starts, starts[1:])):
        span = slice(start.end(), following and following.start())
        body = start.string[span]
        rounds = list(map(read_round, ROUND.finditer(body)))
        number = int(start[1]) if start[1] else game_number(body, rounds, dealt, place)
        scores = list(map(int, SCORE.findall(body)))
        verdicts = len(VERDICT.findall(body))
        found[number] = Transcript(rounds, scores, crash_in(tidy[span]), misread(body), verdicts)
    return found


def with_answers(run: Transcript, answers: Sequence[int]) -> Transcript:
    """Fill in the dealt answers where a run shows none, as with piped input."""
    pairs = zip(run.rounds, answers, strict=False)
    filled = [each._replace(answer=dealt) if each.answer is None else each for each, dealt in pairs]
    return run._replace(rounds=filled + run.rounds[len(answers) :])


def first_difference(run: Transcript, right: Sequence[Prompted]) -> Text:
    has_unread_rounds = run.verdict_count > len(run.rounds)
    if len(run.rounds) != len(right) and (has_unread_rounds or not run.crash):
        counts = ngettext(
            "It needs {needed} rounds, and {count} could be read.",
            "It needs {needed} rounds, and {count} could be read.",
            len(run.rounds),
            needed=len(right),
        )
        form = _(
            "Each is a line like “{example}”, and then {verdicts}.",
            example=English(f"{right[0].prompt} {right[0].answer}"),
            verdicts=any_of(English(runs.verdict(each)) for each in (True, False)),
        )
        return joined([counts, form, run.misread and _("Yours has “{text}”.", text=run.misread)])
    for number, (given, wanted) in enumerate(zip(run.rounds, right, strict=False), 1):
        if given.prompt != wanted.prompt:
            return _(
                "Round {number} should ask “{wanted}”, and yours asks “{given}”.",
                number=number,
                wanted=English(wanted.prompt),
                given=English(given.prompt),
            )
        if given.answer != wanted.answer:
            return _(
                "In round {number} you typed {given}. Type {wanted}, as listed.",
                number=number,
                given=given.answer,
                wanted=wanted.answer,
            )
        if given.right != wanted.right:
            return _(
                "In round {number}, “{line}” should be {wanted}, and yours says {given}.",
                number=number,
                line=English(f"{given.prompt} {given.answer}"),
                wanted=English(runs.verdict(wanted.right)),
                given=English(runs.verdict(given.right)),
            )
    if len(run.rounds) != len(right):
        return run.crash
    return score_trouble(run, runs.score(right))


def score_trouble(run: Transcript, score: int) -> Text:
    if run.scores[:1] == [score]:
        return ""
    line = English(f"{SCORE_LABEL}: {score}")
    if not run.scores:
        return _("No score could be read. It should end with “{line}”, in those words.", line=line)
    if len(run.scores) > 1:
        return _(
            "It prints “{words}” {count} times. Print it only once, at the end.",
            words=English(SCORE_LABEL),
            count=len(run.scores),
        )
    return _(
        "It should end with “{line}”, and yours says {given}. Each right answer adds 10.",
        line=line,
        given=run.scores[0],
    )


def usual_bugs(pasted: dict[int, Transcript]) -> list[str]:
    """List the bugs that are in every mix of bugs that prints just these runs."""
    seen = {number: run.rounds for number, run in pasted.items() if run.rounds}
    answers = {number: [each.answer or 0 for each in seen[number][:4]] for number in seen}
    fitting = [
        ids
        for ids, slips in runs.programs()
        if all(runs.simulate(number, answers[number], slips) == seen[number] for number in seen)
    ]
    found = [bug for bug in runs.WAYS if fitting and all(bug in ids for ids in fitting)]
    if any(len(run.scores) >= len(run.rounds) > 1 for run in pasted.values()):
        found.append(bugs.SCORE_IN_LOOP.id)
    return found


def mark_runs(dealt: Inputs, text: str, last: PartVerdict | None) -> PartVerdict:
    """Mark pasted runs. One that has passed stays passed, so they can be pasted one at a time."""
    found = read_runs(text, dealt)
    pasted = {n: with_answers(found[n], answers) for n, answers in dealt if n in found}
    if not pasted:
        example = English(f"{FIRST_PROMPT}{dealt[0][0]}")
        how = _("Each starts with a line like “{example}”.", example=example)
        raise BadInput(joined([crash_in(text) or _("None of your three runs is in that."), how]))
    checks = []
    for place, (number, answers) in enumerate(dealt):
        if last and last.checks[place].passed:
            trouble: Text = ""
        elif number in pasted:
            trouble = first_difference(pasted[number], runs.simulate(number, answers))
        else:
            trouble = _("It has not been sent yet.")
        label = _("Game {number}: {points} points", number=number, points=POINTS)
        checks.append(Finding(label, not trouble, trouble))
    count = sum(bool(check.passed) for check in checks)
    headline = ngettext(
        "{count} of your {total} runs is right.",
        "{count} of your {total} runs are right.",
        count,
        total=len(dealt),
    )
    return PartVerdict(POINTS * count, headline, checks=checks, mistakes=usual_bugs(pasted))


def check_runs(dealt: Inputs, report: Report) -> PartVerdict:
    """Mark a Check's runs as if they were pasted, and show the first wrong one whole."""
    verdict = PartVerdict(0, NO_RUNS if report.transcripts else _("No run came to its end."))
    with suppress(BadInput):
        verdict = mark_runs(dealt, "\n".join(report.transcripts), None)
    passed = [each.passed for each in verdict.checks] or [False]
    if all(passed):
        return verdict
    run = dealt[place := passed.index(False)]
    given = clipped("".join(report.transcripts[place:][:1]).strip(), MAX_TRANSCRIPT)
    miss = Miss(place, runs.label(*run), runs.written(*run), given or _("Nothing."))
    return verdict._replace(misses=[miss])


def findings(dealt: Inputs, report: Report) -> list[Finding]:
    """Name the run that had to be stopped, if one did."""
    report.expect(len(dealt), report.transcripts)
    if report.stop and (unfinished := dealt[len(report.transcripts) :]):
        return [Finding(STOPPED[report.stop].format(number=unfinished[0][0]), False)]
    return []
