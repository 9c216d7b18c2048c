"""Storing a student's work on a task: each try, and the source that they hand in."""

import time

from sqlalchemy import Connection

from app.engine.coding.rules import as_move
from app.engine.coding.task import CHECK, SOURCE
from app.engine.coding.verdicts import TryVerdict
from app.engine.errors import BadInput
from app.engine.formatting import with_thousands
from app.engine.game import Move
from app.engine.messages import Text, _, as_data
from app.play import flow
from app.store.queries import drafts, hand_ins
from app.store.queries.activities import DAY
from app.store.queries.hand_ins import Source
from app.store.queries.quotas import Quota
from app.web.identity import ensure_player, visitors_address

MAX_VERSIONS = 100
PLAYERS_TRIES = Quota("tries by a player", 2_000_000, DAY)
VISITORS_TRIES = Quota("tries from an address", 20_000_000, DAY)
"""For those who are in no class, since a new cookie makes a new player."""
PAUSED = _("Your teacher has closed this for now, so it can't be checked. Your code is saved.")


def count_size(connection: Connection, size: int) -> None:
    """Count text that is about to be stored against the day's limits of whoever is asking."""
    for quota, who in [(PLAYERS_TRIES, ensure_player()), (VISITORS_TRIES, visitors_address())]:
        if who is not None and not quota.spend(connection, who, size):
            raise flow.OverLimit(
                _(
                    "Recess saves up to {most} characters of tries a day, and that is used up. "
                    "Keep your work in your own file, and send it tomorrow.",
                    most=with_thousands(quota.limit),
                ),
                quota.seconds,
            )


def save_try(
    connection: Connection, play: flow.Play, sent: flow.Submission, move: Move, notes: list[Text]
) -> None:
    """Store a marked try, unless it was stored meanwhile. A whole program is handed in too."""
    if flow.is_new_move(play, sent):
        count_size(connection, len(sent.typed) + len(str(move.data)))
        made = flow.make_move(connection, play, sent, move).moves[-1]
        if move.skill in {SOURCE, CHECK}:
            add_source(connection, play, made.made_at, sent.typed, notes)


def save_check(
    connection: Connection, play: flow.Play, source: str, checked: TryVerdict, notes: list[Text]
) -> None:
    """Store a Check. It is no try once the task has ended, or if it only repeats the last."""
    if play.access.paused:
        raise BadInput(PAUSED)
    player, move = str(play.row.player_id), as_move(play.state, checked, CHECK)
    earlier = [each.typed.strip() for each in play.moves if each.skill == CHECK]
    why_no_try = None
    if play.over:
        why_no_try = "over"
        hand_in(connection, play, source, notes)
    elif earlier[-1:] == [source.strip()] and not move.points:
        why_no_try = "unchanged"
    else:
        sent = flow.Submission(player, source, play.turn_of(player))
        save_try(connection, play, sent, move, notes)
    move_count = len(play.moves) + (0 if why_no_try else 1)
    kept = {**move.data, "why_no_try": why_no_try, "move_count": move_count, "source": source}
    drafts.change(connection, drafts.of_play(connection, play.row.id), checked=kept)


def hand_in(connection: Connection, play: flow.Play, source: str, notes: list[Text]) -> None:
    """Store a version of the source. It is no move, so it can follow the last one."""
    if play.access.paused:
        raise BadInput(_("This is paused, so your source was not handed in."))
    if source == hand_ins.get(connection, play.row.id).source:
        return
    if hand_ins.count_earlier(connection, play.row.id) + 1 >= MAX_VERSIONS:
        raise BadInput(
            _("You can hand in up to {most} versions, and this is one more.", most=MAX_VERSIONS)
        )
    count_size(connection, len(source))
    add_source(connection, play, time.time(), source, notes)


def add_source(
    connection: Connection, play: flow.Play, at: float, source: str, notes: list[Text]
) -> None:
    hand_ins.add_source(connection, play.row.id, Source(at, list(map(as_data, notes)), source))
