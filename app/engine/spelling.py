"""How a player writes their answers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from app.engine.messages import Message
from app.engine.number_style import NumberStyle


@dataclass(frozen=True)
class Spelling:
    """A player's number style, and the words of every language, since any may be typed."""

    number_style: NumberStyle = NumberStyle.POINT
    translations: Callable[[Message], Sequence[str]] = lambda message: [message.english]
    """Gives a message's wording in each language that Recess has, English first."""
