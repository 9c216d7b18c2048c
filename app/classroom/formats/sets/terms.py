"""Reading a list of terms, as Quizlet exports it, and making questions of its cards."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from app.classroom.formats.sets import kinds
from app.classroom.formats.sets.cells import is_most
from app.classroom.formats.sets.items import Item, Notes, read_each
from app.classroom.formats.sets.places import Place, PlaceKind
from app.classroom.formats.vocabulary import Vocabulary
from app.engine.errors import BadInput
from app.engine.grouping import grouped
from app.engine.messages import Text, _, pgettext
from app.engine.quiz.kinds.listed import MAX_ANSWER_TEXT
from app.engine.sets.questions import SetQuestion
from app.engine.sets.typed import comparable
from app.files.choices import Choices, Menu
from app.files.rows import MAX_ROWS

A_HEADING = _("It looks like a heading.")
SIDE = Menu(
    pgettext("which side of a card", "Ask"),
    {"first": _("The term (first side)"), "second": _("The definition")},
    "first",
)
ANSWERING = Menu(
    _("The other side is"),
    {
        "typed": pgettext("the other side of a card is", "Typed"),
        "picked": _("Picked from among four"),
    },
    "typed",
)
WITHIN = Menu(
    _("Between a card's two sides"), {}, group="separators", hint=_("{code} is a tab.", code=r"\t")
)
BETWEEN = Menu(
    _("Between cards"), {}, group="separators", hint=_("{code} is a new line.", code=r"\n")
)
WRONG_CHOICES = 3
ASKS = Vocabulary(pgettext("in a file: before a colon", "question|q"))
ANSWERS = Vocabulary(pgettext("in a file: before a colon", "answer|a"))
REMARK = re.compile(r"\A(?:\s*# .*\n)+")  # the lines above a table, in some exports
LANGUAGES = Vocabulary(
    pgettext("in a file: heading", "English|Spanish|French|German|Italian|Latin|Chinese|Japanese")
)
# The likeliest first. In a sentence a comma has a space after it, and as a separator it has none.
SEPARATORS = (
    ("\t", "\t"),
    (";", r";(?=\S)"),
    ("|", r"\|"),
    (",", r",(?=\S)"),
    *((mark, mark) for mark in (" - ", " – ", " — ", ";", " = ", ": ", ",")),
)


class Card(NamedTuple):
    place: Place
    asked: str
    answer: str
    fault: Text = ""
    """The sentence that says why it can't be used, if its row has shown that."""
    notes: Sequence[Text] = ()

    @property
    def is_usable(self) -> bool:
        return bool(self.asked and 0 < len(self.answer) <= MAX_ANSWER_TEXT and not self.fault)


def first_lines(text: str) -> list[str]:
    """Take a sample of lines, from which to guess a layout."""
    return [line for line in re.findall(r".+", text[:50_000]) if line.strip()]


def with_pairs_joined(text: str) -> str:
    """Put a list of "Q:" and "A:" lines into one line for each pair, which keeps its number."""
    said = r" ?\d* ?: *(.+)"
    pair = re.compile(rf"(?m)^{ASKS.pattern}{said}(\n+){ANSWERS.pattern}{said}$")
    is_pairs = 4 * len(pair.findall(text[:50_000])) > len(first_lines(text))
    return pair.sub(r"\1\t\3\2", text) if is_pairs else text


def guess_between(text: str) -> str:
    """Guess what ends a card: a semicolon, if the lines are one or end in one, or else a line."""
    lines = first_lines(text)
    is_run_on = len(lines) == 1 and is_most(
        re.search("[\t,]", card) for card in lines[0].split(";") if card
    )
    ends_lines = is_most(re.fullmatch(r"[^;]*;\s*", line) for line in lines)
    return ";" if ";" in text and (is_run_on or ends_lines) else "\n"


def guess_within(text: str, between: str) -> str:
    """Guess what comes between a term and its definition."""
    cards = [each.strip() for each in REMARK.sub("", text[:50_000]).split(between) if each.strip()]
    fitting = (
        mark for mark, pattern in SEPARATORS if is_most(re.search(pattern, each) for each in cards)
    )
    return next(fitting, "\t")


