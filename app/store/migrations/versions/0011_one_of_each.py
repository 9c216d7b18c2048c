"""One of each thing that there were two of, and nothing that only old releases needed."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

Row = dict[str, Any]
BATCH = 50


def upgrade() -> None:
    forget_ended_sign_ins()
    keep_one_limiter()
    make_one_quiz()
    make_one_kind_of_try()
    list_every_writer()
    keep_every_version()
    complete_old_deals()
    seat_problem_solvers()
    restore_old_rounds()
    add_rooms()
    move_into_rooms()


def forget_ended_sign_ins() -> None:
    """Drop the rows that marked a cookie of format 0003 as signed out. None is accepted now."""
    op.execute("DELETE FROM sign_ins WHERE ended")
    with op.batch_alter_table("sign_ins") as sign_ins:
        sign_ins.drop_column("ended")


def keep_one_limiter() -> None:
    """Drop the wrong passwords and PINs of the last five minutes. They are quotas from now on."""
    op.drop_table("failures")


QUIZZES = (
    *("math-contest", "fractions", "decimals", "percents", "ratios", "negatives", "equations"),
    *("order-of-operations", "temperature", "factors", "odds-evens", "first-digits", "bishop"),
    *("knight", "rotations", "word-count", "sublists", "pi", "quadratics", "matrices"),
)
OWN, PRACTICE = "own-questions", "practice"


def make_one_quiz() -> None:
    """Give every skill an id that is unique in Recess, and a set's plays the usual shape."""
    plays, moves = table("plays"), table("moves")
    activities, rounds = table("activities"), table("live_rounds")
    answers = table("live_answers")
    for game in (*QUIZZES, PRACTICE, OWN):
        theirs = moves.c.play_id.in_(sa.select(plays.c.id).where(plays.c.game == game))
        if game in QUIZZES:
            op.execute(moves.update().where(theirs).values(skill=f"{game}/" + moves.c.skill))
        else:
            rewrite(moves, theirs, partial(quiz_move, game))
        rewrite(plays, plays.c.game == game, partial(quiz_play, game))
        hosted = sa.select(activities.c.id).where(activities.c.game == game)
        rewrite(rounds, rounds.c.activity_id.in_(hosted), partial(quiz_round, game))
        rewrite(answers, answers.c.activity_id.in_(hosted), partial(quiz_answer, game))


def quiz_deal(game: str, deal: Row) -> Row:
    if game == OWN and "questions" in deal:  # else they are kept as places in the set's copy
        accents = deal.pop("ignores_accents")
        deal["questions"] = [[["own", each, accents]] for each in deal["questions"]]
    elif game in QUIZZES:
        for dealt in filter(None, chain(*deal["questions"])):
            dealt[0] = f"{game}/{dealt[0]}"
    return deal


def quiz_play(game: str, play: Row) -> Row:
    maximum = play["maximum"]
    if maximum is None:
        maximum = 10 * len(play["deal"]["questions"])
    return {"deal": quiz_deal(game, play["deal"]), "maximum": maximum}


def quiz_round(game: str, row: Row) -> Row:
    return {name: row[name] and quiz_deal(game, row[name]) for name in ("deal", "question")}


def quiz_answer(game: str, answer: Row) -> Row:
    return {"move": answer["move"] | quiz_move(game, answer["move"])}


def quiz_move(game: str, move: Row) -> Row:
    data = move["data"]
    if game == OWN:
        return {"data": data | {"given": "\n".join(data["given"])}}
    if game in QUIZZES:
        return {"skill": f"{game}/{move['skill']}"}
    if "mistakes" in data:  # Practice put a quiz's slug before each of its mistakes
        data["mistakes"] = [each.partition("/")[2] for each in data["mistakes"]]
    mistake = move["mistake"] and move["mistake"].partition("/")[2]
    return {"data": data, "level": None, "mistake": mistake}


