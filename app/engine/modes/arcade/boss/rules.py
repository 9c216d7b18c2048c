"""The rules of Boss, and how a fight is sized to the room.

The boss and the team each have 100 health. A move's points are weighed against how much the room
has been answering lately, rightly or not. So its size and pace cancel out, as do arrivals and
dropouts, and what is left to decide the fight is accuracy and good choices.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import cbrt, exp
from random import Random
from typing import Self

from app.engine.messages import _
from app.engine.modes.arcade.arcade import USUAL_MINUTES, Arcade
from app.engine.modes.arcade.boss.monsters import MONSTERS, Beat, Monster, Routine, Stance
from app.engine.modes.arcade.boss.moves import POINTS, WEAK, WELL_TIMED, Action, Effect, Fighter
from app.engine.modes.arcade.player import FOR_TIME, USUAL_PACE

FULL, LOW, RALLIED = 100, 40, 50  # health
LAST_STAND = 0.15
"""The share of the time, at the end, in which a team that falls has lost."""
SETBACK = 15
"""The seconds of the team's attacks that the boss wins back when the team falls before that."""
FLINCH = 1.5  # seconds, at least, from one to the next

MEMORY = 40  # seconds, over which the room's effort fades
USUAL_EFFORT = 0.075  # the power that a player tries for in a second
PAR = 0.725
"""The share of the room's effort that must land as attacks, to win just as time runs out."""
FEW_HANDS = 0.215
"""A small room's luck varies more, so its par is lower, by this share over its size."""
BOT_SAY = 0.4  # a bot sways the fight this much, so that it is the children's to win or lose
FORM = 0.3
"""A boss is up to this much tougher or weaker on the day, so that no class is sure of its end."""
CATCH_UP = 0.5
"""Attacks count for more when the team is behind the clock, and less when it is ahead. That narrows
the margin of a steady team without changing who wins. This is the exponent for a lone player. It
falls with the cube root of a room's size, since a crowd is steady enough to end close anyway."""
PROTECTION = 6  # shield or health, for a second of the room's effort


