"""The arcade, through its pages."""
