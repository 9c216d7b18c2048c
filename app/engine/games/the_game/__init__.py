"""The GAME: solve a problem, earn a letter, and find the hidden phrase."""

from operator import attrgetter
from random import Random

from app.engine.game import Context, Deal, Game, Problems, Review, Sharing
from app.engine.games.the_game import board, in_class, rules
from app.engine.games.the_game.phrases import PHRASES
from app.engine.grading import Scoring
from app.engine.picks import picked
from app.engine.settings import Choice, Option, Settings, Switch

HEAD_START = Choice(
    name="head_start",
    label="Letters",
    options=(
        Option("on", "Head start", "R, S, T, L, N and E are shown."),
        Option("off", "No head start", "Every letter is hidden."),
    ),
)
EXPERIENCED = Switch(
    name="experienced", label="Coding experience", hint="Skips the easiest problems."
)
ONLY_CODE = Switch(
    name="only_code", label="Programming only", hint="A problem is solved only by writing its code."
)
SHARING = Sharing[rules.State](
    "players", rules.seat, attrgetter("finished"), attrgetter("cracked_by"), rules.skip
)


def deal(number: int, settings: Settings, context: Context) -> Deal:
    rng = Random(number)
    first, seed = rng.choice(PHRASES), rng.getrandbits(48)
    others = [each for each in rng.sample(PHRASES, len(PHRASES)) if each != first]
    own = list(map(in_class.as_phrase, settings.get("phrases", "").splitlines()))
    if SHARING.wanted(settings):
        phrases, goal, head_start = [*own, first, *others], None, settings["class_head_start"]
    else:
        goal, head_start = settings.get("target", 0), settings["head_start"] == "on"
        # Each phrase takes a problem at least, so no more than these can be needed.
        phrases = [*rng.sample(own, len(own)), first, *others][: max(goal, 1)]
    return {
        "phrases": list(map(list, phrases)),
        "given": rules.HEAD_START if head_start else "",
        "levels": list(rules.LEVELS)[1 if settings["experienced"] else 0 :],
        "seed": seed,
        "goal": goal,
        "target": settings.get("target", 0),
        "only_code": settings.get("only_code", False),
        "chosen": {pick: title_of(pick, context) for pick in settings.get("problems", ())},
    }


def title_of(pick: str, context: Context) -> str:
    """Return the title of a problem's set, or nothing if the problem is a game."""
    return "".join(context.sets[each].title for each in picked(pick)[1].values())


GAME = Game(
    slug="the-game",
    title="The GAME",
    tagline="Solve a problem, earn a letter, and crack the hidden phrase.",
    how_to_play=(
        "A phrase is hidden. Each problem that you solve earns one guess at a letter.",
        "Solve a puzzle with two right answers in a row, or win Wordle or Hot or Cold. "
        "Passing a problem's programming task counts too. "
        "The same problem can't be solved twice running.",
        "After each letter you may try the whole phrase once, for free.",
        f"The phrase is worth {rules.TOP_POINTS} points, less {rules.POINTS_A_LETTER} for each "
        "letter after your first.",
    ),
    settings=(HEAD_START, EXPERIENCED, ONLY_CODE),
    deal=deal,
    start=rules.start,
    read=rules.read,
    play=rules.play,
    view=board.view,
    outcome=rules.outcome,
    reveal=lambda state: state.phrase.text,
    scoring=Scoring(grade=in_class.grade),
    review=Review(analysis=board.review),
    problems=Problems(rules.problem_number, rules.earn),
    class_settings=in_class.settings(HEAD_START, EXPERIENCED, ONLY_CODE),
    sharing=SHARING,
)
