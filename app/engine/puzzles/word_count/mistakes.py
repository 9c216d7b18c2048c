"""The names that the programming task still imports from here."""

from app.engine.puzzles.word_count.skills import APOSTROPHE as APOSTROPHE
from app.engine.puzzles.word_count.skills import CAPITALS as CAPITALS
from app.engine.puzzles.word_count.skills import with_capitals as with_capitals
