"""Classes and their students, and joining a class."""
