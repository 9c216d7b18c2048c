"""The bosses. Each one's habit is a routine of beats, which it repeats."""

from enum import StrEnum, auto
from typing import NamedTuple

from app.engine.messages import Text, _


class Stance(StrEnum):
    IDLE = auto()
    WINDING_UP = auto()
    STRIKING = auto()
    DIZZY = auto()
    """Only after a blow that was blocked in full. After any other, it is idle for this beat."""
    ARMORED = auto()
    BEATEN = auto()
    VICTORIOUS = auto()


class Beat(NamedTuple):
    stance: Stance
    seconds: float
    force: int = 0
    """The health that it takes as the beat ends, out of 100."""


Routine = tuple[Beat, ...]


class Monster(NamedTuple):
    name: Text
    habit: Text
    boast: Text
    """What it says when it wins."""
    excuse: Text
    """What it says when it loses."""
    toughness: float
    """It evens out the habits, as measured by benchmarks/boss.py."""
    routine: Routine
    rage: Routine = ()
    """Its routine once half of its health is gone, if that differs."""


def blow(force: int, warning: float) -> Routine:
    return Beat(Stance.WINDING_UP, warning, force), Beat(Stance.STRIKING, 2)


MONSTERS = {
    "dragon": Monster(
        # Translators: A dragon. Give each boss a funny name of your own.
        _("King Scorch"),
        _("He takes a long breath, then blows one huge fireball."),
        _("Toasted! Come back when you are fireproof."),
        _("No fair! I had a sore throat."),
        toughness=1.0,
        routine=(Beat(Stance.IDLE, 11), *blow(45, warning=15), Beat(Stance.DIZZY, 8)),
    ),
    "crab": Monster(
        # Translators: A pirate crab.
        _("Captain Clamp"),
        _("She hides behind her claws. Heal and shield while she does."),
        _("Har har! That was a pinch too easy."),
        _("I was only going sideways anyway."),
        toughness=0.89,
        routine=(
            Beat(Stance.IDLE, 7),
            Beat(Stance.ARMORED, 9),
            *blow(38, warning=8),
            Beat(Stance.DIZZY, 8),
        ),
    ),
    "octopus": Monster(
        # Translators: An octopus who is a mad scientist.
        _("Doctor Squiggle"),
        _("He strikes three times in a row. Keep the shield up!"),
        _("Just as I calculated. Eight arms beat two!"),
        _("Impossible! I must have forgotten to carry the one."),
        toughness=1.0,
        routine=(
            Beat(Stance.IDLE, 10),
            *blow(15, warning=8),
            *blow(15, warning=3) * 2,
            Beat(Stance.DIZZY, 8),
        ),
    ),
    "yeti": Monster(
        # Translators: A yeti.
        _("Big Grumble"),
        _("At half health she gets furious, and hits harder and faster."),
        _("Now hush. It is time for my nap."),
        _("Fine. I needed a nap anyway."),
        toughness=1.0,
        routine=(Beat(Stance.IDLE, 12), *blow(25, warning=11), Beat(Stance.DIZZY, 7)),
        rage=(Beat(Stance.IDLE, 6), *blow(40, warning=10), Beat(Stance.DIZZY, 6)),
    ),
}
