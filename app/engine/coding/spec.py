"""A task of functions as data: what to write, and plausible wrong ways to write it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any, NamedTuple

from app.engine.coding.results import CallResult, attempt, is_number, same
from app.engine.coding.task import Inputs
from app.engine.formatting import clipped, with_thousands
from app.engine.messages import Message, Text, _
from app.engine.mistakes import Mistake

MAX_ARGUMENT_ITEMS = 100
NO_SHORTCUTS = _("Don't use a built-in or a library that does the whole job for you.")
NO_SHORTCUTS_OR_DICTIONARIES = _(
    "Don't use a built-in or a library that does the whole job for you, and use no dictionary."
)


class Domain(NamedTuple):
    """What an argument may be. It keeps a student's test cheap to work out, too."""

    rule: Message
    """Says so, of the argument {name}."""
    fits: Callable[[Any], object]


def whole_numbers(low: int, high: int) -> Domain:
    rule = _(
        "In this task {name} is a whole number from {low} to {high}.",
        low=with_thousands(low),
        high=with_thousands(high),
    )
    return Domain(rule, lambda value: type(value) is int and low <= value <= high)


def lists_of(
    rule: Message, fits: Callable[[Any], object], most: int = MAX_ARGUMENT_ITEMS
) -> Domain:
    """Allow lists of items that fit. The rule has a place for the {most} that there can be."""
    return Domain(
        rule.format(most=most),
        lambda value: isinstance(value, list) and len(value) <= most and all(map(fits, value)),
    )


def list_of_items(most: int = MAX_ARGUMENT_ITEMS) -> Domain:
    rule = _("In this task {name} is a list of up to {most} numbers or texts.")
    return lists_of(rule, lambda value: is_number(value) or isinstance(value, str), most)


A_NUMBER = Domain(_("In this task {name} is a number."), is_number)
NUMBERS = lists_of(_("In this task {name} is a list of up to {most} numbers."), is_number)


@dataclass(frozen=True, kw_only=True)
class Function:
    """A function for the student to write, and how its results are judged."""

    name: str
    takes: Mapping[str, Domain]
    about: Text
    right: Callable[..., Any]
    draw: Callable[[Random], Sequence[Sequence[Any]]]
    """The arguments of a student's calls. They must show up every fault, whatever is drawn."""
    read: Callable[[Any], Any]
    """From any fair way of giving an answer to the one form that is compared."""
    also_read: Callable[[Any], Any] | None = None
    """A second reader, for answers that `read` would take to mean something else."""
    replies: Sequence[str] = ()
    """All the texts that it can return, if it chooses among a few."""
    advice: Callable[[CallResult, CallResult], Text] = lambda given, right: ""
    """Advice on a wrong result that only this function has. No fault is named beside it."""
    also_fair: Sequence[Callable[..., Any]] = ()
    """Versions that differ from the right one only where the worksheet leaves it open."""
    message: Callable[[str], bool] | None = None
    """Whether what was printed has the message in it, if there is one to mark."""
    aliases: Sequence[str] = ()

    @property
    def signature(self) -> str:
        return f"{self.name}({', '.join(self.takes)})"

    @property
    def names(self) -> set[str]:
        return {self.name, *self.aliases}

    def same_answer(self, one: CallResult, other: CallResult) -> bool:
        if one.error or other.error:
            return False
        first, second = one.answer, other.answer
        return any(same(read(first), read(second)) for read in (self.read, self.also_read) if read)

    def same_message(self, one: CallResult, other: CallResult) -> bool:
        return not self.message or self.message(one.printed) == self.message(other.printed)

    def agrees(self, given: CallResult, wanted: CallResult) -> bool:
        if wanted.error:
            return given.is_refusal
        return self.same_answer(given, wanted) and self.same_message(given, wanted)


@dataclass
class Call:
    function: Function
    arguments: Sequence[Any]

    def __str__(self) -> str:
        return f"{self.function.name}({clipped(', '.join(map(repr, self.arguments)), 400)})"

    @property
    def key(self) -> str:
        """Tells this call from any other."""
        return f"{self.function.name}{self.arguments!r}"

    @cached_property
    def fair(self) -> list[CallResult]:
        """The results that count as right."""
        versions = (self.function.right, *self.function.also_fair)
        return [attempt(version, self.arguments) for version in versions]

    @property
    def right(self) -> CallResult:
        """The right result to show."""
        return self.fair[0]

    def accepts(self, given: CallResult) -> bool:
        return any(self.function.agrees(given, each) for each in self.fair)


@dataclass(frozen=True)
class Fault(Mistake):
    """A plausible wrong version, which a student's tests should catch."""

    hint: Text
    """What kind of test would catch it."""
    versions: Mapping[str, Callable[..., Any]] = field(hash=False)
    """By the name of the function that has it. The task's other functions are right."""
    seen_as: Callable[[Any], Any] | None = None
    """In place of the function's `read`, for a fault that can show in several ways."""

    def result(self, call: Call) -> CallResult | None:
        """Return the faulty version's result for a call, or None if that result is right."""
        if call.function.name not in self.versions:
            return None
        result = attempt(self.versions[call.function.name], call.arguments)
        return None if call.accepts(result) else result


def fault(id: str, name: Text, advice: Text, hint: Text, **versions: Callable[..., Any]) -> Fault:
    return Fault(id, name, advice, hint, versions)


def fault_of(slip: Mistake, hint: Text, advice: Text = "", **versions: Callable[..., Any]) -> Fault:
    """Make a fault from a mistake that the quiz names too. Code may need its own advice."""
    return Fault(slip.id, slip.name, advice or slip.advice, hint, versions)


@dataclass(frozen=True, kw_only=True)
class FunctionTask:
    functions: tuple[Function, ...]
    faults: tuple[Fault, ...]
    examples: tuple[str, ...]
    """As tests, which hold in any order that is allowed. Alone, they must let a fault through."""
    hints: tuple[Text, Text, Text]
    """A nudge, the key idea, and an outline in words with one step on each line. Never code."""
    program: tuple[str, Text] | None = None
    """The name of a whole program to build around the function, and what it does."""
    shortcuts: tuple[str, ...] | None = None
    """If the worksheet forbids built-ins that do the whole job, those that would."""
    no_dictionaries: bool = False

    @property
    def to_write(self) -> list[tuple[str, Text]]:
        """The signature of each function and of any program, with what it must do."""
        program = [(f"{self.program[0]}()", self.program[1])] if self.program else []
        return [*((each.signature, each.about) for each in self.functions), *program]

    @property
    def rule(self) -> Text:
        if self.shortcuts is None:
            return ""
        return NO_SHORTCUTS_OR_DICTIONARIES if self.no_dictionaries else NO_SHORTCUTS

    def function(self, name: str) -> Function | None:
        return next((each for each in self.functions if name in each.names), None)

    def draw(self, rng: Random) -> list[list[Any]]:
        """Draw the inputs. Each is a function's name and then its arguments."""
        return [[each.name, *arguments] for each in self.functions for arguments in each.draw(rng)]

    def calls(self, inputs: Inputs) -> list[Call]:
        by_name = {each.name: each for each in self.functions}
        return [Call(by_name[name], arguments) for name, *arguments in inputs]
