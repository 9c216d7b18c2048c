"""The events of Treasure that come to the whole room, and when they do."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

CYCLE, EVENT, WARNING = 60, 25, 20  # seconds: each cycle ends with an event
LAST_RUSH = 30  # seconds, or a quarter of a short game


class Weather(StrEnum):
    CALM = auto()
    RUSH = auto()
    STARS = auto()
    SALE = auto()
    SQUAWKS = auto()
    """The warning that parrots are coming, in time to bank."""
    PARROTS = auto()


EVENTS = (Weather.RUSH, Weather.STARS, Weather.SALE, Weather.PARROTS)


class Forecast(NamedTuple):
    weather: Weather
    until: float


def forecast(at: float, seconds: float, events: Sequence[str]) -> Forecast:
    """Find the weather at a moment of a game, whose events come round in this order."""
    last_rush = seconds - min(LAST_RUSH, seconds / 4)
    if at >= last_rush:
        return Forecast(Weather.RUSH, seconds)
    cycle = int(at // CYCLE)
    event = Weather(events[cycle % len(events)])
    end = CYCLE * (cycle + 1)
    start = end - EVENT
    if end > last_rush:
        return Forecast(Weather.CALM, last_rush)
    if at >= start:
        return Forecast(event, end)
    if event is not Weather.PARROTS:
        return Forecast(Weather.CALM, start)
    if at >= start - WARNING:
        return Forecast(Weather.SQUAWKS, start)
    return Forecast(Weather.CALM, start - WARNING)
