"""Choices for generated skills: one right option, or all that apply.

An option is a message, math or a whole number. It is sent and stored as its English, which names it
in any language, and can still be read if its wording is later changed.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from hashlib import blake2s
from typing import Any, Self

from app.engine.answers.options import named_options
from app.engine.errors import BadInput
from app.engine.formatting import Exact, in_digits
from app.engine.messages import Math, Text, _, as_english, as_math, pgettext
from app.engine.mistakes import Mistake
from app.engine.quiz.kinds import AnswerKind, Marked
from app.engine.quiz.question import Button, Entry, all_answers
from app.engine.spelling import Spelling

Shown = Text | int
Distractors = Shown | Mapping[Mistake, Shown]
"""A wrong option, or some that each name their mistake."""

MAX_OPTIONS = 6
YES, NO = pgettext("an option", "Yes"), pgettext("an option", "No")
TRUE, FALSE = pgettext("an option", "True"), pgettext("an option", "False")


def label(option: Shown) -> Text:
    return in_digits(option) if isinstance(option, int) else as_math(option)


def value_of(option: Shown) -> str:
    return " ".join(as_english(label(option)).split())


def values_of(slipped: Shown | frozenset[str]) -> frozenset[str]:
    """Name the options that a mistake leads to. A skill's own slip gives just one."""
    return slipped if isinstance(slipped, frozenset) else frozenset([value_of(slipped)])


class Choose(AnswerKind):
    """One right option among 2 to 5. Equal options are merged, and their order tells nothing.

    A mistake may be named for several options, each in a mapping of its own.

    >>> ADDED = Mistake("added", _("Added"), _("Multiply instead."))
    >>> answer = Choose("3 × 4", {ADDED: "3 + 4"}, "4 − 3")
    >>> sorted(answer.options), sorted(answer.slips[ADDED])
    (['3 + 4', '3 × 4', '4 − 3'], ['3 + 4'])
    """

    hint, refusal, takes_several = _("Choose one."), _("Choose one of the answers."), False

    def __init__(self, right: Shown, *wrong: Distractors) -> None:
        self.rights = [label(right)]
        self.wrong = wrong
        self.missed: Mapping[Mistake, Shown] = {}
        self.order: Sequence[Shown] = ()

    def among(self, *options: Shown) -> Self:
        """Show just these options, in this order, where they have one that is natural."""
        if missing := self.labels.keys() - set(map(value_of, options)):
            raise ValueError(f"These are not among the options: {missing}")
        self.order = options
        return self

    @property
    def named(self) -> list[tuple[Mistake, Shown]]:
        return [pair for each in self.wrong if isinstance(each, Mapping) for pair in each.items()]

    @property
    def labels(self) -> dict[str, Text]:
        """Each option by its value, in no fit order to be shown."""
        unnamed = [each for each in self.wrong if not isinstance(each, Mapping)]
        every = self.order or [*self.rights, *(each for _made, each in self.named), *unnamed]
        return {value_of(each): label(each) for each in every}

    @cached_property
    def entry(self) -> Entry:
        labels = self.labels
        if not 2 <= len(labels) <= MAX_OPTIONS:
            raise ValueError(f"A choice needs 2 to {MAX_OPTIONS} options: {list(labels)}")
        values = list(labels) if self.order else scrambled(labels)
        return Entry(
            template="options",
            hint=self.hint,
            options=values,
            buttons=[Button(each, labels[each]) for each in values],
            takes_several=self.takes_several,
        )

    @property
    def options(self) -> list[Text]:
        """The options as they are shown."""
        return self.entry.labels

    @property
    def right_answers(self) -> list[Text]:
        right = set(map(value_of, self.rights))
        return [each.label for each in self.entry.buttons if each.value in right]

    @property
    def right(self) -> Text:
        return self.rights[0]

    @property
    def slips(self) -> Mapping[Mistake, Any]:
        """For each mistake, the options that are on the wrong side for those who make it."""
        found: dict[Mistake, frozenset[str]] = {}
        for made, option in [*self.named, *self.missed.items()]:
            found[made] = found.get(made, frozenset()) | {value_of(option)}
        return found

    def picked(self, typed: str, spelling: Spelling) -> list[str]:
        chosen = named_options(typed, self.labels, spelling)
        if not chosen or (len(chosen) > 1 and not self.takes_several):
            raise BadInput(self.refusal)
        return [each for each in self.entry.options if each in chosen]

    def mark(self, typed: str, spelling: Spelling) -> Marked:
        [chosen] = self.picked(typed, spelling)
        return Marked(self.accepts(chosen), chosen, chosen)

    def is_same(self, given: Any, slipped: Any) -> bool:
        return given in values_of(slipped)

    def accepts(self, slipped: Any) -> bool:
        return not values_of(slipped).isdisjoint(map(value_of, self.rights))


