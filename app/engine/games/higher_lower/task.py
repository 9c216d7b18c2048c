"""Higher or Lower as a programming task."""

from random import Random

from app.engine.coding.results import one_of
from app.engine.coding.spec import Function, FunctionTask, fault
from app.engine.games.guessing import CORRECT
from app.engine.games.guessing.task import TAKES
from app.engine.games.higher_lower import reply
from app.engine.messages import English, _


def said(guess: int, secret: int) -> str:
    return "Correct!" if (clue := reply(guess, secret)) == CORRECT else f"Too {clue}!"


def as_text(guess: int, secret: int) -> str:
    return said(str(guess) > str(secret), str(guess) < str(secret))


def draw(rng: Random) -> list[list[int]]:
    n, digit = rng.randint(20, 80), rng.randint(2, 9)
    edges = [[n - 9, n], [n + 9, n], [n, n], [digit, 10 + digit], [100, n], [0, 0], [0, n]]
    others = ([rng.randint(0, 100), rng.randint(0, 100)] for _ in range(50))
    return [*edges, [100, 100], [n - 1, n], [n + 1, n], *others]


TASK = FunctionTask(
    functions=(
        Function(
            name="reply",
            takes=TAKES,
            about=_(
                "Both are whole numbers from 0 to 100. Return {too_low} if the guess is below the "
                "secret, {too_high} if it is above, and otherwise {correct}",
                too_low=English('"Too low!"'),
                too_high=English('"Too high!"'),
                correct=English('"Correct!"'),
            ),
            right=said,
            draw=draw,
            replies=("Too low!", "Too high!", "Correct!"),
            read=one_of(low=r"\blow\b", high=r"\bhigh\b", correct=r"\bcorrect\b"),
        ),
    ),
    program=(
        "guessing_game",
        _(
            "Pick a secret from 0 to 100 at random. Ask for guesses until one is right, and print "
            "the reply to each: {too_low}, {too_high} or {correct} At the end, say how many "
            "guesses it took, and how that compares with the 7 that perfect play needs at most.",
            too_low=English('"Too low!"'),
            too_high=English('"Too high!"'),
            correct=English('"Correct!"'),
        ),
    ),
    examples=("assert reply(10, 42) == 'Too low!'", "assert reply(50, 42) == 'Too high!'"),
    hints=(
        _(
            "Write reply first. There are three things that can happen when you compare a guess "
            "with the secret. What are they?"
        ),
        _(
            "The game picks its secret once, before a while loop that runs until the guess is "
            "right. input() gives text, so turn it into a number with int() before you compare it."
        ),
        _(
            "In reply, compare the guess with the secret, and return one of the three texts.\n"
            "In guessing_game, pick the secret with random.randint, and start a count at 0. "
            "Import random at the top of the file.\n"
            "In a loop, ask for a guess, add 1 to the count, and print what reply gives.\n"
            "Leave the loop when the guess is right.\n"
            "Print the count, and say how it compares with 7."
        ),
    ),
    faults=(
        fault(
            "swapped",
            _("Low and high swapped"),
            _("The reply is about the guess: it is too low when it is below the secret."),
            _("Try any guess that misses."),
            reply=lambda guess, secret: said(secret, guess),
        ),
        fault(
            "never-correct",
            _("A right guess called too low"),
            _("With <=, a right guess never reaches the test for being equal."),
            _("Have you tested all three replies?"),
            reply=lambda guess, secret: said(guess, secret + (guess == secret)),
        ),
        fault(
            "compared-as-text",
            _("Numbers compared as text"),
            _(
                "As text, {nine} comes after {ten}. Compare them as whole numbers.",
                nine="'9'",
                ten="'10'",
            ),
            _("Try a guess and a secret with different numbers of digits."),
            reply=as_text,
        ),
        fault(
            "zero-ignored",
            _("A guess of 0 ignored"),
            _(
                "“{code}” is false for 0, which is a guess like any other.",
                code=English("if guess:"),
            ),
            _("Try the very ends of the range."),
            reply=lambda guess, secret: said(guess, secret) if guess else None,
        ),
    ),
)
