"""Activities: setting, dealing, opening and closing them, and giving more time."""
