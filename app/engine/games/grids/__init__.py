"""Sudoku and Cages: grids with one solution, which can be reached without guessing."""

from functools import partial

from app.engine.game import Game, Printing, Review
from app.engine.games import logic
from app.engine.games.grids import dealing, rules, view
from app.engine.games.grids.dealing import Allowance, Dealer
from app.engine.games.grids.scoring import HINT_COST, SCORING
from app.engine.games.grids.techniques import HARD, MEDIUM
from app.engine.messages import Text, _
from app.engine.settings import Choice, Option

SUDOKU_DEALER = Dealer(
    dealing.attempt_sudoku,
    dealing.disguised_sudoku,
    {
        (6, MEDIUM): Allowance(30, (3, 18, 23, 38, 41, 59, 84, 91)),
        # Only one attempt in 300 is hard at this size, so none is made.
        (6, HARD): Allowance(0, (194, 408, 1646, 1704, 1943, 2052, 2294, 2425, 2663, 3076, 3210)),
        (9, MEDIUM): Allowance(4, range(8)),
        (9, HARD): Allowance(
            1, (2, 6, 10, 16, 19, 27, 28, 31, 44, 46, 58, 60, 61, 67, 68, 70, 71, 73, 74, 77, 79)
        ),
    },
)
CAGES_DEALER = Dealer(
    dealing.attempt_cages,
    dealing.disguised_cages,
    {
        (4, MEDIUM): Allowance(20, (1, 6, 7, 9, 11, 14, 17, 19)),
        (4, HARD): Allowance(36, (9, 24, 27, 29, 65, 67, 79, 103)),
        (5, MEDIUM): Allowance(16, (0, 1, 2, 5, 6, 8, 10, 11)),
        (5, HARD): Allowance(11, (5, 16, 17, 25, 27, 29, 35, 41, 43, 63, 64, 66, 74, 76, 84)),
        (6, MEDIUM): Allowance(6, (0, 1, 2, 3, 4, 5, 6, 8)),
        (6, HARD): Allowance(5, (1, 2, 3, 4, 5, 8, 13, 17, 20, 21, 22, 23, 25, 26, 27)),
    },
)
ABOUT_HINTS = _(
    "You never need to guess. A hint explains the next step. In class work, each one takes "
    "{cost} off your mark.",
    cost=HINT_COST,
)


def size_setting(hints: dict[int, Text]) -> Choice:
    options = tuple(Option(str(size), f"{size}×{size}", hint) for size, hint in hints.items())
    return Choice(name="size", label=_("Size"), options=options)


def grid_game(
    slug: str,
    dealer: Dealer,
    settings: tuple[Choice, ...],
    *,
    title: Text,
    tagline: Text,
    how_to_play: tuple[Text, ...],
) -> Game[rules.State]:
    return Game(
        slug=slug,
        family="grids",
        title=title,
        tagline=tagline,
        how_to_play=(*how_to_play, ABOUT_HINTS),
        settings=(*settings, logic.MODE),
        class_settings=settings,
        deal=partial(rules.deal, dealer),
        start=rules.start,
        read=rules.read,
        play=rules.play,
        view=view.view,
        outcome=rules.outcome,
        reveal=rules.reveal,
        occasion=logic.occasion,
        scoring=SCORING,
        review=Review(analysis=view.review),
        printing=Printing(per_page=4, most=40),
    )


SUDOKU = grid_game(
    "sudoku",
    SUDOKU_DEALER,
    (
        size_setting(
            {9: _("The classic."), 6: _("A few minutes."), 4: _("Quick, and always easy.")}
        ),
        logic.level_setting(
            _("Find where a digit fits in a box."),
            _("Search rows, columns and single squares too."),
            _("Use pencil marks to rule digits out."),
        ),
    ),
    title=_("Sudoku"),
    tagline=_("Every digit has one place. Can you find them all?"),
    how_to_play=(_("Fill the grid so that each row, column and box has every digit once."),),
)
CAGES = grid_game(
    "cages",
    CAGES_DEALER,
    (
        size_setting({4: _("A good start."), 5: _("A few minutes."), 6: _("Bigger numbers.")}),
        logic.level_setting(
            _("Work out one cage at a time."),
            _("Compare the cages in a row or a column."),
            _("Use pencil marks to rule digits out."),
        ),
    ),
    title=_("Cages"),
    tagline=_("Add, subtract, multiply and divide your way out."),
    how_to_play=(
        _("Fill the grid so that each row and column has every digit once."),
        _(
            "The digits in a cage must make its number, with its sign. For − and ÷, start with "
            "the greater digit."
        ),
        _("A digit can repeat in a cage, but never in a row or a column."),
    ),
)
