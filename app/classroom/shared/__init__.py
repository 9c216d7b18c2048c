"""What the pages of several jobs have in common."""
