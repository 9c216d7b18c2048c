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

    @property
    def has_decimal_comma(self) -> bool:
        return self.number_style is NumberStyle.COMMA

    def either(self, with_point: Message, with_comma: Message) -> Message:
        """Pick the sentence for this style, where it names what stands between items."""
        return with_comma if self.has_decimal_comma else with_point
