"""The flow that all games share, and a blueprint for each game in the catalog."""
