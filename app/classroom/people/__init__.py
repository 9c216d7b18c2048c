"""Who is in a class, and joining it."""
