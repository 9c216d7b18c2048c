"""Text and tables: reading what users upload, and writing what they download."""
