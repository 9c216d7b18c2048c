"""Who is in a class, and joining it. This imports no other feature."""
