"""Writing a play's deal for storage, and reading it back.

The questions of a play on a set are stored as places in its activity's copy of the set. A class
then shares one copy, which never changes while the activity has plays.
"""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from sqlalchemy import Connection, bindparam, cast, select

from app.store.queries.prepared import Prepared
from app.store.tables import Text, set_copies

Data = Mapping[str, Any]
DRAWN, ACCENTS = "drawn_from_copy", "ignores_accents"
COPY = Prepared(
    select(cast(set_copies.c.content, Text)).where(
        set_copies.c.activity_id == bindparam("activity"), set_copies.c.set_id == bindparam("set")
    )
)


@lru_cache(32)
def parsed(text: str) -> Any:
    """Parse JSON, which takes milliseconds for a long set. Callers must not change the result."""
    return json.loads(text)


def copy_of_set(connection: Connection, activity_id: str, set_id: str) -> str:
    """Fetch an activity's copy of a set, as JSON."""
    [[text]] = COPY(connection, activity=activity_id, set=set_id)
    return str(text)


def copied_questions(connection: Connection, activity_id: str, settings: Data) -> list[Data]:
    return list(parsed(copy_of_set(connection, activity_id, settings["set"]))["questions"])


def packed(connection: Connection, activity_id: str | None, settings: Data, deal: Data) -> Data:
    """Replace a deal's questions with their places, and the order of each one's answers.

    A deal stays whole if it has no such copy, or if the set was edited since it was dealt.
    """
    if not activity_id or "set" not in settings:
        return deal
    copied = copied_questions(connection, activity_id, settings)
    places = {each["id"]: place for place, each in enumerate(copied)}
    asked = [data for [[_, data, _]] in deal["questions"]]
    try:
        drawn = [
            [
                place := places[each["id"]],
                list(map(copied[place]["answers"].index, each["answers"])),
            ]
            for each in asked
        ]
    except (KeyError, ValueError):
        return deal
    if questions_at(copied, drawn) != asked:
        return deal
    rest = {name: value for name, value in deal.items() if name != "questions"}
    return rest | {DRAWN: drawn, ACCENTS: deal["questions"][0][0][2]}


def unpacked(connection: Connection, activity_id: str | None, settings: Data, text: str) -> Data:
    """Read a stored deal as it was dealt."""
    deal: Data = parsed(text)
    if not activity_id or DRAWN not in deal:
        return deal
    return filled_in(deal, copied_questions(connection, activity_id, settings))


def filled_in(deal: Data, copied: list[Data]) -> Data:
    """Put questions back in place of a packed deal's places."""
    rest = {name: value for name, value in deal.items() if name not in {DRAWN, ACCENTS}}
    asked = questions_at(copied, deal[DRAWN])
    return rest | {"questions": [[["own", data, deal[ACCENTS]]] for data in asked]}


def questions_at(copied: list[Data], drawn: list[Any]) -> list[Data]:
    return [
        {**copied[place], "answers": [copied[place]["answers"][n] for n in order]}
        for place, order in drawn
    ]
