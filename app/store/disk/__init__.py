"""The files in and around the data folder: their names, how they are copied, checked and locked."""
