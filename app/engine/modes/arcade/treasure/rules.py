"""A turn of Treasure: pick a chest, then keep, bank or spend. Nobody touches another's gold."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import inf
from random import Random
from typing import Any, Self

from app.engine.messages import _
from app.engine.modes.arcade.arcade import GO_ON, Arcade
from app.engine.modes.arcade.treasure.chests import (
    MOST_AT_STAKE,
    Prize,
    fair_share,
    filled,
    usual_gold,
)
from app.engine.modes.arcade.treasure.hunter import PRICES, SHOVEL_PERCENT, Hunter, Upgrade
from app.engine.modes.arcade.treasure.weather import EVENTS, Forecast, Weather, forecast

CHESTS = ("chest-1", "chest-2", "chest-3")
BANK = "bank"
GOOD_NEWS = (Prize.GEMS, Prize.JACKPOT, Prize.LAMP)
"""A dolphin is left out, since it tells who is behind."""
NEWS_KEPT, NEWS_GAP = 3, 2  # items, and seconds between them so that they can be read
BETWEEN_QUESTIONS = 5  # seconds, about


@dataclass(frozen=True)
class Treasure(Arcade[Hunter]):
    name = "treasure"
    title = _("Treasure")
    tagline = _("Open chests. Pile up gold. Watch out for the parrot!")
    how_to_play = (
        _("A right answer opens one of three chests. The most gold wins."),
        _("A lamp doubles your loose gold, but a parrot takes half. Gold in the bank is safe."),
        _("Upgrades make your later chests richer, so buy them early."),
    )
    player_type = Hunter
    levels = len(PRICES)
    shovel_percent = SHOVEL_PERCENT
    most_at_stake = MOST_AT_STAKE

    events: Sequence[str] = EVENTS
    """In the order in which they come, which is a secret."""
    gold: int = 0
    """Everyone's together."""
    record: int = 0
    """The most that anyone has had."""
    news: Sequence[Mapping[str, Any]] = ()
    """The latest good news, the newest first: whose seat, what, and when. It has no amount of
    gold, since extra time makes that larger."""

    @property
    def forecast(self) -> Forecast:
        return forecast(self.at, self.seconds, self.events)

    @property
    def next_event(self) -> float:
        """The weather follows from the clock, so `on_event` has nothing to do."""
        return self.forecast.until if self.at < self.seconds else inf

    def on_start(self) -> Self:
        return replace(self, events=self.luck("weather").sample(EVENTS, len(EVENTS)))

    def on_right(self, player: Hunter) -> tuple[Self, Hunter]:
        return self, replace(player, has_key=True, chests=(), plan="")

    def choices(self, player: Hunter) -> Sequence[str]:
        if player.has_key:
            return CHESTS
        if player.plan or not player.chests:
            return ()
        return [GO_ON, *([BANK] if player.loose else []), *filter(player.can_buy, Upgrade)]

    def on_choice(self, player: Hunter, choice: str) -> tuple[Self, Hunter]:
        game, after = self, replace(player, plan=choice)
        if choice in CHESTS:
            after = self.opened(player, CHESTS.index(choice))
            prize, _gold = after.chests[after.picked]
            game = self.telling(player, prize) if prize in GOOD_NEWS else self
        elif choice == BANK:
            after = replace(after, banked=player.score)
        elif choice != GO_ON:
            game, after = self.telling(player, choice), after.upgraded(choice)
        total = self.gold + after.score - player.score
        return replace(game, gold=total, record=max(self.record, after.score)), after

    def opened(self, player: Hunter, picked: int) -> Hunter:
        """Fill all three chests, which until now held nothing, and hand over the picked one."""
        rng, weather = self.luck("chests", player.seat, player.turn), self.forecast.weather
        share = fair_share(player, self.gold / self.seats, self.record)
        chests = [filled(player, weather, share, rng) for _chest in CHESTS]
        gold = chests[picked][1]
        return replace(
            player,
            score=player.score + gold,
            has_key=False,
            chests=chests,
            picked=picked,
            has_discount=weather is Weather.SALE,
            time_left=self.seconds - self.at,
            best_find=max(player.best_find, gold),
        )

    def telling(self, player: Hunter, what: str) -> Self:
        """Add to the news, unless the last item is too fresh. A jackpot waits half as long."""
        gap = NEWS_GAP / 2 if what == Prize.JACKPOT else NEWS_GAP
        if self.news and self.at - self.news[0]["at"] < gap:
            return self
        item = {"seat": player.seat, "turn": player.turn, "what": what, "at": self.at}
        return replace(self, news=[item, *self.news][:NEWS_KEPT])

    def advice(self, player: Hunter, rng: Random) -> str:
        """Buy what will pay for itself in the time left, and bank a big pile or before parrots."""
        if player.has_key:
            return rng.choice(CHESTS)
        profits = {each: self.profit(player, each) for each in filter(player.can_buy, Upgrade)}
        best = max(profits, key=profits.__getitem__, default=None)
        if best and profits[best] > 0:
            return best
        is_risky = self.forecast.weather in (Weather.SQUAWKS, Weather.PARROTS)
        return BANK if player.loose > (0 if is_risky else MOST_AT_STAKE) else GO_ON

    def profit(self, player: Hunter, upgrade: Upgrade) -> float:
        """Estimate what an upgrade would bring in by the end, less its price."""
        answers_left = (self.seconds - self.at) / (player.pace + BETWEEN_QUESTIONS)
        chests_left = answers_left * player.accuracy
        better = player.upgraded(upgrade)
        return chests_left * (usual_gold(better) - usual_gold(player)) + better.score - player.score
