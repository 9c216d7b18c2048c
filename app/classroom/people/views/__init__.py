"""The pages for a class, for one student, and for joining."""
