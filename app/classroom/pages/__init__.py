"""A package or a module for each job, with its views and forms. None imports another."""
