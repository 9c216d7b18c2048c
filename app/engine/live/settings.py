"""These have moved to `app.engine.modes.settings`."""

from app.engine.modes.settings import LIVE_SETTINGS, TEAM_COUNT, is_live

__all__ = ["LIVE_SETTINGS", "TEAM_COUNT", "is_live"]
