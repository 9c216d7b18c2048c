"""The names that the programming task still imports from here."""

from app.engine.puzzles.word_count.skills import ANIMALS as ANIMALS
from app.engine.puzzles.word_count.skills import SENTENCES as SENTENCES
from app.engine.puzzles.word_count.skills import SHORT_SENTENCES as SHORT_SENTENCES
from app.engine.puzzles.word_count.skills import sentence as sentence
