"""Activities: dealing them, and opening and closing them. The pages are in the layers above."""
