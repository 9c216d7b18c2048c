"""One of each thing that there were two of, and nothing that only old releases needed."""

from collections.abc import Callable
from functools import partial
from itertools import chain
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

Row = dict[str, Any]


def upgrade() -> None:
    forget_ended_sign_ins()
    keep_one_limiter()
    make_one_quiz()
    make_one_kind_of_try()
    keep_every_version()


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
    verdicts = data.get("verdicts", {move["skill"]: {"misses": []} | data})
    return {"data": {"verdicts": verdicts, "findings": data.get("findings", [])}}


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


def table(name: str) -> sa.Table:
    """Reflect a table as it is now."""
    return sa.Table(name, sa.MetaData(), autoload_with=op.get_bind(), resolve_fks=False)


def rewrite(rows: sa.Table, which: sa.ColumnElement[bool], change: Callable[[Row], Row]) -> None:
    """Update some rows with the values that `change` gives for each, a few hundred at a time."""
    connection, key = op.get_bind(), list(rows.primary_key)
    update = rows.update().where(*(each == sa.bindparam(f"old_{each.name}") for each in key))
    keys = connection.execute(sa.select(*key).where(which)).all()
    for start in range(0, len(keys), 500):
        batch = sa.select(rows).where(sa.tuple_(*key).in_(keys[start : start + 500]))
        found = [dict(each) for each in connection.execute(batch).mappings()]
        changed = [change(row) | {f"old_{c.name}": row[c.name] for c in key} for row in found]
        connection.execute(update, changed)
