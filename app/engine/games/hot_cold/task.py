"""Hot or Cold as a programming task."""

from random import Random

from app.engine.coding.results import one_of
from app.engine.coding.spec import Fault, Function, FunctionTask, fault
from app.engine.games.guessing.task import TAKES
from app.engine.games.hot_cold import HEAT, clue
from app.engine.messages import English, _

QUOTED_CLUES = {
    clue.replace(" ", "_"): English(f'"{clue}"')
    for clue in ("correct", "burning hot", "hot", "warm", "cold")
}
"""The words that a program must use, by the names that they have in messages."""


def edge_left_out(name: str) -> Fault:
    widest = HEAT[name]
    return fault(
        f"edge-{widest}",
        _("A miss by exactly {miss} is too cool", miss=widest),
        _(
            "A miss by {miss} is still “{clue}”, so use <= and not <.",
            miss=widest,
            clue=English(name),
        ),
        _("Try the widest miss that is still “{clue}”.", clue=English(name)),
        clue=lambda guess, secret: clue(abs(guess - secret) + (abs(guess - secret) == widest), 0),
    )


def draw(rng: Random) -> list[list[int]]:
    misses = [2, 7, 15, 30, -7, -30, 0, 3, 4, -10, 11, 20, -21, *rng.choices(range(-30, 31), k=45)]
    secrets = rng.choices(range(30, 71), k=len(misses))
    return [*([n + miss, n] for n, miss in zip(secrets, misses, strict=True)), [0, 100], [100, 97]]


TASK = FunctionTask(
    functions=(
        Function(
            name="clue",
            takes=TAKES,
            about=_(
                "Both are whole numbers from 0 to 100. Return {correct} if they are equal, "
                "{burning_hot} for a miss by at most 3, {hot} by at most 10, {warm} by at most "
                "20, and otherwise {cold}.",
                **QUOTED_CLUES,
            ),
            right=clue,
            draw=draw,
            replies=("correct", "burning hot", "hot", "warm", "cold"),
            read=one_of(
                correct=r"\bcorrect\b|congrat",
                burning=r"\bburning\b",
                hot=r"(?<!burning )\bhot\b",
                warm=r"\bwarm\b",
                cold=r"\bcold\b",
            ),
        ),
    ),
    program=(
        "hot_cold",
        _(
            "Pick a secret from 0 to 100 at random, and allow ten guesses, printing the clue for "
            "each: {burning_hot}, {hot}, {warm}, {cold} or {correct}. A right guess ends the "
            "game: congratulate the winner with the number of guesses. Tell a loser the secret, "
            "and invite another game.",
            **QUOTED_CLUES,
        ),
    ),
    examples=("assert clue(52, 50) == 'burning hot'", "assert clue(90, 50) == 'cold'"),
    hints=(
        _(
            "Write clue first. If the secret is 50, the guesses 45 and 55 get the same clue. What "
            "do they have in common?"
        ),
        _(
            "Only the size of the miss matters, and abs() gives it without a minus sign. A miss "
            "by 2 is also at most 10 and at most 20, so the order of your tests matters."
        ),
        _(
            "In clue, find the size of the miss. Test for no miss first, and then for each limit, "
            "from the smallest to the largest.\n"
            "In hot_cold, pick the secret with random.randint, once, before the loop. Import "
            "random at the top of the file.\n"
            "Up to ten times, ask for a guess, turn it into a number with int(), and print its "
            "clue.\n"
            "If the guess is right, say how many it took, and leave the function at once.\n"
            "After the loop, the player has lost, so show the secret and invite another game."
        ),
    ),
    faults=(
        fault(
            "no-abs",
            _("A low guess always “{clue}”", clue=English("burning hot")),
            _("guess - secret is below zero for a low guess. Use abs()."),
            _("Try guesses on both sides of the secret."),
            clue=lambda guess, secret: clue(guess if guess >= secret else secret + 1, secret),
        ),
        fault(
            "never-correct",
            _("A right guess called “{clue}”", clue=English("burning hot")),
            _("A miss by 0 is also at most 3, so test for a right guess first."),
            _("Have you tested a win?"),
            clue=lambda guess, secret: clue(guess + (guess == secret), secret),
        ),
        *map(edge_left_out, ("burning hot", "hot", "warm")),
    ),
    shortcuts=(),
)
