"""Playing a student's number game several times, and reporting what the worksheet asks of it.

A finding fails only on evidence. Whatever the games leave in doubt is not judged.
"""

import re
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from app.engine.messages import Text, _, all_of, any_of, joined
from app.runner import playtest_player as player
from app.runner import playtest_reading as reading
from app.runner.playtest_player import MAX_GUESSES, SECRETS, End, Exchange, Trial, secrets_for
from app.runner.playtest_reading import CLUES, CORRECT

AT_ONCE, NEVER = 1, MAX_GUESSES + 1
WINS = [(1, AT_ONCE), (2, AT_ONCE), (3, AT_ONCE), (4, AT_ONCE), (1, 3), (2, 4), (3, 5)]
LONG_GAMES = [(1, NEVER), (2, MAX_GUESSES), (3, NEVER), (4, MAX_GUESSES), (5, NEVER)]
PLANS = {"guessing_game": [*WINS, (5, AT_ONCE)], "hot_cold": [*WINS, *LONG_GAMES]}
"""For each game that is played, its seed and the guess on which to win it."""
MAX_QUOTE = 120

FOLLOWED = _("Recess can follow the game")
RUNS = _("The game runs to its end")
AGREE = _("The clues agree with one secret from 0 to 100")
ENDS = _("The game ends on the right guess")
COUNT = _("A winner is told the number of guesses")
VARIES = _("The secret changes from game to game")
LIMIT = _("The player gets ten guesses")
TENTH = _("A right tenth guess wins")
REVEALED = _("A loser is told the secret")


class Remark(NamedTuple):
    label: Text
    passed: bool | None
    """None means that it was not judged."""
    note: Text = ""


def playtest(program: str, play: player.PlayOnce) -> list[Remark]:
    """Play a program by its plan, and judge it. A fault that spoils a game is the only finding."""
    games: list[Trial] = []
    for seed, win_at in PLANS[program]:
        hunch = next((game.secret for game in games if game.seed == seed), None)
        game = player.Playtester(program, seed, win_at, hunch).play(play)
        if game.end in (End.CRASHED, End.FLOODED):
            return [breakdown(program, game)]
        if game.end is End.UNREADABLE:
            return [not_followed(program, game)]
        games.append(game)
    if not uses_the_clue_words(program, games):
        return [
            Remark(FOLLOWED, None, joined([_("Its clues were not clear."), looks_for(program)]))
        ]
    if contradicted := ended(games, End.CONTRADICTED):
        return [contradiction(contradicted)]
    wins, losses = ended(games, End.WON), ended(games, End.LOST)
    if not wins and not losses:
        return [not_followed(program, games[0])]
    findings = [Remark(AGREE, True), ending(program, wins, losses), count(wins), variety(games)]
    if program == "hot_cold":
        findings += [limit(games), tenth_guess(wins), secret_revealed(losses)]
    return findings


def ended(games: Sequence[Trial], end: End) -> list[Trial]:
    return [game for game in games if game.end is end]


def quoted(text: str) -> Text:
    line = " / ".join(text.splitlines())
    return _("“{text}”", text=line if len(line) <= MAX_QUOTE else line[: MAX_QUOTE - 1] + "…")


def said(game: Trial) -> Text:
    """Quote what a game printed last."""
    if game.last_words:
        return _("Then it said {words}", words=quoted(game.last_words))
    return _("Then it said nothing.")


def stopped(game: Trial) -> Text:
    """Say when a game crashed, and with what error."""
    if game.last_answer is None:
        return _("Before the first guess, it stopped with {error}.", error=quoted(game.error))
    return _(
        "After Recess typed {typed}, it stopped with {error}.",
        typed=game.last_answer,
        error=quoted(game.error),
    )


def unjudged(label: Text) -> Remark:
    return Remark(label, None, _("Recess could not tell from the games that it played."))


def breakdown(program: str, game: Trial) -> Remark:
    if game.error.startswith("NotImplementedError"):
        return Remark(
            FOLLOWED,
            None,
            _("{program}() is not written yet, so it was not played.", program=program),
        )
    if game.error:
        return Remark(RUNS, False, stopped(game))
    if game.last_answer is None:
        seen = _("Before the first guess, it kept printing and never stopped.")
    else:
        seen = _(
            "After Recess typed {typed}, it kept printing and never stopped.",
            typed=game.last_answer,
        )
    return Remark(RUNS, False, joined([seen, _("Does the loop ask for a new guess each time?")]))


def not_followed(program: str, game: Trial) -> Remark:
    if game.last_answer is None and not game.last_words:
        return Remark(
            FOLLOWED,
            None,
            _("{program}() asked for no guess, so it was not judged.", program=program),
        )
    if game.error:
        seen = stopped(game)
    elif game.last_answer is None:
        seen = _("Before the first guess, it said {words}.", words=quoted(game.last_words))
    elif game.last_words:
        seen = _(
            "After Recess typed {typed}, it said {words}.",
            typed=game.last_answer,
            words=quoted(game.last_words),
        )
    else:
        seen = _("After Recess typed {typed}, it said nothing.", typed=game.last_answer)
    return Remark(FOLLOWED, None, joined([seen, looks_for(program)]))


def looks_for(program: str) -> Text:
    return _(
        "Recess needs just one of {clues} after each guess, so it judged nothing.",
        clues=any_of(map(quoted, [*CLUES[program], CORRECT])),
    )


