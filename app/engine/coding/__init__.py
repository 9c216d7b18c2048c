"""What the programming tasks share. Nothing that a student wrote is ever run, only parsed."""