@dataclass(frozen=True)
class Boss(Arcade[Fighter]):
    name = "boss"
    title = _("Boss")
    tagline = _("Team up and take down a monster.")
    how_to_play = (
        _("Answer right, then choose: attack, shield or heal."),
        _("Shield when the boss winds up. Block it all, and the boss gets dizzy."),
        _("You all share one health bar. Beat the boss before time runs out!"),
    )
    player_type = Fighter

    kind: str = "dragon"
    form: float = 1
    boss_health: float = FULL
    health: float = FULL
    shield: float = 0
    beat_number: int = 0
    beat_began: float = 0
    is_enraged: bool = False
    blows: int = 0
    damage: float = 0
    """What the last blow took, past the shield."""
    has_rallied: bool = False
    """The last blow felled the team, which got up again."""
    flinches: int = 0
    flinched_at: float = -FLINCH
    effort: float = 0
    """The power of all the answers so far, had they been right, fading with time."""
    effort_at: float = 0

    # The boss

    @property
    def monster(self) -> Monster:
        return MONSTERS[self.kind]

    @property
    def routine(self) -> Routine:
        return self.monster.rage if self.is_enraged else self.monster.routine

    @property
    def beat(self) -> Beat:
        return self.routine[self.beat_number]

    @property
    def stance(self) -> Stance:
        if not self.is_on:
            return Stance.BEATEN if self.is_won else Stance.VICTORIOUS
        stance = self.beat.stance
        return Stance.IDLE if stance is Stance.DIZZY and self.damage else stance

    @property
    def threat(self) -> int:
        """The force of the blows still to come in this routine, or else in the next."""
        coming = sum(each.force for each in self.routine[self.beat_number :])
        return coming or sum(each.force for each in self.routine)

    @property
    def is_covered(self) -> bool:
        return self.shield >= self.threat

    @property
    def is_low(self) -> bool:
        return self.health <= LOW

    @property
    def is_flinching(self) -> bool:
        return self.at < self.flinched_at + FLINCH

    @property
    def is_last_stand(self) -> bool:
        return self.at >= (1 - LAST_STAND) * self.seconds

    @property
    def is_won(self) -> bool:
        return self.boss_health <= 0

    @property
    def is_decided(self) -> bool:
        return self.is_won or self.health <= 0

    def on_start(self) -> Self:
        luck = self.luck("boss")
        return replace(self, kind=luck.choice([*MONSTERS]), form=1 + luck.uniform(-FORM, FORM))

    @property
    def next_event(self) -> float:
        return self.beat_began + self.beat.seconds

    def on_event(self) -> Self:
        game = self.struck(self.beat.force) if self.beat.force else self
        number = (self.beat_number + 1) % len(self.routine)
        # Only between routines, so that a blow is never harder than its warning said.
        enrages = not number and bool(self.monster.rage) and self.boss_health <= FULL / 2
        return replace(
            game, beat_number=number, beat_began=self.at, is_enraged=self.is_enraged or enrages
        )

    def struck(self, force: int) -> Self:
        damage = max(force - self.shield, 0)
        game = replace(
            self,
            health=max(self.health - damage, 0),
            shield=max(self.shield - force, 0),
            blows=self.blows + 1,
            damage=damage,
            has_rallied=False,
        )
        if game.health or self.is_last_stand:
            return game
        boss_health = min(self.boss_health + FULL * SETBACK / self.seconds, FULL)
        return replace(game, health=RALLIED, boss_health=boss_health, has_rallied=True)

    # Sizing the fight

    def with_effort(self, more: float) -> Self:
        faded = self.effort * exp((self.effort_at - self.at) / MEMORY)
        return replace(self, effort=faded + more, effort_at=self.at)

    def say_of(self, player: Fighter) -> float:
        """Say how much a player counts for. Bots have the first seats."""
        return BOT_SAY if player.seat < len(self.bots) else 1

    def started(self, seed: int, seconds: float, now: float, bots: int = 0) -> Self:
        game = super().started(seed, seconds, now, bots)
        return replace(game, effort=BOT_SAY * game.effort)  # so far, only bots have a seat

    def on_seat(self, player: Fighter) -> tuple[Self, Fighter]:
        return self.with_effort(USUAL_EFFORT * MEMORY), player

    def on_wrong(self, player: Fighter) -> tuple[Self, Fighter]:
        power = (player.pace / USUAL_PACE) ** FOR_TIME
        return self.with_effort(power * self.say_of(player)), player

    def on_right(self, player: Fighter) -> tuple[Self, Fighter]:
        return self.with_effort(player.power * self.say_of(player)), replace(player, choice="")

    def weight(self, player: Fighter) -> float:
        """Say how many seconds of the whole room's effort a player's last move is worth."""
        # Just after an answer, the effort is above its average by half of that answer.
        say = self.say_of(player)
        half = say * player.power / 2
        # Bots don't make up for a child who stops, or they would win by themselves.
        least = 0.93 * USUAL_EFFORT * MEMORY * (1 + BOT_SAY * len(self.bots)) if self.bots else 0
        return MEMORY * say * player.points / POINTS / max(self.effort - half, half, least)

    def wound(self, player: Fighter) -> float:
        """Say how much of the boss's health a player's last move takes, as an attack."""
        hands = max(self.headcount - (1 - BOT_SAY) * len(self.bots), 1)
        par = PAR * (1 - FEW_HANDS / hands)
        behind = self.boss_health / FULL / max(1 - self.at / self.seconds, 0.02)
        # Streaks take a while to build, and the last question is never finished.
        lost = 1.3 * max(player.pace, USUAL_PACE) / min(self.seconds, 60 * USUAL_MINUTES)
        seconds = self.seconds / (1 + lost)
        share = self.weight(player) / (par * self.monster.toughness * self.form * seconds)
        return float(FULL * share * behind ** (CATCH_UP / cbrt(hands)))

    # A player's choice

    def choices(self, player: Fighter) -> Sequence[str]:
        """Offer all three, always, since the fight moves on between a page and its tap."""
        return [*Action] if player.streak and not player.choice else []

    def effect(self, player: Fighter, choice: str) -> Effect:
        stance = self.stance
        if choice == Action.ATTACK and stance is Stance.DIZZY:
            return player.effect(Action.ATTACK, WELL_TIMED)
        if choice == Action.SHIELD and not self.is_covered:
            return player.effect(Action.SHIELD, WELL_TIMED if stance is Stance.WINDING_UP else 1)
        if choice == Action.HEAL and self.health < FULL:
            return player.effect(Action.HEAL, WELL_TIMED if self.is_low else 1)
        return player.effect(Action.ATTACK, WEAK if stance is Stance.ARMORED else 1)

    def on_choice(self, player: Fighter, choice: str) -> tuple[Self, Fighter]:
        action, _boost, points = self.effect(player, choice)
        player = replace(
            player,
            score=player.score + points,
            choice=choice,
            action=action,
            points=points,
            moves=player.moves + 1,
            moved_at=self.at,
        )
        return self.after(action, player), player

    def after(self, action: Action, player: Fighter) -> Self:
        if action is Action.ATTACK:
            game = replace(self, boss_health=max(self.boss_health - self.wound(player), 0))
            if self.is_flinching:
                return game
            return replace(game, flinches=self.flinches + 1, flinched_at=self.at)
        gain = PROTECTION * self.weight(player)
        if action is Action.SHIELD:
            return replace(self, shield=min(self.shield + gain, FULL))
        return replace(self, health=min(self.health + gain, FULL))

    def advice(self, player: Fighter, rng: Random) -> str:
        stance = self.stance
        if stance in (Stance.WINDING_UP, Stance.ARMORED) and not self.is_covered:
            return Action.SHIELD
        if self.is_low or (stance is Stance.ARMORED and self.health < FULL):
            return Action.HEAL
        return Action.ATTACK
