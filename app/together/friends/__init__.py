"""Rooms that friends make and join by a code, in any mode."""
