"""Opening the database, on SQLite or PostgreSQL, and keeping its files safe."""
