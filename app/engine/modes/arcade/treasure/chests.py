"""What a chest can hold, and how likely each prize is."""

from enum import StrEnum, auto
from random import Random

from app.engine.modes.arcade.treasure.hunter import Hunter
from app.engine.modes.arcade.treasure.weather import Weather


class Prize(StrEnum):
    COINS = auto()
    GEMS = auto()
    JACKPOT = auto()
    LAMP = auto()
    """It doubles loose gold."""
    PARROT = auto()
    """It takes half of the loose gold. If there is none, it drops a little."""
    DOLPHIN = auto()
    """It brings those who are behind toward their fair share."""


GOLD = {Prize.COINS: 50, Prize.GEMS: 110, Prize.JACKPOT: 450, Prize.PARROT: 25}
"""On average, for an answer of the usual power and with no bonus."""
SPREAD = 0.3
CLOVER_ODDS = 3  # more jackpots in about a hundred chests, for each level
MOST_AT_STAKE = 250
"""No lamp gives more and no parrot takes more. So gold never grows exponentially, and a child who
never banks is not ruined."""
USUAL_ACCURACY, OF_THE_RECORD = 0.78, 0.8
SMALL_GAP = 150  # gold, for which no dolphin comes
MOST_LIFT = 0.9  # of the gap


def fair_share(hunter: Hunter, average: float, record: int) -> float:
    """Return what a dolphin lifts toward: the room's average, or more for the very accurate.

    It stays below the record, or an accurate room would lift its own average without end.
    """
    return min(average * max(hunter.accuracy / USUAL_ACCURACY, 1) ** 2, OF_THE_RECORD * record)


def odds(hunter: Hunter, weather: Weather, share: float) -> dict[Prize, float]:
    """Weigh the prizes, out of about a hundred.

    A lamp and a parrot go by loose gold, not by power. So it is their odds that go by power, and
    they come as often in a minute to someone with long questions as to someone with short ones.
    """
    often = min(hunter.power, 2)
    gap = share - hunter.score
    return {
        Prize.COINS: 60,
        Prize.GEMS: 16,
        Prize.JACKPOT: 3 + CLOVER_ODDS * hunter.clover + (18 if weather is Weather.STARS else 0),
        Prize.LAMP: 9 * often if hunter.loose >= GOLD[Prize.COINS] else 0,
        Prize.PARROT: (60 if weather is Weather.PARROTS else 10) * often,
        Prize.DOLPHIN: 100 * often * gap / (gap + hunter.score) if gap > SMALL_GAP else 0,
    }


def filled(hunter: Hunter, weather: Weather, share: float, rng: Random) -> tuple[Prize, int]:
    """Fill one chest: return its prize, and the gold that it gives or takes."""
    weights = odds(hunter, weather, share)
    [prize] = rng.choices(list(weights), list(weights.values()))
    if prize is Prize.LAMP:
        return prize, min(hunter.loose, MOST_AT_STAKE)
    if prize is Prize.PARROT and hunter.loose > 1:
        return prize, -min(hunter.loose // 2, MOST_AT_STAKE)
    bonus = (1 + hunter.shovel_percent / 100) * (1 + hunter.streak_percent / 100)
    gold = GOLD.get(prize, GOLD[Prize.COINS]) * rng.uniform(1 - SPREAD, 1 + SPREAD)
    gold *= hunter.worth * bonus * (2 if weather is Weather.RUSH else 1)
    if prize is Prize.DOLPHIN:
        # It makes up for bad luck and a late start, but hardly for guessing.
        care = hunter.power * hunter.accuracy**3
        gold += min(care, MOST_LIFT) * (share - hunter.score)
    return prize, round(gold)


def usual_gold(hunter: Hunter) -> float:
    """Estimate the gold in a chest on a calm day, leaving out surprises and streaks."""
    weights = odds(hunter, Weather.CALM, 0)
    found = sum(weights[each] * GOLD[each] for each in (Prize.COINS, Prize.GEMS, Prize.JACKPOT))
    return found / sum(weights.values()) * hunter.worth * (1 + hunter.shovel_percent / 100)
