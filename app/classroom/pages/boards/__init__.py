"""Watching work as it runs: boards, the projector view and a unit's grid."""
