"""Reading Aiken: a question, its lettered choices, and "ANSWER: B" or a starred choice."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from string import ascii_uppercase

from app.classroom.sets.formats.items import Item, Notes, draft, item, limited, with_choices
from app.engine.errors import BadInput
from app.engine.formatting import clipped
from app.engine.sets.questions import Answer, SetQuestion

CHOICE = re.compile(r"\*? ?\(?([A-Za-z])[.)]\s*(.*)")
KEY = re.compile(r"(?i)(?:correct )?answers?\s?:\s*(.*)")
EXPLANATION = re.compile(r"(?i)(?:explanation|feedback|rationale)\s?:\s*(.*)")
NUMBERING = re.compile(r"^\d{1,3}[.)] +(?=\S)")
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

    def as_draft(self) -> SetQuestion:
        return draft(NUMBERING.sub("", "\n".join(self.text)), map(" ".join, self.choices))

    def add_choice(self, choice: re.Match[str]) -> None:
        self.choices.append([choice[2]])
        if choice[0].startswith("*"):
            self.key = f"{self.key}, {choice[1]}" if self.key else choice[1]


def is_aiken(lines: list[str]) -> bool:
    starts = [line.strip() for line in lines]
    choices = list(filter(CHOICE.fullmatch, starts))
    is_starred = 0 < sum(each.startswith("*") for each in choices) < len(choices)
    return bool(choices) and (is_starred or any(map(KEY.fullmatch, starts)))


def read(text: str, *, needs_all: bool) -> list[Item]:
    return [
        item(f"Line {each.line}", each.as_draft(), partial(question, each, needs_all))
        for each in limited(blocks(text))
    ]


def blocks(text: str) -> Iterator[Block]:
    """Split text into questions. Only the line after it tells whose a line of plain text is."""
    block, plain = None, Block(0, [])
    for number, indented in enumerate(text.split("\n"), 1):
        line = indented.strip()
        choice, key = CHOICE.fullmatch(line), KEY.fullmatch(line)
        place = ascii_uppercase.index(choice[1].upper()) if choice else None
        if choice and place == 0 and plain.text:
            if block:
                yield block
            block, plain = plain, Block(0, [])
            block.add_choice(choice)
        elif block and not block.is_closed and (key or place == len(block.choices)):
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
        elif block and not plain.text and (why := EXPLANATION.fullmatch(line)):
            block.explanation = why[1]
        elif line:
            plain.line = plain.line or number
            plain.text.append(indented.rstrip() if plain.text else line)
    yield from (each for each in (block, plain) if each and each.text)


def question(block: Block, needs_all: bool, notes: Notes) -> SetQuestion:
    if not block.choices:
        raise BadInput("It has no choices that start with A) or A.")
    if block.key is None:
        raise BadInput("It has no line like “ANSWER: B”.")
    if any(CHOICE.fullmatch(line) for lines in block.choices for line in lines[1:]):
        raise BadInput("The letters of its choices are not in order.")
    named = LETTERS.match(block.key[:40].upper())
    right = set(re.findall("[A-Z]", named[0].replace("AND", ""))) if named else set()
    letters = ascii_uppercase[: len(block.choices)]
    if not right or not right.issubset(letters):
        raise BadInput(f"Its answer, “{clipped(block.key, 40)}”, is not a choice's letter.")
    pairs = zip(letters, block.choices, strict=False)
    choices = [Answer(" ".join(lines), letter in right) for letter, lines in pairs]
    found = with_choices(block.as_draft().text, choices, needs_all=needs_all)
    return found._replace(explanation=block.explanation)
