"""What the arcade's modes share: a clock, each player's turns, and bots.

A player answers. A right answer may earn a choice, and a wrong one costs a wait. What those do to
the game is a mode's own: it overrides the methods under "A mode's rules".
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import inf
from random import Random
from typing import Any, ClassVar, Generic, Self, TypeVar, cast

from app.engine.messages import Text
from app.engine.modes.arcade.habits import BOTS, Habit
from app.engine.modes.arcade.player import Player, Prompt
from app.engine.modes.mode import COUNTDOWN_SECONDS, LONG_OUTAGE, Mode, Phase

Side = TypeVar("Side", bound=Player)

USUAL_MINUTES, MAX_MINUTES = 5, 30
MORE_TIME = 60  # seconds
GO_ON = "go-on"


@dataclass(frozen=True)
class Arcade(Mode, Generic[Side]):
    """A game for a set time. `now` is the time of day, and `at` is seconds by the game's clock."""

    room_page = "arcade_rooms.room"
    title: ClassVar[Text]
    tagline: ClassVar[Text]
    how_to_play: ClassVar[tuple[Text, ...]]
    player_type: ClassVar[type[Player]] = Player

    seed: int = 0
    """The seed of everything random in the game, so no page may show it."""
    seconds: float = 60 * USUAL_MINUTES
    starts_at: float = 0
    """When its clock read 0, moved on by the length of any pause."""
    at: float = 0
    """The moment up to which it has been played."""
    is_paused: bool = False
    is_interrupted: bool = False
    """Whether it was paused by an outage, and not by its host."""
    seats: int = 0
    """How many players have been seated, in all."""
    sizes: Sequence[int] = ()
    """How many are playing in each team, or else in all, with the bots."""
    bots: Sequence[Mapping[str, Any]] = ()
    """Each one's habit, its side, and when it next acts."""

    # A mode's rules

    def on_start(self) -> Self:
        """Set the game up, once its seed and length are known."""
        return self

    def on_seat(self, player: Side) -> tuple[Self, Side]:
        """Take in a player, who may be late."""
        return self, player

    def on_right(self, player: Side) -> tuple[Self, Side]:
        return self, player

    def on_wrong(self, player: Side) -> tuple[Self, Side]:
        return self, player

    def choices(self, player: Side) -> Sequence[str]:
        """List what a player can choose now. With none, they get their next question."""
        return ()

    def on_choice(self, player: Side, choice: str) -> tuple[Self, Side]:
        """Carry out one of `choices`. They choose again for as long as there are any."""
        return self, player

    def advice(self, player: Side, rng: Random) -> str:
        """Choose as a thoughtful player would, from what they can see."""
        return rng.choice(self.choices(player))

    @property
    def next_event(self) -> float:
        """When something next happens by itself."""
        return inf

    def on_event(self) -> Self:
        """Make that happen. It must move `next_event` on."""
        return self

    @property
    def is_decided(self) -> bool:
        """Whether it is over before its time."""
        return False

    # The clock

    @property
    def is_on(self) -> bool:
        return self.phase is Phase.PLAYING

    @property
    def headcount(self) -> int:
        return sum(self.sizes)

    @property
    def smallest_team(self) -> int | None:
        sizes = [*self.sizes] or [0]
        return sizes.index(min(sizes)) if self.team_count else None

    def luck(self, *of: object) -> Random:
        """Return a random generator that is seeded by the game and by these arguments."""
        return Random(repr((self.seed, *of)))

    def phase_at(self, now: float) -> Phase:
        is_coming = self.is_on and not self.is_paused and now < self.starts_at
        return Phase.COUNTDOWN if is_coming else self.phase

    def is_due(self, now: float) -> bool:
        return self.is_on and not self.advanced(now).is_on

    def started(self, seed: int, seconds: float, now: float, bots: int = 0) -> Self:
        """Begin a new game. Nothing carries over from the one before."""
        game = type(self)(Phase.PLAYING, self.step + 1, self.team_count, seed, seconds)
        game = replace(game, starts_at=now + COUNTDOWN_SECONDS).on_start()
        for number, habit in enumerate(BOTS[:bots], 1):
            game, bot = game.seated(number % game.team_count if game.team_count else None)
            game = replace(game, bots=[*game.bots, game.as_bot(habit, bot)])
        return game

    def advanced(self, now: float) -> Self:
        """Return the game as it stands at a time of day."""
        return self if self.is_paused else self.played_until(now - self.starts_at)

    def played_until(self, at: float) -> Self:
        """Let the bots play and the events happen, in order, and end the game if it is over."""
        game, until = self, min(max(at, self.at), self.seconds)
        while game.is_on and not game.is_decided:
            times = [game.next_event, *(each["acts_at"] for each in game.bots)]
            if (first := min(times)) > until:
                game = replace(game, at=until)
                break
            game, which = replace(game, at=max(first, game.at)), times.index(first)
            game = game.with_bot_moved(which - 1) if which else game.on_event()
        return game.ended() if game.is_decided or game.at >= game.seconds else game

    def ended(self) -> Self:
        over = replace(self, phase=Phase.PODIUM, step=self.step + 1, is_paused=False)
        return over if self.is_on else self

    def obeying(self, command: str, step: int, now: float) -> Self:
        """Carry out a command, if it applies. `step` is that of the page on which it was given."""
        game = self.advanced(now)
        if not game.is_on:
            return game
        match command:
            case "end":
                return game.ended()
            case "pause":
                return replace(game, is_paused=True)
            case "resume" if game.is_paused:
                return replace(game, starts_at=now - game.at, is_paused=False, is_interrupted=False)
            case "more-time" if step == game.step:
                return replace(game, seconds=min(game.seconds + MORE_TIME, 60 * MAX_MINUTES))
        return game

    def shifted(self, gap: float, now: float, held_until: float) -> Self:
        if not self.is_on or self.is_paused:
            return self
        # It may have begun, or been played in, since the last heartbeat.
        starts_at = min(self.starts_at + gap, now - self.at)
        seconds = max(self.seconds, held_until - starts_at)
        moved = replace(self, starts_at=starts_at, seconds=seconds).advanced(now)
        is_long = gap > LONG_OUTAGE and moved.is_on
        return replace(moved, is_paused=is_long, is_interrupted=is_long)

    # A player's turns. Each happens at `self.at`, so advance the game first.

    def side(self, stored: Mapping[str, Any]) -> Side:
        """Rebuild a player from their stored fields."""
        return cast(Side, self.player_type(**stored))

    def seated(self, team: int | None) -> tuple[Self, Side]:
        """Add a new player to the game, and return both."""
        player = self.side({"seat": self.seats, "team": team, "since": self.at})
        sizes = [*self.sizes] or [0] * max(self.team_count, 1)
        sizes[team or 0] += 1
        return replace(self, seats=self.seats + 1, sizes=sizes).on_seat(player)

    def recounted(self, teams: Sequence[int | None]) -> Self:
        """Count the teams again, from the team of each player who is still in."""
        every = [each or 0 for each in (*teams, *(bot.team for bot in self.bot_sides))]
        return replace(self, sizes=list(map(every.count, range(max(self.team_count, 1)))))

    def answered(
        self, player: Side, *, is_right: bool, time_factor: float = 1
    ) -> tuple[Self, Side]:
        player = player.answered(self.at, is_right=is_right, time_factor=time_factor)
        if is_right:
            game, player = self.on_right(player)
            return game.with_next_prompt(player)
        game, player = self.on_wrong(player)
        return game, player.prompted(Prompt.GO_ON, self.at)

    def offered(self, player: Side) -> Sequence[str]:
        """List the buttons of a player who is not being asked a question."""
        return self.choices(player) if player.prompt == Prompt.CHOOSE else [GO_ON]

    def chose(self, player: Side, choice: str) -> tuple[Self, Side]:
        """Carry out a choice. One that is not on offer, or comes too soon, changes nothing."""
        if player.prompt == Prompt.CHOOSE and choice in self.choices(player):
            game, player = self.on_choice(player, choice)
            return game.with_next_prompt(player)
        if player.prompt == Prompt.GO_ON and player.ready_at <= self.at:
            return self, player.prompted(Prompt.ANSWER, self.at)
        return self, player

    def with_next_prompt(self, player: Side) -> tuple[Self, Side]:
        prompt = Prompt.CHOOSE if self.choices(player) else Prompt.ANSWER
        return self.ended() if self.is_decided else self, player.prompted(prompt, self.at)

    # Bots

    @property
    def bot_sides(self) -> list[Side]:
        return [self.side(each["side"]) for each in self.bots]

    def acted(self, player: Side, habit: Habit, rng: Random) -> tuple[Self, Side]:
        """Take a player's turn for them, by a habit."""
        if player.prompt == Prompt.ANSWER:
            is_right = rng.random() < habit.accuracy
            return self.answered(player, is_right=is_right, time_factor=habit.time_factor)
        if player.prompt == Prompt.CHOOSE and habit.thinks:
            return self.chose(player, self.advice(player, rng))
        return self.chose(player, rng.choice(self.offered(player)))

    def as_bot(self, habit: Habit, player: Side) -> dict[str, Any]:
        acts_at = habit.acts_at(player, self.luck("pace", player.seat, player.turn))
        return {"habit": [*habit], "side": vars(player), "acts_at": acts_at}

    def with_bot_moved(self, number: int) -> Self:
        habit, player = Habit(*self.bots[number]["habit"]), self.side(self.bots[number]["side"])
        game, player = self.acted(player, habit, self.luck("bot", player.seat, player.turn))
        bots = [*game.bots]
        bots[number] = game.as_bot(habit, player)
        return replace(game, bots=bots)
