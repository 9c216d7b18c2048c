"""Storing the questions of a play as places in its activity's copy of the set.

A class then shares one copy. That copy never changes while the activity has plays.
"""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection

from app.store.queries import question_sets

Data = Mapping[str, Any]
DRAWN, ACCENTS = "drawn_from_copy", "ignores_accents"


def packed(connection: Connection, activity_id: str | None, settings: Data, deal: Data) -> Data:
    """Replace a deal's questions with their places, and the order of each one's answers.

    A deal stays whole if it has no such copy, or if the set was edited since it was dealt.
    """
    if not activity_id or "set" not in settings:
        return deal
    copied = question_sets.copy_in(connection, activity_id, settings["set"])["questions"]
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


def unpacked(connection: Connection, activity_id: str | None, settings: Data, deal: Data) -> Data:
    """Return a stored deal as it was dealt."""
    if not activity_id or DRAWN not in deal:
        return deal
    copied = question_sets.copy_in(connection, activity_id, settings["set"])["questions"]
    rest = {name: value for name, value in deal.items() if name not in {DRAWN, ACCENTS}}
    asked = questions_at(copied, deal[DRAWN])
    return rest | {"questions": [[["own", data, deal[ACCENTS]]] for data in asked]}


def questions_at(copied: list[Data], drawn: list[Any]) -> list[Data]:
    return [
        {**copied[place], "answers": [copied[place]["answers"][n] for n in order]}
        for place, order in drawn
    ]
