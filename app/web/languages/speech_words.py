"""The words in which math is read aloud. `speech` says when each is used."""

from app.engine.messages import ngettext, pgettext

COUNTING = pgettext(
    "spoken, from 0 up",
    "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|"
    "fifteen|sixteen|seventeen|eighteen|nineteen|twenty",
)
FRACTIONS = {
    "2": ngettext("one half", "{top} halves", 2),
    "3": ngettext("one third", "{top} thirds", 2),
    "4": ngettext("one fourth", "{top} fourths", 2),
    "5": ngettext("one fifth", "{top} fifths", 2),
    "6": ngettext("one sixth", "{top} sixths", 2),
    "7": ngettext("one seventh", "{top} sevenths", 2),
    "8": ngettext("one eighth", "{top} eighths", 2),
    "9": ngettext("one ninth", "{top} ninths", 2),
    "10": ngettext("one tenth", "{top} tenths", 2),
    "11": ngettext("one eleventh", "{top} elevenths", 2),
    "12": ngettext("one twelfth", "{top} twelfths", 2),
    "13": ngettext("one thirteenth", "{top} thirteenths", 2),
    "14": ngettext("one fourteenth", "{top} fourteenths", 2),
    "15": ngettext("one fifteenth", "{top} fifteenths", 2),
    "16": ngettext("one sixteenth", "{top} sixteenths", 2),
    "17": ngettext("one seventeenth", "{top} seventeenths", 2),
    "18": ngettext("one eighteenth", "{top} eighteenths", 2),
    "19": ngettext("one nineteenth", "{top} nineteenths", 2),
    "20": ngettext("one twentieth", "{top} twentieths", 2),
    "25": ngettext("one twenty-fifth", "{top} twenty-fifths", 2),
    "50": ngettext("one fiftieth", "{top} fiftieths", 2),
    "100": ngettext("one hundredth", "{top} hundredths", 2),
    "1000": ngettext("one thousandth", "{top} thousandths", 2),
}
"""By denominator. Any other is said with "over"."""
OVER = pgettext("spoken", "over")
SIGNS = {
    "+": pgettext("spoken", "plus"),
    "−": pgettext("spoken", "minus"),
    "×": pgettext("spoken", "times"),
    "÷": pgettext("spoken", "divided by"),
    "=": pgettext("spoken", "equals"),
    "≈": pgettext("spoken", "is about"),
    "≠": pgettext("spoken", "is not equal to"),
    "<": pgettext("spoken", "is less than"),
    ">": pgettext("spoken", "is greater than"),
    "≤": pgettext("spoken", "is less than or equal to"),
    "≥": pgettext("spoken", "is greater than or equal to"),
    "±": pgettext("spoken", "plus or minus"),
    "√": pgettext("spoken", "the square root of"),
    "∛": pgettext("spoken", "the cube root of"),
    "∠": pgettext("spoken, before its name", "angle"),
    "△": pgettext("spoken, before its name", "triangle"),
    "²": pgettext("spoken", "squared"),
    "³": pgettext("spoken", "cubed"),
    "^": pgettext("spoken", "to the power"),
    "%": pgettext("spoken", "percent"),
    "π": pgettext("spoken", "pi"),
    "°C": pgettext("spoken", "degrees Celsius"),
    "°F": pgettext("spoken", "degrees Fahrenheit"),
    "°": pgettext("spoken", "degrees"),
    "*": pgettext("spoken, the sign itself", "star"),
    "→": pgettext("spoken", "then"),
}
PRIMES = {"′": pgettext("spoken, as in A′", "prime"), "″": pgettext("spoken", "double prime")}
ABSOLUTE = pgettext("spoken", "the absolute value of")
NEGATIVE = pgettext("spoken, before a number", "negative")
OPPOSITE = pgettext("spoken", "the opposite of")
# Translators: as in (-2)², which must not sound like -2². Name the parentheses if it would.
NEGATIVE_BASE = pgettext("spoken, in parentheses before a power", "negative {number}")
AND_SO_ON = pgettext("spoken, for the dots after a number", "and so on")
RATIO = pgettext("spoken, in a ratio", "to")
BLANK = pgettext("spoken, for a missing number", "what")
NO_SIGN = pgettext("spoken, for a missing sign between two numbers", "blank")
# Translators: the letter's name, if a voice would take the letter for a word.
Y = pgettext("spoken, the variable", "y")

MATRIX = pgettext("spoken", "the matrix: {rows}")
ROW = pgettext("spoken", "row {place}: {items}")
# Translators: one of several groups or lists in a row, as in [80, 8], [9].
GROUP = pgettext("spoken", "in brackets, {items}")
POINT = pgettext("spoken", "the point {coordinates}")

KEYS = {
    "(": pgettext("spoken", "open parenthesis"),
    ")": pgettext("spoken", "close parenthesis"),
    "[": pgettext("spoken", "open bracket"),
    "]": pgettext("spoken", "close bracket"),
    "{": pgettext("spoken", "open brace"),
    "}": pgettext("spoken", "close brace"),
    "/": pgettext("spoken, a key", "slash"),
    ":": pgettext("spoken, a key", "colon"),
    ",": pgettext("spoken, a key", "comma"),
    ";": pgettext("spoken, a key", "semicolon"),
    " ": pgettext("spoken, a key", "space"),
}
"""The names of punctuation marks, for where they matter."""

# Translators: never said. Beside one of these words, a teacher's 10:15 is not a time of day.
OF_RATIOS = pgettext("words near a ratio", "ratio|ratios|scale|proportion|simplify|simplest")
# Translators: never said. Beside one of these words, a teacher's 3-2 is not a subtraction.
OF_RANGES = pgettext(
    "words near a range or a score",
    "page|pages|chapters|lines|ages|aged|years|grades|days|hours|minutes|between|"
    "score|scored|won|wins|win|lost|beat|tied|drew",
)
