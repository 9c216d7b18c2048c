"""Repeating an activity or a unit, for the classes that had it."""
