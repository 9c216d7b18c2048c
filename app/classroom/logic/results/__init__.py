"""Marks and standings, and what reports find in the answers."""
