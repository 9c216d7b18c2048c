"""Teachers' accounts: setting up, signing in, and passwords."""