def make_one_kind_of_try() -> None:
    """Store a paste at a task as a Check is stored, and give each last Check its source."""
    plays, moves, drafts, hand_ins = map(table, ("plays", "moves", "drafts", "hand_ins"))
    tasks = sa.select(plays.c.id).where(plays.c.game.endswith("-code"))
    rewrite(moves, moves.c.play_id.in_(tasks), task_move)

    def with_source(draft: Row) -> Row:
        if (checked := draft["checked"]) and "source" not in checked:
            handed = sa.select(hand_ins.c.source).where(hand_ins.c.play_id == draft["play_id"])
            checked["source"] = op.get_bind().scalar(handed) or ""
        return {"checked": checked}

    rewrite(drafts, drafts.c.play_id.is_not(None), with_source)


def task_move(move: Row) -> Row:
    data = move["data"]
    parts = data.get("verdicts", {move["skill"]: data})
    verdicts = {part: {"misses": []} | verdict for part, verdict in parts.items()}
    return {"data": {"verdicts": verdicts, "findings": data.get("findings", [])}}


def list_every_writer() -> None:
    """Add to a draft's `writers` the page that saved it last, if that was before format 0010."""

    def listed(draft: Row) -> Row:
        last = {draft["writer"]: draft["sequence"]} if draft["writer"] else {}
        return {"writers": list((last | dict(draft["writers"] or ())).items())}

    rewrite(table("drafts"), sa.true(), listed)


def keep_every_version() -> None:
    """Copy in the earlier versions of a source that formats before 0005 kept only as moves."""
    moves, earlier, hand_ins = map(table, ("moves", "earlier_sources", "hand_ins"))
    lost = sa.select(moves.c.play_id, moves.c.made_at, moves.c.typed)
    lost = lost.where(moves.c.skill == "source")
    for kept in (earlier, hand_ins):
        same = (kept.c.play_id == moves.c.play_id) & (kept.c.source == moves.c.typed)
        lost = lost.where(~sa.exists().where(same))
    connection = op.get_bind()
    for play_id, made_at, typed in connection.execute(lost.order_by(moves.c.position)).all():
        theirs = earlier.c.play_id == play_id
        found = [each._asdict() for each in connection.execute(earlier.select().where(theirs))]
        found.append({"play_id": play_id, "handed_at": made_at, "notes": [], "source": typed})
        found.sort(key=lambda each: each["handed_at"])
        op.execute(earlier.delete().where(theirs))
        op.bulk_insert(earlier, [each | {"position": n} for n, each in enumerate(found, 1)])


def complete_old_deals() -> None:
    """Give The GAME's deals the keys that the first releases did not write."""
    plays, usual = table("plays"), {"goal": 0, "only_code": False, "target": 0, "chosen": {}}
    rewrite(plays, plays.c.game == "the-game", lambda play: {"deal": usual | play["deal"]})


def seat_problem_solvers() -> None:
    """Seat whoever has started a problem in a play that their class shares, and has no seat."""
    op.execute(
        """INSERT INTO seats (play_id, player_id, taken_at)
        SELECT shared.id, problem.player_id, min(problem.started_at)
        FROM plays AS problem JOIN plays AS shared ON shared.id = problem.parent_id
        WHERE shared.player_id IS NULL AND problem.player_id IS NOT NULL AND NOT EXISTS
            (SELECT 1 FROM seats WHERE play_id = shared.id AND seats.player_id = problem.player_id)
        GROUP BY shared.id, problem.player_id"""
    )


RECORDED = sa.text(
    """SELECT moves.*, deal, live_members.id AS member_id, team, live_members.points AS total
    FROM moves JOIN plays ON plays.id = play_id JOIN live_members
        ON live_members.activity_id = plays.activity_id AND student_id = plays.player_id
    WHERE plays.activity_id = :activity ORDER BY made_at"""
).columns(deal=sa.JSON, data=sa.JSON, is_right=sa.Boolean)


