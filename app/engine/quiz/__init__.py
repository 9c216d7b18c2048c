"""Quizzes: marking one question, and the ways to order questions."""
