"""A live round, in which everyone answers each question together."""
