"""What a teacher does to a class and its students, and adding a roster."""
