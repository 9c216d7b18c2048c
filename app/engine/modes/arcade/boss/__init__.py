"""Boss: the room against a monster."""

from app.engine.modes.arcade.boss.rules import Boss

__all__ = ["Boss"]
