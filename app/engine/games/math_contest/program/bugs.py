"""The usual bugs of MathContest.py."""

from app.engine.messages import English, _
from app.engine.mistakes import Mistake, by_id

RANDINT = Mistake(
    "randint",
    _("The top included, as by randint"),
    _("randint(a, b) can draw b itself, which changes the questions. randrange(a, b) never does."),
)
TEXT_SEED = Mistake(
    "text-seed",
    _("The seed is text"),
    _(
        "input() gives text, and {text} seeds another game than 1 does. Use int() on it first.",
        text="'1'",
    ),
)
LAZY_OPERAND = Mistake(
    "lazy-operand",
    _("The second operand drawn only when needed"),
    _("Draw both operands in every round, even for a square root, or the later questions change."),
)
ADDITION = Mistake(
    "addition-always-right",
    _("An addition always counts as right"),
    _("Compare the player's answer with the sum, using ==."),
)
RANGE = Mistake(
    "range-too-low",
    _("The range falls below its minimum"),
    _("After halving, use max to keep rangeBottom at least 1 and rangeTop at least 10."),
)
SEEDING = Mistake(
    "not-seeded-once",
    _("Not seeded just once"),
    _("Call random.seed(number) once, before the loop."),
)
TEXT_ANSWER = Mistake(
    "text-answer",
    _("The answer is text"),
    _("{text} never equals 5. Use int() on what input() gives.", text="'5'"),
)
SCORE_IN_LOOP = Mistake(
    "score-in-loop",
    _("The score printed in every round"),
    _(
        "Print {words} only once, after the last round. Unindent that line, to take it out of the "
        "loop.",
        words=English("Game Score"),
    ),
)
BY_ID = by_id(
    [RANDINT, TEXT_SEED, LAZY_OPERAND, ADDITION, RANGE, SEEDING, TEXT_ANSWER, SCORE_IN_LOOP]
)
