"""Word Count: how often each word of a text appears."""

from functools import partial

from app.engine.errors import BadInput
from app.engine.formatting import with_thousands
from app.engine.messages import _
from app.engine.puzzles.shared.python_call import python_call
from app.engine.puzzles.word_count import skills
from app.engine.puzzles.word_count.task import TASK as TASK
from app.engine.puzzles.word_count.worksheet import split_words, word_counter
from app.engine.quiz.levels import level_quiz
from app.engine.spelling import Spelling
from app.engine.workbench import Box, Workbench

MAX_TEXT = 20_000
# Translators: the worksheet's test passage, from Shakespeare. Any version of it will do.
ROMEO = _(
    "But, soft! what light through yonder window breaks? It is the east, and Juliet is the sun. "
    "Arise, fair sun, and kill the envious moon, Who is already sick and pale with grief, "
    "That thou her maid art far more fair than she. It is my lady, O, it is my love! "
    "O, that she knew she were! She speaks, yet she says nothing: what of that?"
)


def read_text(typed: str, spelling: Spelling) -> str:
    text = typed.replace("\r\n", "\n")  # a browser sends each new line as two characters
    if len(text) > MAX_TEXT:
        raise BadInput(
            _(
                "A text can have up to {most} characters. That has {given}.",
                most=with_thousands(MAX_TEXT),
                given=with_thousands(len(text)),
            )
        )
    if not split_words(text):
        raise BadInput(_("Type or paste a text with some words in it."))
    return text


GAME = level_quiz(
    slug="word-count",
    title=_("Word Count"),
    tagline=_("Every word, tallied."),
    how_to_play=(
        # Translators: the quiz's texts are English for everyone. Say so here.
        _(
            "Count whole words. “{The}” and “{the}” are one word, but “{then}” is another.",
            **skills.EXAMPLES,
        ),
        _(
            "Punctuation splits words, except for an apostrophe inside one, as in “{dont}”.",
            **skills.EXAMPLES,
        ),
    ),
    levels=skills.SKILLS,
    workbench=Workbench(
        intro=_("Count every word of a text."),
        boxes=(
            Box(
                name="text",
                label=_("Text"),
                hint=_(
                    "Up to {most} characters, in any language that spaces its words.",
                    most=with_thousands(MAX_TEXT),
                ),
                reader=read_text,
                long=True,
            ),
        ),
        examples={
            _("One line"): (_("It is my lady, O, it is my love!"),),
            _("Romeo and Juliet"): (ROMEO,),
            _("Apostrophes"): (_("It's its own 'thing', isn't it? It’s odd."),),
        },
        solve=skills.tallied,
        python=partial(python_call, word_counter),
    ),
)
