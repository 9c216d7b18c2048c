"""A workbench as data: the boxes that take a player's own input, and what solves it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from app.engine.errors import BadInput
from app.engine.quiz.skill import Exercise
from app.engine.settings import Choice, TextField


class Box(TextField):
    """One input of a workbench, which must be filled in."""

    def read(self, texts: Sequence[str]) -> Any:
        if not (texts and texts[0].strip()):
            raise BadInput("Fill this in first.")
        return self.reader(texts[0])


@dataclass(frozen=True, kw_only=True)
class Workbench:
    intro: str
    boxes: tuple[Box | Choice, ...]
    examples: Mapping[str, tuple[str, ...]]
    """What to put in the boxes, by name. The first is what a visitor sees."""
    solve: Callable[..., Exercise]
    """Takes the boxes' values in order. It raises `BadSetting` if they don't fit together."""
    python: Callable[..., str]
    """Takes the same, and shows the worksheet's function being called on them."""

    @property
    def long(self) -> bool:
        return any(box.kind == "lines" for box in self.boxes)

    def example(self, name: str | None = None) -> dict[str, str]:
        texts = self.examples[name] if name else next(iter(self.examples.values()))
        return {box.name: text for box, text in zip(self.boxes, texts, strict=True)}
