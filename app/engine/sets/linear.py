"""Writing a LaTeX formula on one line, as a student would type it."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import islice

MAX_TOKENS = 200  # which also bounds the depth of its groups
TOKEN = re.compile(r"\^\s*\\circ|\^\{\\circ\}|\\[a-zA-Z]+|\\.|\S")
GREEK = "alpha beta gamma delta epsilon theta mu pi rho sigma tau phi omega"
FUNCTIONS = "sin cos tan sec csc cot arcsin arccos arctan log ln exp min max gcd"
UNSEEN = r"left right displaystyle quad qquad text textbf textit mathrm mathbf mathit operatorname"
SIGNS = {
    **{rf"\{name}": unicodedata.lookup(f"greek small letter {name}") for name in GREEK.split()},
    **{rf"\{name}": name for name in FUNCTIONS.split()},
    **{rf"\{name}": "" for name in [*UNSEEN.split(), *",;:! "]},
    **{rf"\{sign}": sign for sign in "%$#&_{}"},
    **{r"\times": "×", r"\cdot": "·", r"\div": "÷", r"\pm": "±", r"\lt": "<", r"\gt": ">"},
    **{r"\le": "≤", r"\leq": "≤", r"\ge": "≥", r"\geq": "≥", r"\ne": "≠", r"\neq": "≠"},
    **{r"\degree": "°", r"\lvert": "|", r"\rvert": "|", "~": ""},
}
LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def linear(latex: str) -> str:
    r"""Write a formula on one line. A command that has no such spelling keeps its backslash.

    >>> linear(r"2\frac{x+1}{3}"), linear(r"x^{2y} \le \sqrt{2}")
    ('2 (x+1)/(3)', 'x^(2y)≤√(2)')
    """
    tokens = TOKEN.findall(latex)
    return group(iter(tokens)).strip() if len(tokens) <= MAX_TOKENS else latex


def group(tokens: Iterator[str]) -> str:
    """Write all that comes before the next closing brace."""
    return "".join(part(token, tokens) for token in iter(lambda: next(tokens, "}"), "}"))


def argument(tokens: Iterator[str]) -> str:
    return "".join(part(token, tokens) for token in islice(tokens, 1)).strip()


def part(token: str, tokens: Iterator[str]) -> str:
    match token:
        case "{":
            return group(tokens)
        case r"\frac" | r"\dfrac" | r"\tfrac":
            top, bottom = argument(tokens), argument(tokens)
            # The space keeps the whole of a mixed number apart.
            return f" {top}/({bottom})" if top.isalnum() else f" ({top})/({bottom})"
        case r"\sqrt":
            return r"\sqrt[" if (under := argument(tokens)) == "[" else f"√({under})"
        case "^":
            return f"^({argument(tokens)})"
        case "_":
            index = argument(tokens)
            if index.isdecimal():
                return index.translate(LOWERED)
            return f"_{index}" if len(index) == 1 else f"_({index})"
    return "°" if token.startswith("^") else SIGNS.get(token, token)
