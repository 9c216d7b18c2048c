"""Playing together: one room, with its members and teams, for every mode."""
