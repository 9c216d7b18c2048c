"""The programming tasks' own pages."""
