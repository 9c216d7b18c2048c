"""The math of grades 3 to 8: its standards, and a package of skills for each strand."""
