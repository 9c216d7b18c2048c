"""Reading students' source, and changing its mark."""
