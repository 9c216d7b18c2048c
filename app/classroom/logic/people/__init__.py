"""Teachers' accounts and a class's members, with their names, passwords and PINs."""
