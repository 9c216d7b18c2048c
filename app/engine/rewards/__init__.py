"""What a player earns: coins, badges, and a share in their class's goal."""
