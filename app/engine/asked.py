"""Which question a stored move answered. Its words are not stored, since they have a language."""

from app.engine.facts.fluency import Fact
from app.engine.game import Move


def question_key(move: Move) -> str:
    """Name a number fact, which comes back in play after play. No other question needs a key.

    >>> question_key(Move({"fact": ["times", 7, 8]}, True, 1, "times"))
    '8 × 7 ='
    """
    return str(Fact(*move.data["fact"]).prompt) if "fact" in move.data else ""
