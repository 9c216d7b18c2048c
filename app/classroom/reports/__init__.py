"""Standings, reports and the gradebook."""
