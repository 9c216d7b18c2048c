"""Reports by activity and by student, the gradebook, and a class's skills."""