def uses_the_clue_words(program: str, games: Sequence[Trial]) -> bool:
    """Whether clues were read, and none stands in for another, as “very hot” would."""
    lines: dict[str, set[str]] = {clue: set() for clue in CLUES[program]}
    for turn in (turn for game in games for turn in game.turns if turn.reply in lines):
        with_clue = (line for line in turn.text.splitlines() if reading.clues(program, line))
        lines[turn.reply].add(reading.shape(next(with_clue, "")))
    wordings = [len(each) for each in lines.values()]
    return all(wordings) or max(wordings) == 1 or (any(wordings) and not clash(games))


def clash(games: Sequence[Trial]) -> tuple[Exchange, ...]:
    """Find the fewest replies from one game that no secret fits."""
    contradicted = ended(games, End.CONTRADICTED)
    for size in (1, 2, 3):  # replies narrow the secret to two ranges at most, so few are needed
        for game in contradicted:
            for turns in combinations(game.turns, size):
                if not SECRETS.intersection(*(secrets_for(t.guess, t.reply) for t in turns)):
                    return turns
    return tuple(contradicted[0].turns) if contradicted else ()


def contradiction(games: Sequence[Trial]) -> Remark:
    replies = all_of(
        # Translators: a game's reply to one guess, as in: “too low” to 42
        _("{reply} to {guess}", reply=quoted(turn.reply), guess=turn.guess)
        for turn in clash(games)
    )
    note = _(
        "In one game it said {replies}. No secret from 0 to 100 fits that. Check your clues and "
        "your range, and that the secret is picked only once.",
        replies=replies,
    )
    return Remark(AGREE, False, note)


def fault(label: Text, seen: Text, game: Trial) -> Remark:
    """Fail a finding, with what was seen and the game's last words."""
    return Remark(label, False, joined([seen, said(game)]))


def ending(program: str, wins: Sequence[Trial], losses: Sequence[Trial]) -> Remark:
    if program == "guessing_game" and losses:
        game = losses[0]
        return fault(
            ENDS, _("It ended on a wrong guess, {guess}.", guess=game.turns[-1].guess), game
        )
    early = [game for game in wins if len(game.turns) < MAX_GUESSES]
    if len(early) < 2:
        return unjudged(ENDS)
    game = early[0]
    if all(each.wins_again for each in early):
        note = _(
            "After the right guess, {secret}, it asked for another guess in the same game.",
            secret=game.secret,
        )
        return Remark(ENDS, False, note)
    if all(reading.says_lost(each.turns[-1].text) for each in early):
        note = _(
            "After the right guess, {secret}, it announced a loss: {words}",
            secret=game.secret,
            words=quoted(game.last_words),
        )
        return Remark(ENDS, False, note)
    return unjudged(ENDS) if game.asks_again else Remark(ENDS, True)


def count(wins: Sequence[Trial]) -> Remark:
    # A win on the first, seventh or last guess may get a sentence of its own, with no number.
    games = [game for game in wins if len(game.turns) not in (1, 7, MAX_GUESSES)]
    told = [(len(game.turns), reading.numbers(game.last_words), game) for game in games]
    if len({taken for taken, numbers, game in told}) < 2:
        return unjudged(COUNT)
    untold = [game for taken, numbers, game in told if taken not in numbers]
    if not untold:
        return Remark(COUNT, True)
    game = untold[0]
    is_off_by_one = any(all(n + off in numbers for n, numbers, each in told) for off in (-1, 1))
    counts_misses = re.search(r"wrong|miss|incorrect|fail|mistake|before", game.last_words.lower())
    others = [(numbers, each.possible) for taken, numbers, each in told]
    always = set.intersection(*(numbers for numbers, possible in others))
    never_changes = all(numbers <= always | secret for numbers, secret in others)
    if (is_off_by_one and not counts_misses) or (never_changes and game.said_all):
        return fault(COUNT, _("Recess won in {count} guesses.", count=len(game.turns)), game)
    return unjudged(COUNT)


def variety(games: Sequence[Trial]) -> Remark:
    secrets = [game.secret for game in games if game.secret is not None]
    if len(set(secrets)) > 1:
        return Remark(VARIES, True)
    if len({game.seed for game in games if game.secret is not None}) < 4:
        return unjudged(VARIES)
    note = _(
        "The secret was {secret} in all {count} games. Pick it with random.randint, and set no "
        "seed.",
        secret=secrets[0],
        count=len(secrets),
    )
    return Remark(VARIES, False, note)


def limit(games: Sequence[Trial]) -> Remark:
    if ended(games, End.OVERTIME):
        return Remark(LIMIT, False, _("After ten wrong guesses, it asked for an eleventh."))
    losses = ended(games, End.LOST)
    for game in losses:
        if len(game.turns) < MAX_GUESSES:
            seen = _("It ended after wrong guess number {number}.", number=len(game.turns))
            return fault(LIMIT, seen, game)
    return Remark(LIMIT, True) if losses else unjudged(LIMIT)


def tenth_guess(wins: Sequence[Trial]) -> Remark:
    games = [game for game in wins if len(game.turns) == MAX_GUESSES]
    texts = [game.turns[-1].text for game in games]
    if games and all(map(reading.says_lost, texts)):
        game = games[0]
        return fault(TENTH, _("The tenth guess, {secret}, was right.", secret=game.secret), game)
    return Remark(TENTH, True) if games and all(map(reading.says_won, texts)) else unjudged(TENTH)


def secret_revealed(losses: Sequence[Trial]) -> Remark:
    games = [game for game in losses if game.secret is not None]
    untold = [game for game in games if game.secret not in reading.numbers(game.last_words)]
    if games and not untold:
        return Remark(REVEALED, True)
    if not untold or not untold[0].said_all:
        return unjudged(REVEALED)
    game = untold[0]
    return fault(REVEALED, _("The secret was {secret}, and Recess lost.", secret=game.secret), game)
