"""Opening and upgrading the database, and its transactions, on SQLite or PostgreSQL."""
