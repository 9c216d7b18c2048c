"""Changing or excusing a mark, and reading and rechecking students' code."""
