"""Higher or Lower as a programming task."""

from random import Random

from app.engine.coding.results import one_of
from app.engine.coding.spec import Function, FunctionTask, fault
from app.engine.games.guessing import CORRECT
from app.engine.games.guessing.task import TAKES
from app.engine.games.higher_lower import reply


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
            about='Both are whole numbers from 0 to 100. Return "Too low!" if the guess is '
            'below the secret, "Too high!" if it is above, and otherwise "Correct!"',
            right=said,
            draw=draw,
            replies=("Too low!", "Too high!", "Correct!"),
            read=one_of(low=r"\blow\b", high=r"\bhigh\b", correct=r"\bcorrect\b"),
        ),
    ),
    program=(
        "guessing_game",
        "Pick a secret from 0 to 100 at random. Ask for guesses until one is right, and print "
        'the reply to each: "Too low!", "Too high!" or "Correct!" At the end, say how many '
        "guesses it took, and how that compares with the 7 that perfect play needs at most.",
    ),
    examples=("assert reply(10, 42) == 'Too low!'", "assert reply(50, 42) == 'Too high!'"),
    hints=(
        "Write reply first. There are three things that can happen when you compare a guess "
        "with the secret. What are they?",
        "The game picks its secret once, before a while loop that runs until the guess is "
        "right. input() gives text, so turn it into a number with int() before you compare it.",
        "In reply, compare the guess with the secret, and return one of the three texts.\n"
        "In guessing_game, pick the secret with random.randint, and start a count at 0. Import "
        "random at the top of the file.\n"
        "In a loop, ask for a guess, add 1 to the count, and print what reply gives.\n"
        "Leave the loop when the guess is right.\n"
        "Print the count, and say how it compares with 7.",
    ),
    faults=(
        fault(
            "swapped",
            "Low and high swapped",
            "The reply is about the guess: it is too low when it is below the secret.",
            "Try any guess that misses.",
            reply=lambda guess, secret: said(secret, guess),
        ),
        fault(
            "never-correct",
            "A right guess called too low",
            "With <=, a right guess never reaches the test for being equal.",
            "Have you tested all three replies?",
            reply=lambda guess, secret: said(guess, secret + (guess == secret)),
        ),
        fault(
            "compared-as-text",
            "Numbers compared as text",
            "As text, '9' comes after '10'. Compare them as whole numbers.",
            "Try a guess and a secret with different numbers of digits.",
            reply=as_text,
        ),
        fault(
            "zero-ignored",
            "A guess of 0 ignored",
            "“if guess:” is false for 0, which is a guess like any other.",
            "Try the very ends of the range.",
            reply=lambda guess, secret: said(guess, secret) if guess else None,
        ),
    ),
)
