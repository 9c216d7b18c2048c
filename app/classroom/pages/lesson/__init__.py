"""A student's own page, which lists their class work, and the notice that calls them to it."""
