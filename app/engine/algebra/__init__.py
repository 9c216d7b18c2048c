"""Typed algebra: read by a grammar, compared exactly, and never evaluated as code.

`reading` turns text into a `tree`, whose value is a `polynomial` or a quotient of two. `forms` say
how an expression must be written, and `statements` compare equations and inequalities. `writing`
writes terms for questions and steps.
"""

from app.engine.algebra.polynomials import Polynomial
from app.engine.algebra.reading import polynomial
from app.engine.algebra.writing import linear, power, sum_of, times, written

__all__ = ["Polynomial", "linear", "polynomial", "power", "sum_of", "times", "written"]
