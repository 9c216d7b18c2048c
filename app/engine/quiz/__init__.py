"""The one quiz. Its source is some skills, an order deals them, and a kind marks each answer."""
