"""Reading rosters and sets from what a teacher brings. It uses no database or request."""
