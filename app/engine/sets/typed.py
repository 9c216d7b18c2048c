"""The ways to type an answer that mean the same, where a keyboard or a habit differs."""

import re
import unicodedata

from app.engine.answers.text import plain
from app.engine.answers.typed_words import ACCENTS
from app.engine.sets import markup
from app.engine.sets.linear import linear
from app.engine.sets.numerals import POINTS, Styles, is_same_number

# A space between two digits stays, or 1 1/2 would be 11/2.
SPACES = re.compile(r"(?<!\d) | (?!\d)|\\[()]")
ACCENT = re.compile(f"(?!(?<=n)\u0303){ACCENTS.pattern}")  # Ñ is a letter of its own
BETWEEN_WORDS = re.compile(r"(?<=[^\W\d_])\s+(?=[^\W\d_])")
RAISED, LOWERED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿˣ", "₀₁₂₃₄₅₆₇₈₉"
ALIKE = str.maketrans(
    {
        **dict.fromkeys("´′‛‚ʻʹ", "'"),
        **dict.fromkeys("″„«»", '"'),
        **{"œ": "oe", "Œ": "oe", "æ": "ae", "Æ": "ae", "ĳ": "ij", "Ĳ": "ij"},
        **{"…": "...", "İ": "i", "⋅": "·", "。": ".", "！": "!", "？": "?"},
    }
)
UNACCENTED = str.maketrans("øłđħı", "oldhi")
# These go one way only: ≤ can be typed as <=, but where <= is asked for, ≤ is wrong.
ON_A_KEYBOARD = str.maketrans(
    {"×": "*", "·": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!=", "±": "+-", "√": "sqrt"}
)
NEEDLESS_BRACKETS = [
    re.compile(r"(?:(?<=[\^/√])|(?<=sqrt))\((-?(?:[\d.]+|[^\W\d_]))\)(?![\d.])"),  # x^(2)
    re.compile(r"(?<![\w^/√)])\((-?[\w.]+)\)(?=/)"),  # (2x)/3
    re.compile(r"(?<![\w^/√)])\((\d+/\d+)\)(?=[^\W\d_])"),  # (1/2)x
    re.compile(r"(?<=\^)\((\d?[-+])\)"),  # Ca^(2+)
]
RAISED_ENDING = re.compile(r"(?<=\d)(?:ˢᵗ|ⁿᵈ|ʳᵈ|ᵗʰ|ᵉʳ|ʳᵉ|ᵉ)")
# What is raised in these is often typed on the line. That is not so for x², or for 9m².
ON_THE_LINE = [
    (re.compile(r"\^\((\d?[-−+])\)"), r"\1"),  # Ca2+
    (re.compile(r"\^\((\d[-−+])\)"), r" \1"),  # SO4 2-
    (re.compile(r"(?<=\d)\^\((st|nd|rd|th)\)"), r"\1"),
    (re.compile(r"((?<![a-z])(?:[mcdk]m|in|ft|yd|mi|m/s)|\d m)\^\(?([23])\)?"), r"\1\2"),
]
# The ! of 5! or n! is no end of a sentence, and nor is the dot of 3. or the last of three.
END_MARK = re.compile(r"(?:(?<=[^\W\d_]{2}|[^\W\d_][\"'”’]) ?[.!?]|(?<=[^\W\d_])[.।])\Z")
STOP_AFTER_WORDS = re.compile(r"(?s)(?=.*[^\W\d_]{2} )(.*[^.])\.")


def comparable(text: str, *, ignores_accents: bool = False) -> str:
    """Fold away case, spaces and curly quotes. Stored rulings name an answer by a hash of this.

    >>> comparable("  L’Été ") == comparable("l'été"), comparable("Été", ignores_accents=True)
    (True, 'ete')
    """
    spaced = " ".join("".join(map(plain, unicodedata.normalize("NFC", text))).split())
    folded = unicodedata.normalize("NFD", SPACES.sub("", spaced).casefold())
    return ACCENT.sub("", folded) if ignores_accents else folded


def is_spelled_as(typed: str, answer: str, *, ignores_accents: bool = False) -> bool:
    """Whether a student typed a teacher's answer itself, in the same words.

    >>> is_spelled_as("A  LOT", "a lot"), is_spelled_as("alot", "a lot")
    (True, False)
    """
    ours, theirs = (
        comparable(BETWEEN_WORDS.sub("␣", text), ignores_accents=ignores_accents)
        for text in (typed, answer)
    )
    return ours == theirs


def means(
    typed: str, answer: str, styles: Styles = POINTS, *, ignores_accents: bool = False
) -> bool:
    r"""Whether what a student typed is another way to write a teacher's answer.

    >>> means("1/2", r"\(\frac{1}{2}\)"), means("KIŞ", "kış"), means("kiş", "kış")
    (True, True, False)
    """
    given, wanted = spellings(typed), spellings(on_one_line(answer))
    wanted |= {on_a_keyboard(each) for each in wanted}
    wanted |= {re.sub(r"(?<=\d) ?× ?(?=\d)", "x", each) for each in wanted}
    if not any(each.endswith("?") for each in wanted):
        given |= {without_end_mark(each) for each in given if not each.endswith("?")}
    wanted |= {without_end_mark(each) for each in wanted}
    wanted |= {re.sub("[¿¡]", "", each) for each in wanted}
    ours, theirs = (
        {folded(each, ignores_accents) for each in some} - {""} for some in (given, wanted)
    )
    return any(
        one == other or is_same_number(one, other, styles) for one in ours for other in theirs
    )


def on_one_line(answer: str) -> str:
    """Write an answer on one line, with no emphasis and no LaTeX that has another spelling."""
    return "".join(
        linear(piece.latex) if isinstance(piece, markup.Formula) else piece.text
        for piece in markup.pieces(answer)
    )


def spoken(choice: str) -> str:
    """Name a choice for a screen reader, which would read a fraction in a button as two digits."""
    return without_needless_brackets(on_one_line(choice)).strip()


def can_be_typed(answer: str) -> bool:
    """Whether a student who knows no LaTeX can give this answer."""
    formulas = (piece for piece in markup.pieces(answer) if isinstance(piece, markup.Formula))
    return not any("\\" in linear(each.latex) for each in formulas)


def spellings(text: str) -> set[str]:
    """Spell a text with ^ for its powers, in each way that its subscripts and its I can be read."""
    text = unicodedata.normalize("NFC", text).strip().replace("i\u0307", "i").translate(ALIKE)
    text = re.sub(r"(?<=\w)`(?=\w)", "'", text)
    text = re.sub(r"(?<!\.)([.!?])([\"'”’])\Z", r"\2\1", text)  # "hi." is "hi".
    text = re.sub(rf"(log_?[\d{LOWERED}]+) ?\((\w+)\)", r"\1 \2", text)
    text = re.sub(rf"(?<=[{LOWERED}])(?=\d)", " ", text)  # log₂8 is not log28
    text = RAISED_ENDING.sub(lambda run: unicodedata.normalize("NFKC", run[0]), text)
    text = re.sub(f"[{RAISED}]+", lambda run: f"^({unicodedata.normalize('NFKC', run[0])})", text)
    found = {text}
    for mark in ("", "_"):  # H₂O is H2O or H_2O, but 101₂ is not 1012
        lowered = re.sub(rf"(?<=[^\W\d_{LOWERED}]|\))(?=[{LOWERED}])", mark, text)
        lowered = re.sub(rf"(?<=\d)(?=[{LOWERED}])", "_", lowered)
        found.add(lowered.translate(str.maketrans(LOWERED, "0123456789")))
    found |= {raised.sub(flat, each) for raised, flat in ON_THE_LINE for each in found}
    return found | {each.replace("I", "ı") for each in found}  # as in Turkish


def on_a_keyboard(text: str) -> str:
    return re.sub("(?<![Ά-ώ])π(?![Ά-ώ])", "pi", text).translate(ON_A_KEYBOARD)


def without_end_mark(text: str) -> str:
    sentence = STOP_AFTER_WORDS.fullmatch(text)
    return sentence[1] if sentence else END_MARK.sub("", text)


def without_needless_brackets(text: str) -> str:
    for brackets in NEEDLESS_BRACKETS:
        text = brackets.sub(r"\1", text)
    return text


def folded(text: str, ignores_accents: bool) -> str:
    text = without_needless_brackets(comparable(text, ignores_accents=ignores_accents))
    return text.translate(UNACCENTED) if ignores_accents else text
