"""The rules of each way of playing together."""
