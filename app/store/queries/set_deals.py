"""Storing the questions of a play as places in its activity's copy of the set.

A class then shares one copy. That copy never changes while the activity has plays.
"""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection

from app.store.queries import question_sets

Data = Mapping[str, Any]
DRAWN = "drawn_from_copy"


def packed(connection: Connection, activity_id: str | None, settings: Data, deal: Data) -> Data:
    """Replace a deal's questions with their places, and the order of each one's answers.

    A deal stays whole if it has no such copy, or if the set was edited since it was dealt.
    """
    if not activity_id or "set" not in settings:
        return deal
    copied = question_sets.copy_in(connection, activity_id, settings["set"])["questions"]
    places = {each["id"]: place for place, each in enumerate(copied)}
    try:
        drawn = [
            [
                place := places[each["id"]],
                list(map(copied[place]["answers"].index, each["answers"])),
            ]
            for each in deal["questions"]
        ]
    except (KeyError, ValueError):
        return deal
    if questions_at(copied, drawn) != deal["questions"]:
        return deal
    return {name: value for name, value in deal.items() if name != "questions"} | {DRAWN: drawn}


def unpacked(connection: Connection, activity_id: str | None, settings: Data, deal: Data) -> Data:
    """Return a stored deal as it was dealt."""
    if not activity_id or DRAWN not in deal:
        return deal
    copied = question_sets.copy_in(connection, activity_id, settings["set"])["questions"]
    rest = {name: value for name, value in deal.items() if name != DRAWN}
    return rest | {"questions": questions_at(copied, deal[DRAWN])}


def questions_at(copied: list[Data], drawn: list[Any]) -> list[Data]:
    return [
        {**copied[place], "answers": [copied[place]["answers"][n] for n in order]}
        for place, order in drawn
    ]
