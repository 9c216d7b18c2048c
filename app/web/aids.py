"""Aids to reading, which a student chooses or their teacher turns on."""

from enum import StrEnum

from app.engine.messages import _


class Aid(StrEnum):
    SPEECH = "speech"
    LARGE = "large"
    CALM = "calm"


LABELS = {
    Aid.SPEECH: _("Read questions aloud"),
    Aid.LARGE: _("Larger text"),
    Aid.CALM: _("Calmer pages"),
}
