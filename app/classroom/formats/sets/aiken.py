"""Reading Aiken: a question, its lettered choices, and "ANSWER: B" or a starred choice."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from string import ascii_uppercase

from app.classroom.formats.sets import items, kinds
from app.classroom.formats.sets.items import Item, Notes
from app.classroom.formats.sets.keys import with_english_words
from app.classroom.formats.sets.places import Place, PlaceKind
from app.classroom.formats.vocabulary import Vocabulary
from app.engine.errors import BadInput
from app.engine.formatting import clipped
from app.engine.messages import _, pgettext
from app.engine.quiz.kinds.listed import Answer
from app.engine.sets.questions import SetQuestion
from app.files.choices import Choices

CHOICE = re.compile(r"\*? ?\(?([A-Za-z])[.)]\s*(.*)")
KEY = Vocabulary(
    pgettext("in a file: before the right letter", "answer|answers|correct answer|correct answers")
)
EXPLANATION = Vocabulary(pgettext("in a file: before a colon", "explanation|feedback|rationale"))
NUMBERING = re.compile(r"^(\d{1,3})[.)] +(?=\S)")
LETTERS = re.compile(r"[A-Z](?:(?:[ ,;&]|AND)+[A-Z])*(?=[.)]|$)")


@dataclass
class Block:
    line: int
    text: list[str]
    choices: list[list[str]] = field(default_factory=list)
    """Each choice's lines."""
    key: str | None = None
    is_closed: bool = False
    """Whether its line of ANSWER has been read."""
    explanation: str = ""
    follows_text: bool = False
    """Whether text with no choices came just before it."""

    def ends_before(self, line: str, *, after_blank: bool, is_numbered: bool) -> bool:
        """Whether a line starts another question, and is no more of this one's text, list or code.

        `is_numbered` says that a number may be a question's, where this one has none.
        """
        own, number, last = number_of(self.text[0]), number_of(line.lstrip()), self.text[-1]
        if number and number - 1 in filter(None, map(number_of, self.text[1:][-20:])):
            return False
        if own:
            return number > own
        if last.endswith((":", "```")) or last[0].isspace() or line.startswith(("```", "  ", "\t")):
            return False
        return is_numbered if number else after_blank

    def as_draft(self) -> SetQuestion:
        return kinds.draft(NUMBERING.sub("", "\n".join(self.text)), map(" ".join, self.choices))

    def add_choice(self, choice: re.Match[str]) -> None:
        self.choices.append([choice[2]])
        if choice[0].startswith("*"):
            self.key = f"{self.key}, {choice[1]}" if self.key else choice[1]


def number_of(line: str) -> int:
    """Return the number that a line starts with, or 0."""
    return int(found[1]) if (found := NUMBERING.match(line)) else 0


def labeled(labels: Vocabulary, line: str) -> re.Match[str] | None:
    """Find what a line says after one of these labels and a colon."""
    return re.fullmatch(rf"{labels.pattern}\s?:\s*(.*)", line) if ":" in line else None


def has_number_after_answers(text: str) -> bool:
    answer = rf"\*? ?\(?[a-z][.)]|{KEY.pattern} ?:"
    return bool(re.search(rf"(?im)^ *(?:{answer}).*\n\s*\d{{1,3}}[.)] ", text))


def is_aiken(lines: list[str]) -> bool:
    starts = [line.strip() for line in lines]
    choices = list(filter(CHOICE.fullmatch, starts))
    is_starred = 0 < sum(each.startswith("*") for each in choices) < len(choices)
    return bool(choices) and (is_starred or any(labeled(KEY, each) for each in starts))


def read(text: str, choices: Choices) -> list[Item]:
    read_block = partial(question, needs_all=items.needs_all(choices, guess=True))
    parts = ((Place(PlaceKind.LINE, each.line), each) for each in blocks(text))
    return items.read_each(parts, read_block, Block.as_draft)


def blocks(text: str) -> Iterator[Block]:
    """Split text into questions. Only the line after it tells whose a line of plain text is."""
    block, plain = None, Block(0, [])
    lines, is_code = text.split("\n"), False
    is_numbered = has_number_after_answers(text) or 2 not in map(number_of, lines)
    for number, indented in enumerate(lines, 1):
        line = indented.strip()
        is_new = plain.text and block and (number_of(plain.text[0]) or block.key)
        choice, key = CHOICE.fullmatch(line), labeled(KEY, line)
        place = ascii_uppercase.index(choice[1].upper()) if choice else None
        if choice and place == 0 and plain.text:
            if block:
                yield block
            block, plain = plain, Block(0, [])
            block.add_choice(choice)
        elif block and not block.is_closed and (not is_new if key else place == len(block.choices)):
            block.choices[-1] += plain.text
            plain = Block(0, [])
            if choice:
                block.add_choice(choice)
            elif key:
                block.key, block.is_closed = key[1], True
        elif key:
            if block:
                yield block
                block = None
            yield Block(plain.line or number, plain.text or [line], key=key[1])
            plain = Block(0, [])
        elif block and not plain.text and (why := labeled(EXPLANATION, line)):
            block.explanation = why[1]
        elif line:
            after_blank = not lines[number - 2].strip()
            if (
                plain.text
                and not is_code
                and plain.ends_before(indented, after_blank=after_blank, is_numbered=is_numbered)
            ):
                yield from filter(None, (block, plain))
                block, plain = None, Block(0, [], follows_text=True)
            is_code = (is_code and bool(plain.text)) != line.startswith("```")
            plain.line = plain.line or number
            plain.text.append(indented.rstrip() if plain.text else line)
    yield from (each for each in (block, plain) if each and each.text)


def question(block: Block, notes: Notes, *, needs_all: bool) -> SetQuestion:
    if not block.choices:
        raise BadInput(_("It has no choices that start with A) or A."))
    if block.key is None:
        raise BadInput(_("It has no line like “ANSWER: B”."))
    if any(CHOICE.fullmatch(line) for lines in block.choices for line in lines[1:]):
        raise BadInput(_("The letters of its choices are not in order."))
    named = LETTERS.match(with_english_words(block.key[:40]).upper())
    right = set(re.findall("[A-Z]", named[0].replace("AND", ""))) if named else set()
    letters = ascii_uppercase[: len(block.choices)]
    if not right or not right.issubset(letters):
        raise BadInput(
            _("Its answer, “{answer}”, is not a choice's letter.", answer=clipped(block.key, 40))
        )
    if block.follows_text and not number_of(block.text[0]):
        notes.append(_("The text above it was left out. If that is part of this question, add it."))
    pairs = zip(letters, block.choices, strict=False)
    choices = [Answer(" ".join(lines), letter in right) for letter, lines in pairs]
    found = kinds.made(block.as_draft().text, choices, needs_all=needs_all)
    return found._replace(explanation=block.explanation)
