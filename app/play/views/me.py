"""My character: the dressing room, where a player tries parts on, buys them and wears them."""

from typing import NamedTuple

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection

from app.engine.characters.character import Character, from_code, starter, worn
from app.engine.characters.parts import KIND_OF, PAINTS, PARTS, RACKS
from app.engine.messages import _
from app.extensions import database
from app.store.queries import purses
from app.web.fragments import wants_fragment
from app.web.identity import current_player, ensure_player, renew_cookie, shows_rewards

blueprint = Blueprint("me", __name__, url_prefix="/me")


class Belongings(NamedTuple):
    character: Character
    coins: int
    bought: set[str]


def belongings_of(connection: Connection, player: str) -> Belongings:
    character = from_code(purses.character_of(connection, player) or "") or starter(player)
    coins, bought = purses.balance(connection, player), purses.owned(connection, player)
    return Belongings(character, coins, bought)


@blueprint.app_template_global()
def own_belongings() -> Belongings:
    """Load what whoever is asking has. Until a visitor has an id, it is one starter for all."""
    with database().read() as connection:
        return belongings_of(connection, current_player() or "")


@blueprint.app_template_global()
def own_character() -> str:
    """Give the code of the character of whoever is asking, or none if it is turned off."""
    if not (shows_rewards() and (player := current_player())):
        return ""
    with database().read() as connection:
        return worn(player, purses.character_of(connection, player))


@blueprint.get("")
def page() -> str:
    """Show the dressing room. `trying` is a character's code, and `new` a part just bought."""
    if not shows_rewards():
        return render_template("me/off.html")
    ensure_player()
    own, new = own_belongings(), request.args.get("new", "")
    shown = from_code(request.args.get("trying", "")) or own.character
    return render_template(
        "me/page.html",
        own=own,
        shown=shown,
        locked=shown.locked(own.bought),
        new=PARTS.get(new) if new in own.bought else None,
        racks=RACKS,
        paints=PAINTS,
    )


@blueprint.post("")
def dress() -> ResponseReturnValue:
    """Buy the part whose button was pressed, if any, and wear all that is chosen and owned."""
    if not shows_rewards():
        return redirect(url_for(".page"), 303)
    player, buying = ensure_player(), request.form.get("buy", "")
    with database().write() as connection:
        before = belongings_of(connection, player).character
        chosen = chosen_in_form(before, buying)
        price = PARTS[buying].price
        is_bought = price > 0 and purses.buy(connection, player, buying, price)
        wearing = chosen.unlocked(purses.owned(connection, player), before)
        if wearing != before:
            purses.set_character(connection, player, wearing.code)
    renew_cookie()
    if wants_fragment():
        return "", 204
    if is_bought:  # whatever else was tried on comes off, so a second tap finds nothing to buy
        return redirect(url_for(".page", new=buying), 303)
    return redirect(url_for(".page", trying=chosen.code if chosen != wearing else None), 303)


def chosen_in_form(before: Character, buying: str) -> Character:
    """Read a part of each kind. One that is being bought is chosen too."""
    chosen = {kind: request.form.get(kind, getattr(before, kind)) for kind in RACKS}
    if buying in KIND_OF:
        chosen[KIND_OF[buying]] = buying
    is_offered = (PARTS.get(chosen[kind]) in rack.parts for kind, rack in RACKS.items())
    if buying not in PARTS or not all(is_offered):
        abort(400, _("That is not one of the choices."))
    return Character(**chosen)
