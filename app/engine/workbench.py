"""A workbench as data: the boxes that take a player's own input, and what solves it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from app.engine.errors import BadInput
from app.engine.messages import Text, _
from app.engine.settings import Choice, TextField
from app.engine.spelling import Spelling

WORK_IT_OUT = _("Work it out")


@dataclass(frozen=True, kw_only=True)
class Box(TextField):
    """One input of a workbench, which must be filled in."""

    reader: Callable[[str, Spelling], Any]
    """Turns typed text into a value, or raises `BadInput`."""
    writer: Callable[[Any], Text] | None = None
    """Writes a value as it could be typed. A box needs one if number styles differ on its text."""

    def read(self, texts: Sequence[str], spelling: Spelling) -> Any:
        if not (texts and texts[0].strip()):
            raise BadInput(_("Fill this in first."))
        return self.reader(texts[0], spelling)


@dataclass(frozen=True, kw_only=True)
class Workbench:
    intro: Text
    boxes: tuple[Box | Choice, ...]
    examples: Mapping[Text, tuple[Text, ...]]
    """What to put in the boxes, by name. The first is what a visitor sees."""
    solve: Callable[..., object]
    """Takes the boxes' values in order. It raises `BadSetting` if they don't fit together.

    It gives an `Exercise`, or else whatever the game's own template `result.html` shows.
    """
    python: Callable[..., Text] | None = None
    """Takes the same, and shows the worksheet's function being called on them."""
    action: Text = WORK_IT_OUT

    @property
    def long(self) -> bool:
        return any(box.kind == "lines" for box in self.boxes)

    def example(self, name: Text | None = None) -> dict[str, Text]:
        """Return an example's text for each box. It is yet to be translated."""
        texts = self.examples[name] if name else next(iter(self.examples.values()))
        return {box.name: text for box, text in zip(self.boxes, texts, strict=True)}
