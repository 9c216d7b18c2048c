"""Several figures as one."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import ClassVar

from app.engine.messages import Text, as_math, joined
from app.engine.quiz.question import Figure
from app.engine.settings import LABELED


@dataclass(frozen=True)
class Panels:
    """Figures one above the other on a phone, and side by side where there is room.

    For example, `Panels([table, graph], [_("Function A"), _("Function B")])`.
    """

    kind: ClassVar[str] = "panels"
    figures: Sequence[Figure]
    captions: Sequence[Text] = ()

    @property
    def alt(self) -> Text:
        return joined(
            LABELED.format(label=as_math(caption), value=each.alt) if caption else each.alt
            for each, caption in zip_longest(self.figures, self.captions)
        )
