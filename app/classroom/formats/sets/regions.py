"""How a file, a teacher's classes and the teacher's own spreadsheet write numbers."""

import re
from collections.abc import Iterable

from app.classroom.formats.sets import kinds
from app.classroom.formats.vocabulary import own_word
from app.engine.messages import _
from app.engine.number_style import NumberStyle
from app.engine.sets.questions import SetQuestion, as_stored, with_numbers
from app.engine.spelling import Spelling
from app.extensions import database
from app.files.choices import Choices, Menu
from app.files.number_formats import Region
from app.store.queries import classes
from app.web.languages.catalogs import languages
from app.web.languages.current import translator

SIGNS = {NumberStyle.POINT: ".", NumberStyle.COMMA: ","}
TWO_WAYS = re.compile(r"[-−+]?[1-9][0-9]{0,2}(?P<sign>[.,])[0-9]{3}")
DECIMAL = re.compile(r"[-−+]?[0-9]*(?:\s[0-9]{3})*(?P<sign>[.,])[0-9]+")


def teachers_region() -> Region:
    locale, style = translator().language.locale, translator().number_style
    months, days = locale.months["format"], locale.days["format"]
    names = {
        "mmm": months["abbreviated"],
        "mmmm": months["wide"],
        "ddd": days["abbreviated"],
        "dddd": days["wide"],
    }
    return Region(
        has_decimal_comma=style is NumberStyle.COMMA,
        true=own_word(kinds.TRUE).upper(),
        false=own_word(kinds.FALSE).upper(),
        short_date=re.sub("y+", "yyyy", locale.date_formats["short"].pattern.lower()),
        names={code: [each[n] for n in sorted(each)] for code, each in names.items()},
    )


def styles_taught(teacher_id: str) -> set[NumberStyle]:
    """Collect the styles of a teacher's classes, which may not be that of their browser."""
    with database().read() as connection:
        return {NumberStyle(e.number_style) for e in classes.taught_by(connection, teacher_id)}


def styles_of(cells: Iterable[str]) -> set[NumberStyle]:
    """Collect the styles of those cells that can only be decimals."""
    sure = (DECIMAL.fullmatch(cell) for cell in cells if not TWO_WAYS.fullmatch(cell))
    signs = {found["sign"] for found in sure if found}
    return {style for style, sign in SIGNS.items() if sign in signs}


def number_style(
    answers: list[str], choices: Choices, delimiter: str = "", known: NumberStyle | None = None
) -> NumberStyle:
    """Tell how a file writes numbers. The teacher is asked if one such as 1,250 depends on that.

    The guess goes by what is `known`, the other answers, a CSV's delimiter, or else the teacher.
    """
    example = next(filter(None, map(TWO_WAYS.fullmatch, answers)), None)
    if known:
        guess = known
    elif len(styles := styles_of(answers)) == 1:
        [guess] = styles
    elif delimiter == ";":
        guess = NumberStyle.COMMA
    elif delimiter == "," and example and example["sign"] == ".":
        guess = NumberStyle.POINT
    else:
        guess = translator().number_style
    answer = choices.ask("number_style", menu(example, guess)) if example else ""
    return NumberStyle(answer or guess)


def menu(example: re.Match[str], guess: NumberStyle) -> Menu:
    """Offer both meanings of a number. That it is thousands is never taken for granted."""
    both = meanings(example)
    if SIGNS[guess] == example["sign"]:
        return both._replace(value=guess.value)
    return both._replace(options={"": _("Choose what it means"), **both.options})


def meanings(example: re.Match[str]) -> Menu:
    """Say what a number such as 1,250 means in each style."""
    whole, sign, part = example[0].replace("−", "-").partition(example["sign"])
    low, high = sorted([int(whole), int(whole) + (-1 if int(whole) < 0 else 1)])
    as_decimal = _("A decimal, between {low} and {high}", low=low, high=high)
    as_whole = _("The whole number {number}", number=int(whole + part))
    options = {style.value: as_decimal if SIGNS[style] == sign else as_whole for style in SIGNS}
    return Menu(_("As a number, “{number}” means", number=example[0]), options)


def awaited(cells: Iterable[str], style: NumberStyle, choices: Choices) -> str | None:
    """Find a number that can't be read until the teacher has answered the menu."""
    if "number_style" not in choices.menus or choices.value("number_style"):
        return None
    found = filter(None, map(TWO_WAYS.fullmatch, cells))
    return next((each[0] for each in found if each["sign"] != SIGNS[style]), None)


def stored(question: SetQuestion, style: NumberStyle, choices: Choices) -> SetQuestion:
    """Keep what a question's numbers mean in its file, or raise `BadSetting` if that is unclear."""
    if choices.chosen.get("number_style"):
        return as_meant(question, style)
    return as_stored(question, Spelling(style, languages().translations))


def as_meant(question: SetQuestion, style: NumberStyle) -> SetQuestion:
    """Keep what a question's numbers mean, in a style that the teacher has vouched for."""

    def without_thousands(text: str, field: str) -> str:
        found = TWO_WAYS.fullmatch(text)
        return text.replace(found["sign"], "") if found and found["sign"] != SIGNS[style] else text

    question = with_numbers(question, without_thousands)
    return as_stored(question, Spelling(style, languages().translations))
