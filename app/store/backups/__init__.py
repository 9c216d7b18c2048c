"""Making and restoring backups, by hand or by the day."""