def restore_old_rounds() -> None:
    """Rebuild the deal and the answers of each round that format 0009 ended, and kept as plays."""
    rounds, answers, copies = map(table, ("live_rounds", "live_answers", "set_copies"))

    def restored(old: Row) -> Row:
        made = [] if old["deal"] else fetch(RECORDED.bindparams(activity=old["activity_id"]))
        if not made:
            return {"deal": old["deal"], "levels": old["levels"]}
        copy = fetch(sa.select(copies.c.content).filter_by(activity_id=old["activity_id"]))
        asked: list[Any] = []
        have_answered, theirs = set[str](), defaultdict[str, dict[int, Row]](dict)
        # The questions were asked one after another, so in time order their answers come in runs.
        for move in made:
            question = question_of(move, copy)
            if asked[-1:] != [question] or move["play_id"] in have_answered:
                asked.append(question)
                have_answered.clear()
            have_answered.add(move["play_id"])
            if not (own := theirs[move["member_id"]]).get(len(asked), {}).get("typed"):
                own[len(asked)] = move
        op.bulk_insert(answers, [a for own in theirs.values() for a in as_answers(old, own)])
        deal = {"questions": asked, "title": made[0]["deal"].get("title", "")}
        return {"deal": deal, "levels": [len(each) - 1 for each in asked]}

    rewrite(rounds, rounds.c.phase == "podium", restored)


def question_of(move: Row, copy: list[Row]) -> Any:
    """Find a move's question, which has a None before it for each lower level."""
    deal, index = move["deal"], move["position"] - 1
    if "questions" in deal:
        return deal["questions"][index]
    place, order = deal["drawn_from_copy"][index]
    written = copy[0]["content"]["questions"][place]
    shuffled = written | {"answers": [written["answers"][n] for n in order]}
    return [["own", shuffled, deal["ignores_accents"]]]


def as_answers(old: Row, own: dict[int, Row]) -> Iterator[Row]:
    """Turn a member's moves into answers. Only their total was kept, so the right ones share it."""
    right = [position for position, move in own.items() if move["is_right"]]
    for position, move in own.items():
        share = (move["total"] + right.index(position)) // len(right) if move["is_right"] else 0
        marked = {name: move[name] for name in ("data", "points", "skill", "level", "mistake")}
        yield {
            **{name: move[name] for name in ("member_id", "typed", "made_at", "team")},
            **{"activity_id": old["activity_id"], "position": position, "seconds": 0},
            "move": marked | {"right": move["is_right"]},
            "points": max(share, 800) if move["is_right"] else 0,
        }


def add_rooms() -> None:
    def needed(kind: Any, *names: str, **options: Any) -> list[sa.Column[Any]]:
        return [sa.Column(name, kind, nullable=False, **options) for name in names]

    def link(name: str, target: str, ondelete: str = "CASCADE", **options: Any) -> sa.Column[str]:
        return sa.Column(name, sa.Text, sa.ForeignKey(target, ondelete=ondelete), **options)

    op.create_table(
        "rooms",
        sa.Column("id", sa.Text, primary_key=True),
        link("activity_id", "activities.id", index=True),
        sa.Column("code", sa.Text, unique=True),
        *needed(sa.Text, "mode", "game", "phase"),
        *needed(sa.JSON, "settings", "state"),
        *needed(sa.Double, "active_at", index=True),
        sa.Column("deal", sa.JSON),
    )
    op.create_table(
        "room_members",
        link("room_id", "rooms.id", primary_key=True),
        link("player_id", "players.id", primary_key=True, index=True),
        sa.Column("nickname", sa.Text),
        *needed(sa.Double, "joined_at", "seen_at"),
        sa.Column("team", sa.Integer),
        *needed(sa.Boolean, "is_out", "is_awaited", server_default=sa.false()),
        *needed(sa.Integer, "points", server_default="0"),
        link("play_id", "plays.id", "SET NULL", index=True),
        sa.Index("ix_room_members_room_id_is_awaited", "room_id", "is_awaited"),
    )
    member = ["room_id", "player_id"]
    op.create_table(
        "room_answers",
        *needed(sa.Text, *member, primary_key=True),
        *needed(sa.Integer, "position", primary_key=True),
        *needed(sa.Text, "typed"),
        *needed(sa.JSON, "move"),
        *needed(sa.Double, "seconds", "made_at"),
        sa.Column("team", sa.Integer),
        *needed(sa.Integer, "worth", "points"),
        sa.ForeignKeyConstraint(member, [f"room_members.{n}" for n in member], ondelete="CASCADE"),
        sa.Index("ix_room_answers_room_id_position", "room_id", "position"),
    )
    op.alter_column("plays", "race_room_id", new_column_name="room_id")


