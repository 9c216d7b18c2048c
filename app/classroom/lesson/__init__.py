"""A student's own page, which lists their class work."""
