"""Reading a class list from a table, and noting what the teacher should check."""
