"""Speaking each person's language: the catalogs, who reads which, and turning messages to text."""
