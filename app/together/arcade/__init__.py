"""The arcade's games, for a class, for friends, or alone with bots."""
