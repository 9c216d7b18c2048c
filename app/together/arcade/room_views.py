"""Starting an arcade game with bots or with friends, and the commands of a room of friends."""

from typing import Any, NamedTuple

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection
from werkzeug.datastructures import MultiDict

from app.engine.catalog import CATALOG
from app.engine.curriculum.start import chosen_grade
from app.engine.errors import BadInput
from app.engine.game import Game
from app.engine.messages import Text, _, joined
from app.engine.modes.arcade import ARCADE
from app.engine.modes.arcade.arcade import Arcade
from app.engine.modes.settings import NOT_IN_THE_ARCADE
from app.engine.settings import Settings, as_query, complete, describe
from app.extensions import database
from app.play import dealing
from app.play.forms import start_form
from app.play.labels import title_for
from app.play.levels import start_of
from app.play.views.refusing import refused
from app.store.queries import rooms
from app.together.arcade import flow
from app.together.arcade.flow import ArcadeRoom
from app.together.arcade.forms import ArcadeForm
from app.together.friends import views as friends
from app.together.friends.flow import HERE_FOR, open_for_friends, party_in
from app.together.room import find_room
from app.web.errors import STALE, on_stale_form
from app.web.identity import current_player, ensure_player, renew_cookie
from app.web.load import heavy

blueprint = Blueprint("arcade_rooms", __name__, url_prefix="/arcade")

BOTS = 3  # who join someone who is alone


class Questions(NamedTuple):
    """The quiz that a game is played on."""

    game: Game[Any]
    settings: Settings

    @property
    def title(self) -> Text:
        parts = title_for(self.game, self.settings), describe(self.game.settings, self.settings)
        return joined(parts, " · ")

    @property
    def query(self) -> dict[str, list[str]]:
        return {"quiz": [self.game.slug], **as_query(self.game.settings, self.settings)}


def questions_in(sent: MultiDict[str, str]) -> Questions | None:
    """Read the quiz that a link or a form names, with its settings, unless they are damaged."""
    form = ArcadeForm(sent)
    if not form.quiz.validate(form):
        return None
    game = CATALOG[form.quiz.data]
    own = start_form(game)(sent)
    if not all(field.validate(own) for field in own.setting_fields):
        return None
    kept = {name: value for name, value in own.chosen.items() if name not in NOT_IN_THE_ARCADE}
    return Questions(game, complete(game.settings, kept))


def render_start(sent: MultiDict[str, str], error: Text | None = None) -> str:
    player = ensure_player()  # now, so that the id and the CSRF secret share one cookie
    with database().read() as connection:
        asks_grade = not start_of(connection, player)
    chosen = questions_in(sent)
    return render_template(
        "arcade/start.html",
        form=ArcadeForm(sent or MultiDict({"pace": ""})),
        modes=ARCADE,
        chosen=chosen if chosen and len(chosen.query) > 1 else None,
        asks_grade=asks_grade,
        error=error,
    )


@blueprint.get("/")
def start_page() -> str:
    return render_start(request.args)


@blueprint.post("/")
@heavy("POST")
def start() -> ResponseReturnValue:
    form, chosen = ArcadeForm(request.form), questions_in(request.form)
    if not form.validate():
        return render_start(request.form, _("Choose from the options shown.")), 422
    if not chosen:  # its own page says what is missing, or lets them choose its skills
        return redirect(url_for(f"{form.quiz.data}.start_page"), 303)
    own = {"minutes": int(form.minutes.data), "grade": chosen_grade(form.grade.data)}
    game, settings, mode = chosen.game, {**chosen.settings, **own}, ARCADE[form.pace.data]()
    try:
        with database().read() as connection:
            dealing.deal(connection, game, 0, settings)  # which refuses settings that clash
        player, owner = ensure_player(), friends.owner()
        with database().write() as connection:
            code = open_for_friends(connection, mode, game, settings, player, owner)
            room = arcade_room(connection, code)
            if not request.form.get("friends"):
                flow.start(connection, room, settings["minutes"], BOTS)
    except BadInput as error:
        return refused(render_start(request.form, error.message), error)
    renew_cookie()
    return to_game(room)


on_stale_form(blueprint, lambda **_ignored: (render_start(request.form, STALE), 400))


def arcade_room(connection: Connection, code: str) -> ArcadeRoom:
    return find_room(connection, Arcade, code=code.upper()) or abort(404)


def to_game(room: ArcadeRoom) -> ResponseReturnValue:
    return redirect(url_for("arcade.page", room_id=room.id), 303)


@blueprint.get("/<code>")
def room(code: str) -> ResponseReturnValue:
    player, party = ensure_player(), friends.visit(code)
    if not isinstance(party.room.state, Arcade):
        return friends.to_room(party)
    if party.member(player):
        return to_game(party.room)
    return render_template("arcade/join.html", room=party.room)


@blueprint.post("/<code>")
def command(code: str) -> ResponseReturnValue:
    """Take a command: the host can start a game, anyone resume it, and a lone player end it."""
    sent, step = request.form.get("command", ""), request.form.get("step", type=int)
    friends.visit(code)
    with database().write() as connection:
        room = arcade_room(connection, code)
        flow.act_on_time(connection, room)
        party = party_in(connection, room)
        own, is_alone = party.member(current_player()), len(party.seen_within(HERE_FOR)) == 1
        has_one_player = len(rooms.seated(connection, room.id)) == 1
        if own and step == room.state.step:
            if sent == "next" and own == party.host and not room.state.is_on:
                flow.start(connection, room, room.settings["minutes"], BOTS if is_alone else 0)
            elif sent == "resume" or (sent == "end" and has_one_player):
                flow.obey(connection, room, sent, step)
    return to_game(room)
