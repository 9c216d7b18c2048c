"""What a teacher does to a class and its students. It reaches into the other features."""
