"""Treasure: a right answer opens one of three chests, and its gold is kept, banked or spent."""

from app.engine.modes.arcade.treasure.rules import Treasure

__all__ = ["Treasure"]
