"""Terms and sums as a textbook writes them: never 1x, 0x or + -3.

A number that is not whole is written as a fraction, or with `decimal=True` as a decimal.
"""

from fractions import Fraction

from app.engine.algebra.polynomials import Polynomial
from app.engine.formatting import Exact, plain
from app.engine.messages import Math


def number(value: Exact, *, decimal: bool = False) -> Math:
    return Math((plain(value) if decimal else str(value)).replace("-", "−"))


def one_term(coefficient: Exact, letters: str, *, decimal: bool = False) -> str:
    digits = number(coefficient, decimal=decimal)
    return (digits[:-1] if letters and abs(coefficient) == 1 else digits) + letters


def sum_of(*terms: Exact | tuple[Exact, str], decimal: bool = False) -> Math:
    """Write terms in the order given, without combining them. Each is a number or (number, text).

    >>> sum_of((1, "x"), -3, (0, "y"), (-1, "x"), (2, "(x + 1)"))
    'x − 3 − x + 2(x + 1)'
    """
    text = ""
    for each in terms:
        coefficient, letters = each if isinstance(each, tuple) else (each, "")
        if coefficient and text:
            size = one_term(abs(Fraction(coefficient)), letters, decimal=decimal)
            text += f" {'+' if coefficient > 0 else '−'} {size}"
        elif coefficient:
            text = one_term(coefficient, letters, decimal=decimal)
    return Math(text or "0")


def linear(slope: Exact, constant: Exact = 0, letter: str = "x", *, decimal: bool = False) -> Math:
    """Write ax + b.

    >>> linear(-1, -4), linear(Fraction(3, 4), 0, "n"), linear(Fraction(1, 2), 2, decimal=True)
    ('−x − 4', '3/4n', '0.5x + 2')
    """
    return sum_of((slope, letter), constant, decimal=decimal)


def times(factor: Exact, inside: str, *, decimal: bool = False) -> Math:
    """Write a number times a sum.

    >>> times(3, "x + 2"), times(-1, "x + 2")
    ('3(x + 2)', '−(x + 2)')
    """
    return sum_of((factor, f"({inside})"), decimal=decimal)


def power(base: Exact | str, exponent: int, *, decimal: bool = False) -> Math:
    """Write a power, with its base in parentheses if it needs them.

    >>> power(10, -3), power(-2, 4), power("x", 1), power("2x", 3)
    ('10^-3', '(−2)^4', 'x^1', '(2x)^3')
    """
    text = base if isinstance(base, str) else number(base, decimal=decimal)
    is_bare = len(text) == 1 or text.replace(".", "").isdigit()
    return Math(f"{text if is_bare else f'({text})'}^{exponent}")


def written(polynomial: Polynomial, *, decimal: bool = False) -> Math:
    """Write a polynomial, with its highest powers first.

    >>> x = Polynomial.of("x")
    >>> written((x + 1) * (x - 2))
    'x^2 − x − 2'
    """
    terms = (
        (coefficient, "".join(letter if n == 1 else power(letter, n) for letter, n in powers))
        for powers, coefficient in polynomial.in_order()
    )
    return sum_of(*terms, decimal=decimal)
