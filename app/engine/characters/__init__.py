"""The character that a child puts together, and the parts that it is made of."""
