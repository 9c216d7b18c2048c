"""Writing a superscript or a subscript in plain text."""

SMALL = "0123456789+-−=()n"
SHIFTS = {
    "sup": ("^", str.maketrans(SMALL, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ")),
    "sub": ("_", str.maketrans(SMALL, "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙ")),
}
ENDINGS = {"", "st", "nd", "rd", "th", "er", "re", "e", "ème", "®", "™", "°"}


def shifted(text: str, shift: str) -> str:
    """Raise ("sup") or lower ("sub") some text. The ending of an ordinal needs neither.

    >>> shifted("2", "sub"), shifted("x+1", "sup"), shifted("x", "sup"), shifted("th", "sup")
    ('₂', '^(x+1)', '^x', 'th')
    """
    sign, small = SHIFTS[shift]
    if text.strip() in ENDINGS:
        return text
    if set(text.strip()) <= set(SMALL):
        return text.translate(small)
    return sign + (text if len(text) == 1 else f"({text})")
