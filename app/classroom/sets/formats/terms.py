"""Reading a list of terms, as Quizlet exports it, and making questions of its cards."""

import re
from collections.abc import Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from app.classroom.grouping import grouped
from app.classroom.sets.formats.cells import date_fault, place_of
from app.classroom.sets.formats.items import (
    TRUTHS,
    Item,
    Notes,
    draft,
    first_lines,
    is_most,
    item,
    left_out,
    limited,
    right_first,
    true_or_false,
)
from app.engine.errors import BadInput
from app.engine.sets.questions import MAX_ANSWER_TEXT, Answer, Kind, SetQuestion
from app.engine.sets.typed import comparable
from app.files.tables import Row

WRONG_CHOICES = 3
LABELED_PAIR = re.compile(r"(?im)^q(?:uestion)? ?\d*: *(.+)(\n+)a(?:nswer)? ?\d*: *(.+)$")
REMARK = re.compile(r"\A(?:\s*# .*\n)+")  # the lines above a table, in some exports
LANGUAGES = {"english", "spanish", "french", "german", "italian", "latin", "chinese", "japanese"}
# The likeliest first. In a sentence a comma has a space after it, and as a separator it has none.
SEPARATORS = (
    ("\t", "\t"),
    (";", r";(?=\S)"),
    ("|", r"\|"),
    (",", r",(?=\S)"),
    *((mark, mark) for mark in (" - ", " – ", " — ", ";", " = ", ": ", ",")),
)


class Card(NamedTuple):
    place: str
    asked: str
    answer: str
    notes: Sequence[str] = ()
    fault: str = ""
    """The sentence that says why it can't be used, if its row has shown that."""


def with_pairs_joined(text: str) -> str:
    """Put a list of "Q:" and "A:" lines into one line for each pair, which keeps its number."""
    is_pairs = 4 * len(LABELED_PAIR.findall(text[:50_000])) > len(first_lines(text))
    return LABELED_PAIR.sub(r"\1\t\3\2", text) if is_pairs else text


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


def split(text: str, within: str, between: str) -> list[Card]:
    numbered = (each for each in enumerate(text.split(between), 1) if each[1].strip())
    cards = []
    for number, whole in limited(numbered):
        asked, answer, *more = [*re.split(separator(within, whole), whole, maxsplit=2), ""]
        notes = []
        if "".join(more).strip():
            answer += within + more[0]
            notes = [f"It has “{within}” more than once, and was split at the first."]
        place = f"Line {number}" if between == "\n" else f"Card {number}"
        cards.append(Card(place, asked.strip(), answer.strip(), notes))
    return cards


def in_rows(rows: Sequence[Row], asked: int, answer: int) -> list[Card]:
    return [
        Card(place_of(row), row.cell(asked), row.cell(answer), (), date_fault(row, [asked, answer]))
        if row.cell(asked) or row.cell(answer)
        else Card(place_of(row), ", ".join(row.filled), "")
        for row in rows
    ]


def read(cards: Sequence[Card], *, asks_second: bool, is_picked: bool) -> list[Item]:
    if asks_second:
        cards = [each._replace(asked=each.answer, answer=each.asked) for each in cards]
    if cards and {cards[0].asked.casefold(), cards[0].answer.casefold()} <= LANGUAGES:
        heading = left_out(read_cards(cards[:1], False)[0], "It looks like a heading.")
        return [heading, *read_cards(cards[1:], is_picked)]
    return read_cards(cards, is_picked)


def read_cards(cards: Sequence[Card], is_picked: bool) -> list[Item]:
    usable = [card for card in cards if is_usable(card)]
    said = {card.answer.casefold() for card in usable}
    if (
        all(is_usable(card) or card.fault for card in cards)
        and said <= TRUTHS.keys()
        and said & {"true", "false"}
    ):
        return [item(card.place, draft(card.asked), partial(statement, card)) for card in cards]
    alike = grouped(usable, lambda card: card.asked)
    others = {comparable(card.answer): card.answer for card in usable} if is_picked else None
    return [
        item(
            card.place,
            draft(card.asked, [card.answer]),
            partial(question, card, [each.answer for each in alike[card.asked]], others),
        )
        for card in cards
    ]


def statement(card: Card, notes: Notes) -> SetQuestion:
    if card.fault:
        raise BadInput(card.fault)
    return true_or_false(card.asked, card.answer)


def is_usable(card: Card) -> bool:
    return bool(card.asked and 0 < len(card.answer) <= MAX_ANSWER_TEXT and not card.fault)


def question(
    card: Card, right: Sequence[str], others: dict[str, str] | None, notes: Notes
) -> SetQuestion:
    """Make a card's question. `right` has the answers of all the cards that ask the same."""
    if card.fault:
        raise BadInput(card.fault)
    if not (card.asked and card.answer):
        raise BadInput("It has only one side.")
    notes += card.notes
    if others is None:
        accepted = dict.fromkeys([card.answer, *right])
        if len(accepted) > 1:
            notes.append("Another card asks the same, so its answer is accepted too.")
        if "\n" in card.answer:
            notes.append("Its answer has several lines. Any one of them is accepted, or all.")
            lines = re.findall(r"(?m)^[^(\[\n].*", card.answer)  # but not a remark such as (m.)
            accepted = dict.fromkeys(lines) | accepted
        return SetQuestion(Kind.TYPED, card.asked, list(map(Answer, accepted)))
    taken = set(map(comparable, right))
    wrong = [text for key, text in others.items() if key not in taken]
    if not wrong:
        raise BadInput("No other card has an answer to offer as a wrong choice.")
    drawn = Random(card.asked).sample(wrong, min(len(wrong), WRONG_CHOICES))
    answer, *drawn = (re.sub(r"\n+", " / ", each) for each in (card.answer, *drawn))
    return right_first(card.asked, [answer], drawn)