def separator(mark: str, card: str) -> str:
    """Return the pattern that splits a card: the mark with no space after it, if it has that."""
    unspaced = re.escape(mark) + r"(?=\S)"
    return unspaced if re.search(unspaced, card) and mark in ",;" else re.escape(mark)


def typed_separator(choices: Choices, name: str) -> str:
    return choices.chosen.get(name, "")[:40].replace(r"\t", "\t").replace(r"\n", "\n")


def split(text: str, choices: Choices) -> Iterator[Card]:
    between = typed_separator(choices, "between") or guess_between(text)
    within = typed_separator(choices, "within") or guess_within(text, between)
    for name, menu, mark in ("within", WITHIN, within), ("between", BETWEEN, between):
        choices.menus[name] = menu._replace(value=mark.replace("\t", r"\t").replace("\n", r"\n"))
    numbered = (each for each in enumerate(text.split(between), 1) if each[1].strip())
    for number, whole in islice(numbered, MAX_ROWS + 1):  # which is enough to be refused
        asked, answer, *more = [*re.split(separator(within, whole), whole, maxsplit=2), ""]
        notes = []
        if "".join(more).strip():
            answer += within + more[0]
            notes = [_("It has “{mark}” more than once, and was split at the first.", mark=within)]
        place = Place(PlaceKind.LINE if between == "\n" else PlaceKind.CARD, number)
        yield Card(place, asked.strip(), answer.strip(), notes=notes)


def read(given: Iterable[Card], choices: Choices) -> list[Item]:
    is_turned = choices.ask("side", SIDE) == "second"
    is_picked = choices.ask("answering", ANSWERING) == "picked"
    cards = [c._replace(asked=c.answer, answer=c.asked) if is_turned else c for c in given]
    if cards and all(re.fullmatch(LANGUAGES.pattern, s) for s in (cards[0].asked, cards[0].answer)):
        cards[0] = cards[0]._replace(fault=A_HEADING)
    usable = [card for card in cards if card.is_usable]
    said = {card.answer if card.is_usable else "" for card in cards if not card.fault}
    are_statements = None not in map(kinds.truth, said) and any(each[1:] for each in said)
    alike = grouped(usable, lambda card: card.asked)
    others = {comparable(card.answer): card.answer for card in usable if is_picked}

    def question(card: Card, notes: Notes) -> SetQuestion:
        if card.fault or not (card.asked and card.answer):
            raise BadInput(card.fault or _("It has only one side."))
        if are_statements:
            return kinds.true_or_false(card.asked, card.answer)
        notes += card.notes
        right = [each.answer for each in alike[card.asked]]
        return picked(card, right, others) if is_picked else typed(card, right, notes)

    parts = ((card.place, card) for card in cards)
    return read_each(parts, question, lambda card: kinds.draft(card.asked, [card.answer]))


def typed(card: Card, right: Sequence[str], notes: Notes) -> SetQuestion:
    """Ask for a card's other side. `right` has the answers of all the cards that ask the same."""
    accepted = dict.fromkeys([card.answer, *right])
    if len(accepted) > 1:
        notes.append(_("Another card asks the same, so its answer is accepted too."))
    if "\n" in card.answer:
        notes.append(_("Its answer has several lines. Any one of them is accepted, or all."))
        lines = re.findall(r"(?m)^[^(\[\n].*", card.answer)  # but not a remark such as (m.)
        accepted = dict.fromkeys(lines) | accepted
    return kinds.right_first(card.asked, accepted)


def picked(card: Card, right: Sequence[str], others: dict[str, str]) -> SetQuestion:
    """Offer a card's other side among those of other cards, none of which is right too."""
    taken = set(map(comparable, right))
    wrong = [text for key, text in others.items() if key not in taken]
    if not wrong:
        raise BadInput(_("No other card has an answer to offer as a wrong choice."))
    drawn = Random(card.asked).sample(wrong, min(len(wrong), WRONG_CHOICES))
    answer, *drawn = (re.sub(r"\n+", " / ", each) for each in (card.answer, *drawn))
    return kinds.right_first(card.asked, [answer], drawn)