def move_into_rooms() -> None:
    """Make a room of each live round and of each race's room, just as far on as it was."""
    rounds, activities, rooms = map(table, ("live_rounds", "activities", "rooms"))
    hosted = sa.select(rounds, activities.c.game, activities.c.settings)
    for state in fetch(hosted.where(activities.c.id == rounds.c.activity_id)):
        room = {
            name: state.pop(name) for name in ("activity_id", "game", "settings", "phase", "deal")
        }
        room["active_at"] = max(state["asked_at"], state["closed_at"], state["ends_at"] or 0)
        op.bulk_insert(rooms, [room | {"id": room["activity_id"], "mode": "live", "state": state}])
    for old in fetch(table("race_rooms").select()):
        room = {name: old[name] for name in ("id", "code", "game", "settings", "active_at")}
        room["phase"] = "racing" if old["is_racing"] else "podium" if old["races"] else "lobby"
        state = {name: old[name] or 0 for name in ("number", "starts_at", "held_until")}
        op.bulk_insert(rooms, [room | {"mode": "race", "state": state | {"step": old["races"]}}])
    op.execute(
        """INSERT INTO room_members SELECT
            activity_id, student_id, NULL, joined_at, joined_at, team, is_out, is_awaited, points,
            (SELECT max(id) FROM plays WHERE activity_id = m.activity_id AND player_id = student_id)
        FROM live_members m UNION ALL SELECT
            room_id, player_id, nickname, joined_at, seen_at, NULL, has_left, false, wins,
            (SELECT id FROM plays WHERE id = play_id)
        FROM racers"""
    )
    op.execute(
        """INSERT INTO room_answers SELECT
            m.activity_id, student_id, position, typed, move, seconds, made_at, a.team,
            CASE WHEN a.points > 0 THEN a.points ELSE worth END, a.points
        FROM live_answers a JOIN live_members m ON m.id = member_id"""
    )
    for name in ("live_answers", "live_members", "live_rounds", "racers", "race_rooms"):
        op.drop_table(name)


def fetch(query: sa.Executable) -> list[Row]:
    return [dict(each) for each in op.get_bind().execute(query).mappings()]


def table(name: str) -> sa.Table:
    """Reflect a table as it is now."""
    return sa.Table(name, sa.MetaData(), autoload_with=op.get_bind(), resolve_fks=False)


def rewrite(rows: sa.Table, which: sa.ColumnElement[bool], change: Callable[[Row], Row]) -> None:
    """Update some rows with the values that `change` gives for each, a batch at a time.

    A batch goes by the key's first column, such as a move's play, so `which` must too. SQLite
    would read the whole table for each list of two-column keys.
    """
    connection, key = op.get_bind(), list(rows.primary_key)
    update = rows.update().where(*(each == sa.bindparam(f"old_{each.name}") for each in key))
    ids = connection.scalars(sa.select(key[0]).where(which).distinct()).all()
    for start in range(0, len(ids), BATCH):
        batch = fetch(sa.select(rows).where(key[0].in_(ids[start : start + BATCH])))
        changed = [change(row) | {f"old_{c.name}": row[c.name] for c in key} for row in batch]
        connection.execute(update, changed)