class ChooseAll(Choose):
    """All the right ones among 2 to 6 options. `missed` names the mistake of leaving one out.

    >>> ChooseAll([2, 3], 4, 9).mark("3\\n2", Spelling()).is_right
    True
    """

    hint = refusal = _("Choose all that are right.")
    takes_several = True

    def __init__(
        self,
        rights: Sequence[Shown],
        *wrong: Distractors,
        missed: Mapping[Mistake, Shown] | None = None,
    ) -> None:
        if isinstance(rights, str) or not rights:
            raise ValueError("Give a list of the right options, with at least one.")
        super().__init__(rights[0], *wrong)
        self.rights, self.missed = list(map(label, rights)), missed or {}

    @property
    def right(self) -> Text:
        return all_answers(self.right_answers)

    def mark(self, typed: str, spelling: Spelling) -> Marked:
        chosen = self.picked(typed, spelling)
        return Marked(not self.misplaced(chosen), "\n".join(chosen), frozenset(chosen))

    def misplaced(self, chosen: Iterable[str]) -> set[str]:
        return set(chosen) ^ set(map(value_of, self.rights))

    def is_same(self, given: Any, slipped: Any) -> bool:
        return not self.misplaced(given).isdisjoint(slipped)

    def accepts(self, slipped: Any) -> bool:
        """Whether one of a mistake's wrong options is also a right one."""
        wrong = {value_of(each) for _made, each in self.named}
        return not wrong.intersection(slipped).isdisjoint(map(value_of, self.rights))


def scrambled(values: Iterable[str]) -> list[str]:
    """Put options in an order that depends only on what they all say."""
    every = sorted(values)
    return sorted(every, key=lambda each: blake2s(repr([each, every]).encode()).digest())


def yes_or_no(is_yes: bool, mistake: Mistake | None = None) -> Choose:
    """Ask for Yes or No. `mistake` is that of giving the other."""
    return one_of_two(YES, NO, is_yes, mistake)


def true_or_false(is_true: bool, mistake: Mistake | None = None) -> Choose:
    """Ask for True or False. `mistake` is that of giving the other."""
    return one_of_two(TRUE, FALSE, is_true, mistake)


def one_of_two(first: Text, second: Text, is_first: bool, mistake: Mistake | None) -> Choose:
    right, wrong = (first, second) if is_first else (second, first)
    return Choose(right, {mistake: wrong} if mistake else wrong).among(first, second)


def sign_between(left: Exact, right: Exact) -> Math:
    """Give the sign that makes a comparison true.

    >>> sign_between(2, 3)
    '<'
    """
    return Math("<" if left < right else ">" if left > right else "=")


def comparison(left: Exact, right: Exact, wrong: Mapping[Mistake, str] | None = None) -> Choose:
    """Ask which of <, = and > goes between two numbers. `wrong` gives each mistake's sign."""
    return Choose(sign_between(left, right), wrong or {}).among("<", "=", ">")


def lettered(
    right: str, letters: str = "ABCD", wrong: Mapping[Mistake, str] | None = None
) -> Choose:
    """Ask for one of a figure's letters.

    >>> lettered("B", "ABC").options
    ['A', 'B', 'C']
    """
    return Choose(right, wrong or {}).among(*letters)
