"""The slips that students make in solving an equation or an inequality."""

from app.engine.messages import _
from app.engine.mistakes import Mistake

SIGN_KEPT = Mistake(
    "sign-kept",
    _("The sign kept when a term moves"),
    _("Do the opposite to both sides: subtract what was added, and add what was subtracted."),
)
X_SIGN_KEPT = Mistake(
    "x-sign-kept", _("The x terms added"), _("To clear x from one side, subtract it from both.")
)
SUBTRACTED = Mistake(
    "subtracted", _("Subtracted, and not divided"), _("3x means 3 times x, so divide to undo it.")
)
DIVIDED_AGAIN = Mistake("divided-again", _("Divided again"), _("To undo a division, multiply."))
NOT_DIVIDED = Mistake(
    "not-divided", _("Stopped one step early"), _("That is several times x. Divide to find one x.")
)
PARTLY_DIVIDED = Mistake(
    "partly-divided",
    _("Only some of it divided"),
    _("If you divide first, divide every term. It is easier to move the number first."),
)
PARTLY_MULTIPLIED = Mistake(
    "partly-multiplied",
    _("Only some of it multiplied"),
    _("Multiply every term on both sides. Put parentheses around a whole side first."),
)
ONE_SIDE = Mistake(
    "one-side-only",
    _("Done to one side only"),
    _("Whatever you do to one side, do to the other side too."),
)
UNEVEN = Mistake(
    "sides-treated-differently",
    _("Something different done to each side"),
    _("Use the same operation and the same number on both sides."),
)
NOT_DISTRIBUTED = Mistake(
    "not-distributed",
    _("A product not distributed"),
    _("The number outside multiplies every term inside: 3(x + 2) is 3x + 6."),
)
MINUS_NOT_DISTRIBUTED = Mistake(
    "minus-not-distributed",
    _("A minus sign not distributed"),
    _("A minus before parentheses changes the sign of every term inside: −(x − 2) is −x + 2."),
)
SIGN_LOST = Mistake(
    "sign-lost",
    _("A minus sign lost"),
    _("Follow each minus sign from one line to the next, and check the sign of each result."),
)
SIGN_ADDED = Mistake(
    "sign-added",
    _("An extra minus sign"),
    _("Something positive has become negative. Check the sign of each term."),
)
TWO_NEGATIVES = Mistake(
    "two-negatives",
    _("A negative result from two negatives"),
    _("A negative number times or divided by a negative number is positive."),
)
NEGATIVE_SUBTRACTED = Mistake(
    "negative-subtracted",
    _("Subtracting a negative taken for subtracting"),
    _("To subtract a negative number, add its opposite: 5 − (−2) is 5 + 2."),
)
SIGNS_IN_SUM = Mistake(
    "signs-in-a-sum",
    _("Signs mixed up in adding or subtracting"),
    _("Think of a number line: −8 + 2 is −6, but −8 − 2 is −10."),
)
UNLIKE_TERMS = Mistake(
    "unlike-terms-combined",
    _("Unlike terms combined"),
    _("A term with a letter and a plain number stay apart: 3x + 2 is not 5x."),
)
TERM_LOST = Mistake(
    "term-lost", _("A term left out"), _("Check that each term reaches the next line.")
)
ADDED_FIRST = Mistake(
    "added-before-multiplying",
    _("Added or subtracted before multiplying"),
    _("Multiply first: 2 + 3(x + 1) is not 5(x + 1)."),
)
UPSIDE_DOWN = Mistake(
    "divided-upside-down",
    _("Divided the wrong way around"),
    _("Check which number divides which: if 4x = 2, then x is 2 ÷ 4."),
)
MULTIPLIED = Mistake(
    "multiplied-not-divided",
    _("Multiplied, and not divided"),
    _("A fraction bar means divide, and it takes a division to undo a multiplication."),
)
WRONG_OPERATION = Mistake(
    "added-not-multiplied",
    _("Added or subtracted in place of multiplying or dividing"),
    _("A fraction bar means divide, and a number next to a letter or parentheses means multiply."),
)
DECIMAL_PLACE = Mistake(
    "decimal-misplaced",
    _("The right digits in the wrong places"),
    _("Estimate first, to see how big the result should be."),
)
CUT_OFF = Mistake(
    "cut-off-not-rounded",
    _("Cut off, and not rounded"),
    _("If the next digit is 5 or more, round up. Or keep the exact fraction."),
)
MADE_WHOLE = Mistake(
    "made-whole",
    _("Rounded to a whole number"),
    _("A solution need not be a whole number. Keep the fraction or the decimal."),
)
NONE_OR_ALL = Mistake(
    "none-or-all",
    _("No solution and every number mixed up"),
    _("If what is left is never true, there is no solution. If it is always true, any number is."),
)
ZERO_FOR_NONE = Mistake(
    "zero-or-none",
    _("Zero and no solution mixed up"),
    _("x = 0 is one solution. No solution means that no number works, not even 0."),
)
NOT_TURNED = Mistake(
    "inequality-not-turned",
    _("The inequality sign not turned around"),
    _("Turn it around when you multiply or divide by a negative number, or swap the sides."),
)
WRONGLY_TURNED = Mistake(
    "inequality-turned",
    _("The inequality sign turned around"),
    _("The greater side stays greater, unless you multiply or divide by a negative number."),
)
END_CHANGED = Mistake(
    "inequality-end-changed",
    _("“Or equal to” added or lost"),
    _("If the first line allows the two sides to be equal, so does every line. If not, none does."),
)

SOLVING_MISTAKES = (
    *(SIGN_KEPT, X_SIGN_KEPT, SUBTRACTED, DIVIDED_AGAIN, NOT_DIVIDED, PARTLY_DIVIDED),
    *(PARTLY_MULTIPLIED, ONE_SIDE, UNEVEN, NOT_DISTRIBUTED, MINUS_NOT_DISTRIBUTED, SIGN_LOST),
    *(SIGN_ADDED, TWO_NEGATIVES, NEGATIVE_SUBTRACTED, SIGNS_IN_SUM, UNLIKE_TERMS, TERM_LOST),
    *(ADDED_FIRST, UPSIDE_DOWN, MULTIPLIED, WRONG_OPERATION, DECIMAL_PLACE, CUT_OFF, MADE_WHOLE),
    *(NONE_OR_ALL, ZERO_FOR_NONE),
)
"""What a skill that solves equations declares, since a line of work can show any of them."""
INEQUALITY_MISTAKES = (*SOLVING_MISTAKES, NOT_TURNED, WRONGLY_TURNED, END_CHANGED)
