"""How a file writes its numbers, and how the teacher's own spreadsheet shows a workbook."""

import re
from collections.abc import Iterable

from app.classroom.formats.sets import kinds
from app.classroom.formats.vocabulary import own_word
from app.engine.messages import _
from app.engine.number_style import NumberStyle
from app.engine.sets.questions import SetQuestion, as_stored, with_numbers
from app.engine.spelling import Spelling
from app.files.choices import Choices, Menu
from app.files.number_formats import Region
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
    whole, sign, part = example[0].replace("−", "-").partition(example["sign"])
    low, high = sorted([int(whole), int(whole) + (-1 if int(whole) < 0 else 1)])
    as_decimal = _("A decimal, between {low} and {high}", low=low, high=high)
    as_whole = _("The whole number {number}", number=int(whole + part))
    options = {style.value: as_decimal if SIGNS[style] == sign else as_whole for style in SIGNS}
    label = _("As a number, “{number}” means", number=example[0])
    if SIGNS[guess] == sign:
        return Menu(label, options, guess.value)
    return Menu(label, {"": _("Choose what it means"), **options})


def stored(question: SetQuestion, style: NumberStyle, choices: Choices) -> SetQuestion:
    """Keep what a question's numbers mean in its file, or raise `BadSetting` if that is unclear."""

    def without_thousands(text: str, field: str) -> str:
        found = TWO_WAYS.fullmatch(text)
        return text.replace(found["sign"], "") if found and found["sign"] != SIGNS[style] else text

    if choices.chosen.get("number_style"):
        question = with_numbers(question, without_thousands)
    return as_stored(question, Spelling(style, languages().translations))
