"""Paying coins and badges for moves, and showing them. The rules are in `app.engine.rewards`."""
