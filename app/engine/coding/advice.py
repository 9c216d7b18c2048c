"""Advice on a wrong result that none of a task's faulty versions explains.

Often the mathematics is right, and only the form of the answer is not what the task asks for.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from app.engine.coding.results import MAX_SHOWN, NUMBER, CallResult, from_text, is_number, same
from app.engine.coding.spec import Call
from app.engine.formatting import clipped
from app.engine.grouping import flattened
from app.engine.messages import English, Text, _

ITERATOR = re.compile(r"<(?:[\w.]+ object|generator object \S+) at 0x")


class Returned(NamedTuple):
    """A call, and the student's result for it."""

    call: Call
    given: CallResult

    def accepts(self, value: Any) -> bool:
        """Whether this value would have been a right answer."""
        result = CallResult(value)
        return any(self.call.function.same_answer(result, each) for each in self.call.fair)


def text_as_numbers(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(text_as_numbers, value))
    return from_text(value) if isinstance(value, str) else value


def is_in_its_text(row: Returned) -> bool:
    """Whether each number and word of the right answer is somewhere in the student's text."""
    # A list in the text is the student's answer if a list is asked for, and otherwise an argument.
    given = row.given.answer if isinstance(row.call.right.value, list) else row.given.raw_answer
    text = given if isinstance(given, str) else ""
    numbers = list(map(float, NUMBER.findall(text)))
    wanted = flattened(row.call.right.value)
    return bool(text and wanted) and all(
        any(same(each, n) for n in numbers)
        if is_number(each)
        else str(each).lower() in text.lower()
        for each in wanted
    )


def as_list(change: Callable[[list[Any]], Any]) -> Callable[[Returned], bool]:
    """Make a test of whether this change would put a returned list right."""
    return lambda row: isinstance(row.given.answer, list) and row.accepts(change(row.given.answer))


# Each sentence, with the test of whether it is all that is wrong with a result.
WRONG_FORMS: dict[Text, Callable[[Returned], object]] = {
    _(
        "The numbers are right, but they are text. Return numbers, as from int() or round()."
    ): as_list(text_as_numbers),
    _("The right answer is there, with something else. Return the answer alone."): lambda row: (
        isinstance(row.given.answer, list) and any(map(row.accepts, row.given.answer[:3]))
    ),
    _("The items are right. Return them in one flat list, with no lists inside it."): as_list(
        flattened
    ),
    _("The rest is right. Leave out the empty lists."): as_list(
        lambda items: [each for each in items if each != []]
    ),
    _("The pairs are right, but each is back to front."): as_list(
        lambda items: [each[::-1] if isinstance(each, list) else each for each in items]
    ),
    _("The answer is in a dictionary. Return a list of its values."): lambda row: (
        isinstance(row.given.answer, dict) and row.accepts([*row.given.answer.values()])
    ),
    _("It prints the right answer, but returns something else. Return the answer."): lambda row: (
        row.given.printed and row.given.value is not None and row.accepts(row.given.printed)
    ),
    _(
        "The right answer is in its text, among other words or numbers. Recess can't tell them "
        "apart, so return that answer alone, like the right one above."
    ): is_in_its_text,
}


def hidden_difference(row: Returned) -> Iterator[Text]:
    """Name an item in which two lists differ, when they are too long to be shown whole."""
    given, right = (row.call.function.read(each.answer) for each in (row.given, row.call.right))
    if isinstance(given, list) and isinstance(right, list) and len(repr(right)) > MAX_SHOWN:
        lacking = (each for each in right if each not in given)
        extra = (each for each in given if given.count(each) > right.count(each))
        for each in islice(lacking, 1):
            yield _("Yours lacks {item}.", item=clipped(repr(each), 80))
        for each in islice(extra, 1):
            yield _("Yours has an extra {item}.", item=clipped(repr(each), 80))


def general_tips(row: Returned) -> Iterator[Text]:
    """Give advice on the slips that any function can have."""
    function, given, right = row.call.function, row.given, row.call.right
    is_text = isinstance(given.answer, str) and not given.error
    if given.error.startswith("EOF"):
        yield _("Don't call input() in it. Its values come as arguments.")
    elif right.error:
        yield _("There is no answer here. Raise ValueError or print a message, and return nothing.")
    elif given.is_raised_on_purpose:
        yield _(
            "This call should return {value}, and raise no error.",
            value=English(clipped(repr(right.value), 80)),
        )
    elif given == CallResult():
        yield _("It gave nothing back. Is a return missing?")
    elif is_text and ITERATOR.search(given.answer):
        yield _("That is not a list yet. Put list() around it.")
    elif is_text and function.replies and function.read(given.answer) == given.answer:
        replies = ", ".join(f'"{each}"' for each in function.replies)
        yield _(
            "Recess does not know that reply. Return one of these: {replies}.",
            replies=English(replies),
        )
    elif is_text and repr(right.value) in {"-1", "False", "[]"}:
        yield _("Return {value} here, and not a message.", value=English(repr(right.value)))
    elif is_text and given.value is None:
        yield _("If the right answer is in what it prints, return that answer instead.")
    elif type(right.value) is float and given.value in [round(right.value, n) for n in range(7)]:
        yield _("It is rounded. Return it with all its decimals.")
    yield from hidden_difference(row)


def tips(wrong: Sequence[Returned]) -> list[Text]:
    """Give advice on the first wrong result. A form must explain most others too, or be chance."""
    for sentence, explains in WRONG_FORMS.items():
        fits_first = not wrong[0].given.error and explains(wrong[0])
        if fits_first and 2 * sum(bool(explains(row)) for row in wrong) > len(wrong):
            return [sentence]
    return list(general_tips(wrong[0]))
