"""Quizzes on paper, with answer keys."""
