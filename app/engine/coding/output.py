"""Part 1: marking what a student's functions gave, in a paste or in a Check."""

from collections.abc import Sequence
from dataclasses import replace

from app.engine.coding import printout
from app.engine.coding.advice import Returned, tips
from app.engine.coding.report import Report
from app.engine.coding.results import CallResult
from app.engine.coding.spec import Call, Fault, FunctionTask
from app.engine.coding.task import Inputs
from app.engine.coding.verdicts import Miss, PartVerdict
from app.engine.errors import BadInput
from app.engine.messages import English, Text, _, ngettext, pgettext
from app.engine.mistakes import the_only

POINTS = 50
MAX_MISSES = 3
STILL_RAISES = _(
    "If you have written it, delete the line “raise NotImplementedError”, and the starter's empty "
    "def if you made your own."
)


def wrong_places(calls: Sequence[Call], results: Sequence[CallResult]) -> list[int]:
    return [place for place, given in enumerate(results) if not calls[place].accepts(given)]


def alike(fault: Fault, call: Call, given: CallResult, faulty: CallResult) -> bool:
    """Whether a student's result is the one that a faulty version gives."""
    if faulty.error:
        return given.kind_of_error == faulty.kind_of_error
    function = replace(call.function, read=fault.seen_as or call.function.read)
    # A wrong answer may bring a wrong message with it, which is then no second fault.
    is_in_message = call.function.same_answer(faulty, call.right)
    return (function.agrees if is_in_message else function.same_answer)(given, faulty)


def known_fault(spec: FunctionTask, rows: Sequence[Returned], wrong: list[int]) -> str | None:
    """Find a fault that explains the first wrong result, and shows wherever it would."""
    showing = {}
    for fault in spec.faults:
        made = {
            place: alike(fault, call, given, faulty)
            for place, (call, given) in enumerate(rows)
            if (faulty := fault.result(call))
        }
        if wrong[0] in made and all(made.values()):
            showing[fault] = list(made)
    explaining_all = (fault for fault, places in showing.items() if places == wrong)
    return the_only(explaining_all) or the_only(showing)


def explained(
    spec: FunctionTask, rows: list[Returned], wrong: list[int], said: Text
) -> PartVerdict:
    """Explain the first wrong result: by a known fault, or else by notes of advice."""
    call, given = rows[wrong[0]]
    if own_advice := call.function.advice(given, call.right):
        return PartVerdict(0, said, notes=[own_advice])
    if mistake := known_fault(spec, rows, wrong):
        return PartVerdict(0, said, mistakes=[mistake])
    return PartVerdict(0, said, notes=tips([rows[place] for place in wrong]))


def mark_output(spec: FunctionTask, inputs: Inputs, text: str) -> PartVerdict:
    """Mark pasted output, read in the way that gets the most results right."""
    calls, run, tried = spec.calls(inputs), printout.last_run(text, inputs), []
    for results in printout.readings(run, len(calls)):
        if not (wrong := wrong_places(calls, results)):
            return PartVerdict(POINTS, _("All {count} results are right.", count=len(calls)))
        tried.append((wrong, list(map(Returned, calls, results))))
    if printout.has_a_gap(run):  # it may have held what a call printed
        raise BadInput(printout.WAS_CUT)
    wrong, rows = min(tried, key=lambda each: len(each[0]))
    call, given = rows[wrong[0]]
    if given.error.startswith("NotImplementedError"):
        headline = _(
            "{name} is not written yet. Save your file, and run it.",
            name=English(call.function.name),
        )
        return PartVerdict(0, headline, notes=[STILL_RAISES])
    headline = ngettext(
        "{count} of {total} results is right. The first wrong one is number {number}.",
        "{count} of {total} results are right. The first wrong one is number {number}.",
        len(rows) - len(wrong),
        total=len(rows),
        number=wrong[0] + 1,
    )
    shown = [
        (_("The call"), str(call)),
        (pgettext("result", "Yours"), given.described),
        (_("A right one"), call.right.described),
    ]
    return explained(spec, rows, wrong, headline)._replace(shown=shown)


def check_calls(spec: FunctionTask, inputs: Inputs, report: Report) -> PartVerdict:
    """Mark the results of a Check, as far as the code got before it was stopped."""
    calls, results = spec.calls(inputs), report.results

    def miss(place: int, given: Text, line: int | None = None) -> Miss:
        return Miss(place, str(calls[place]), calls[place].right.described, given, line)

    wrong = wrong_places(calls, results)
    misses = [miss(n, results[n].described, report.crashes[n].line) for n in wrong[:MAX_MISSES]]
    made = len(results)
    if report.stop and made < len(calls):
        misses = [miss(made, pgettext("a call", "was stopped")), *misses][:MAX_MISSES]
        return PartVerdict(0, report.stop.about(str(calls[made])), misses=misses)
    if not wrong:
        return PartVerdict(POINTS, _("All {count} calls are right.", count=made))
    headline = ngettext(
        "{count} of {total} calls is right.",
        "{count} of {total} calls are right.",
        made - len(wrong),
        total=made,
    )
    verdict = explained(spec, list(map(Returned, calls, results)), wrong, headline)
    notes = [report.carried] if report.carried and not verdict.mistakes else verdict.notes
    on_the_crash = list(filter(None, [report.crashes[wrong[0]].advice]))
    return verdict._replace(notes=notes or on_the_crash, misses=misses)
