"""Word Count: how often each word of a text appears."""

from functools import partial

from app.engine.errors import BadInput
from app.engine.puzzles.shared.python_call import python_call
from app.engine.puzzles.word_count import skills
from app.engine.puzzles.word_count.task import TASK as TASK
from app.engine.puzzles.word_count.worksheet import split_words, word_counter
from app.engine.quiz.levels import level_quiz
from app.engine.spelling import Spelling
from app.engine.workbench import Box, Workbench

MAX_TEXT = 20_000
# The worksheet's test passage, from Shakespeare.
ROMEO = (
    "But, soft! what light through yonder window breaks? It is the east, and Juliet is the sun. "
    "Arise, fair sun, and kill the envious moon, Who is already sick and pale with grief, "
    "That thou her maid art far more fair than she. It is my lady, O, it is my love! "
    "O, that she knew she were! She speaks, yet she says nothing: what of that?"
)


def read_text(typed: str, spelling: Spelling) -> str:
    text = typed.replace("\r\n", "\n")  # a browser sends each new line as two characters
    if len(text) > MAX_TEXT:
        raise BadInput(f"A text can have up to {MAX_TEXT:,} characters. That has {len(text):,}.")
    if not split_words(text):
        raise BadInput("Type or paste a text with some words in it.")
    return text


GAME = level_quiz(
    slug="word-count",
    title="Word Count",
    tagline="Every word, tallied.",
    how_to_play=(
        "Count whole words. “The” and “the” are one word, but “then” is another.",
        "Punctuation splits words, except for an apostrophe inside one, as in “don't”.",
    ),
    levels=skills.SKILLS,
    workbench=Workbench(
        intro="Count every word of a text.",
        boxes=(
            Box(
                name="text",
                label="Text",
                hint=f"Up to {MAX_TEXT:,} characters, in any language that spaces its words.",
                reader=read_text,
                long=True,
            ),
        ),
        examples={
            "One line": ("It is my lady, O, it is my love!",),
            "Romeo and Juliet": (ROMEO,),
            "Apostrophes": ("It's its own 'thing', isn't it? It’s odd.",),
        },
        solve=skills.every_word.work,
        python=partial(python_call, word_counter),
    ),
)
