"""Teachers' accounts, and what only the owner can do: take a backup, and invite a colleague."""
