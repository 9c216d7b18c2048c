"""The review of a play that has ended, with practice on what it missed."""

import threading
from dataclasses import dataclass
from typing import Any

from flask import redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from app.engine.catalog import CATALOG
from app.engine.game import Game
from app.engine.messages import Text, _, ngettext
from app.engine.settings import as_query, complete
from app.extensions import database
from app.play import dealing, flow
from app.play.context import context_for
from app.play.views.loading import ScreenMaker, load
from app.play.views.start import begin
from app.store.queries import history
from app.web.languages.current import spelling
from app.web.load import heavy

ONE_AT_A_TIME = threading.Lock()  # the first builds tables, which the others then find


@dataclass(frozen=True)
class Offer:
    """A form that starts some practice."""

    game: Game[Any]
    url: str
    label: Text
    fields: dict[str, list[str]]
    about: Text


@heavy("GET")
def review_page(game: Game[Any], play_id: str, gather: ScreenMaker) -> ResponseReturnValue:
    with database().read() as connection:
        play = load(connection, game, play_id, to_move=False)
        if not play.has_review:
            return redirect(url_for(".play_page", play_id=play_id), 303)
        shown, context = gather(connection, play), context_for(connection, game)
        problems = flow.replay_each(
            connection, history.children(connection, play.access.seat, play_id)
        )
    review = None
    if game.review.analysis:
        with ONE_AT_A_TIME:
            review = game.review.analysis(play.state, context)
    offers = [offer(each) for each in (play, *problems) if each.over or each is play]
    return render_template(
        f"play/{game.layout}/review.html",
        game=game,
        play=shown,
        view=shown.view,
        review=review,
        problems=[(each.game, each.row.id, each.row.status, each.moves) for each in problems],
        offers=list({(each.url, each.about): each for each in offers if each}.values()),
    )


def offer(play: flow.Play) -> Offer | None:
    """Describe the form that starts practice on what a play missed, if its game has any."""
    review = play.game.review
    if review.retry and (count := len(review.retry.missed(play.state))):
        url = url_for(f"{play.game.slug}.retry", play_id=play.row.id)
        about = ngettext("{count} question", "{count} questions", count)
        return Offer(play.game, url, _("Try again"), {}, about)
    if not (practice := review.practice and review.practice(play.state)):
        return None
    game = CATALOG[practice.slug]
    fields = as_query(game.settings, practice.settings or {})
    url = url_for(f"{game.slug}.start")
    return Offer(game, url, _("Start a fresh quiz"), fields, practice.about)


@heavy("POST")
def retry(game: Game[Any], play_id: str) -> ResponseReturnValue:
    """Start a play, for no mark, on the questions that one missed."""
    assert game.review.retry, "only such a game has this page"
    with database().read() as connection:
        play = load(connection, game, play_id, to_move=True)
    if not game.review.retry.missed(play.state):  # as none are while the verdicts are withheld
        return redirect(url_for(".play_page", play_id=play_id), 303)
    dealt = game.review.retry.deal(play.state, dealing.draw_number(), spelling())
    return begin(dealing.new_row(game, None, complete(game.settings, {}), dealt))
