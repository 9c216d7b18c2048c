"""The GAME: solve a problem, earn a letter, and find the hidden phrase."""

from operator import attrgetter
from random import Random

from app.engine.game import Context, Deal, Game, Problems, Review, Sharing
from app.engine.games.the_game import board, in_class, rules
from app.engine.games.the_game.phrases import PHRASES
from app.engine.games.word_languages import WORDS, language_of
from app.engine.grading import Scoring
from app.engine.messages import _
from app.engine.picks import picked
from app.engine.settings import Choice, Option, Settings, Switch

HEAD_START = Choice(
    name="head_start",
    label=_("Letters"),
    options=(
        Option("on", _("Head start"), _("R, S, T, L, N and E are shown.")),
        Option("off", _("No head start"), _("Every letter is hidden.")),
    ),
)
EXPERIENCED = Switch(
    name="experienced", label=_("Coding experience"), hint=_("Skips the easiest problems.")
)
ONLY_CODE = Switch(
    name="only_code",
    label=_("Programming only"),
    hint=_("A problem is solved only by writing its code."),
)
SHARING = Sharing[rules.State](
    "players", rules.seat, attrgetter("finished"), attrgetter("cracked_by"), rules.skip
)


def deal(number: int, settings: Settings, context: Context) -> Deal:
    rng, language = Random(number), language_of(settings)
    listed = PHRASES[language.code]
    first, seed = rng.choice(listed), rng.getrandbits(48)
    others = [each for each in rng.sample(listed, len(listed)) if each != first]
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
        **language.as_setting,
    }


def title_of(pick: str, context: Context) -> str:
    """Return the title of a problem's set, or nothing if the problem is a game."""
    return "".join(context.sets[each].title for each in picked(pick)[1].values())


GAME = Game(
    slug="the-game",
    title=_("The GAME"),
    tagline=_("Solve a problem, earn a letter, and crack the hidden phrase."),
    how_to_play=(
        _("A phrase is hidden. Each problem that you solve earns one guess at a letter."),
        _(
            "Solve a puzzle with two right answers in a row, or win Wordle or Hot or Cold. "
            "Passing a problem's programming task counts too. "
            "The same problem can't be solved twice running."
        ),
        _("After each letter you may try the whole phrase once, for free."),
        _(
            "The phrase is worth {top} points, less {cost} for each letter after your first.",
            top=rules.TOP_POINTS,
            cost=rules.POINTS_A_LETTER,
        ),
    ),
    settings=(WORDS, HEAD_START, EXPERIENCED, ONLY_CODE),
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
