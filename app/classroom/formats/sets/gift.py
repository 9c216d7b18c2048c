"""Reading GIFT, which Moodle exports. Where the format is loose, this does as Moodle does."""

import re
from collections.abc import Iterator

from app.classroom.formats.sets import html_text, kinds, moodle
from app.classroom.formats.sets.cells import is_most
from app.classroom.formats.sets.items import Item, Notes, read_each
from app.classroom.formats.sets.moodle import Weighted
from app.classroom.formats.sets.places import Place, PlaceKind
from app.engine.errors import BadInput
from app.engine.messages import _
from app.engine.quiz.kinds.listed import MAX_ACCEPTED
from app.engine.sets.questions import SetQuestion

# While a question is taken apart, a control character stands in for each escaped one.
SPECIAL, STAND_INS = "\\:#={}~", "\x01\x02\x03\x04\x05\x06\x07"
HIDE, SHOW = str.maketrans(SPECIAL, STAND_INS), str.maketrans(STAND_INS, SPECIAL)
ESCAPE_OR_FORMULA = re.compile(
    r"\\[\\:#={}~n]|\\\((?:(?!\\\().){1,500}?\\\)|\$\$(?:(?!\{[=~#])[^$\n]){1,500}\$\$"
)
MARKUP = re.compile(r"\s*\[(html|moodle|plain|markdown)\]")
WEIGHT = re.compile(r"\s*%(-?\d{1,3}(?:[.,]\d{1,20})?)%")
SURE_SIGN = re.compile(
    r"(?m)\{\s*(?:[=~#]|(?:T|F|TRUE|FALSE)\s*[#}])|^(?:\$CATEGORY:|::|\[(?:html|markdown)\])"
)


def is_gift(lines: list[str]) -> bool:
    if is_most(re.search(r"\S\t+[^\s#]", line) for line in lines):  # as in a list of terms
        return False
    kept = [line for line in lines if not line.lstrip().startswith("//")]
    in_braces = (re.search(r"(?<![\\\w^])\{[^{}]*\}\.?\s*$", line) for line in kept)
    return bool(SURE_SIGN.search("\n".join(kept))) or is_most(in_braces)


def read(text: str) -> list[Item]:
    return read_each(blocks(text.translate(dict.fromkeys(SHOW))), question, rough)


def blocks(text: str) -> Iterator[tuple[Place, str]]:
    """Split text at its blank lines, except at those among a question's answers."""
    start, lines, after_blank = 0, list[str](), False
    for number, indented in enumerate(text.split("\n"), 1):
        if (line := indented.strip()).startswith("//"):
            continue
        if not line or line.startswith("$CATEGORY:"):
            after_blank = True
            continue
        goes_on = line[0] in "=~#}" or line == "{"
        if lines and after_blank and not goes_on:
            yield Place(PlaceKind.LINE, start), "\n".join(lines)
            lines = []
        start, after_blank = start if lines else number, False
        lines.append(indented.rstrip() if lines else line)
    if lines:
        yield Place(PlaceKind.LINE, start), "\n".join(lines)


def hidden(found: re.Match[str]) -> str:
    r"""Hide an escaped character, or a formula. There, \neq and bare braces are meant as typed."""
    if len(found[0]) == 2:
        return "\n" if found[0] == r"\n" else found[0][1].translate(HIDE)
    # Moodle doubles every backslash that it exports. By hand, \\ ends a row of a table.
    is_exported = not re.search(r"\\(?!n)[a-zA-Z(]|[{}]", re.sub(r"\\[\\{}]", "", found[0]))
    if is_exported and not re.search(r"(?<!\\)\\n(?:eq?|ot|u|abla)\b", found[0]):
        return re.sub(r"\\[\\:#={}~n]", hidden, found[0]).translate(HIDE)
    return re.sub(r"\\([:#={}~])", r"\1", found[0]).translate(HIDE)


class Texts:
    """Turns the parts of one question into a set's text. A part can name its own markup."""

    def __init__(self, stem: str, notes: Notes) -> None:
        named = MARKUP.match(stem)
        self.markup, self.notes = named[1] if named else "moodle", notes

    def __call__(self, part: str, *, is_line: bool = True) -> str:
        named = MARKUP.match(part)
        text = (part[named.end() :] if named else part).translate(SHOW).strip()
        return moodle.as_text(text, named[1] if named else self.markup, self.notes, is_line=is_line)


def without_title(block: str) -> tuple[str, str]:
    """Hide a question's escapes, and return it and its title."""
    source, title = ESCAPE_OR_FORMULA.sub(hidden, block), ""
    if source.startswith("::") and "::" in source[2:]:
        title, source = source[2:].split("::", 1)
    return source, title


def rough(block: str) -> SetQuestion:
    """Make out what can be of a question that is left out."""
    source = without_title(block[: kinds.MAX_DRAFT])[0]
    text = MARKUP.sub("", re.sub(r"\{\s*\}", "", source), count=1).translate(SHOW)
    return kinds.draft(html_text.without_tags(text).strip())


def question(block: str, notes: Notes) -> SetQuestion:
    source, title = without_title(block)
    if "{" not in source and "}" not in source:
        raise BadInput(_("It is text with no answers in braces."))
    if not (parts := re.fullmatch(r"([^{}]*)\{([^{}]*)\}([^{}]*)", source)):
        raise BadInput(
            _(
                "It needs just one pair of braces. Leave a blank line between questions, and "
                r"write any other brace as \{ or \}."
            )
        )
    before, inside, after = parts.groups()
    plain = Texts(before, notes)
    stem = before + kinds.BLANK + after if after.strip() else before
    body, _mark, explanation = inside.partition("####")
    found = with_answers(plain(stem, is_line=False) or plain(title), body.strip(), plain)
    return found._replace(explanation=plain(explanation, is_line=False))


def with_answers(text: str, body: str, plain: Texts) -> SetQuestion:
    verdict, *feedback = body.split("#", 2)
    if not body:
        raise BadInput(moodle.ESSAY)
    if re.match(r"\d*:[A-Z_]+:", body):
        raise BadInput(moodle.EMBEDDED)
    if body.startswith("#"):
        numbers, _mark, others = body[1:].partition("~")  # which is for every other answer
        rest = Weighted("*", 0, plain(others.partition("#")[2]))
        return moodle.numerical(text, [*weighted(numbers, plain), rest], plain.notes)
    if "~" in body:
        return moodle.multiple_choice(text, weighted(body, plain), plain.notes)
    if "=" in body and "->" in body:
        raise BadInput(moodle.MATCHING)
    if verdict.strip().casefold() in kinds.TRUTHS:  # GIFT's own words, so the initial will do
        return kinds.true_or_false(text, verdict.strip()[0], *map(plain, feedback))
    # Moodle compares a short answer as it is typed, whatever the question's markup.
    as_typed = Texts("[plain]", plain.notes)
    return moodle.short_answer(text, weighted(body, plain, as_typed), plain.notes)


def weighted(body: str, plain: Texts, plain_answer: Texts | None = None) -> list[Weighted]:
    """Split a question's answers, each with its share of the marks and its feedback."""
    found = []
    pieces = re.split(r"(?=[=~])", body, maxsplit=5 * MAX_ACCEPTED)
    for piece in filter(str.strip, pieces):
        rest = piece[1:] if piece[0] in "=~" else piece
        percent = 0.0 if piece[0] == "~" or (piece[0] != "=" and "~" in body) else 100.0
        if weight := WEIGHT.match(rest):
            percent, rest = float(weight[1].replace(",", ".")), rest[weight.end() :]
        text, _mark, feedback = rest.partition("#")
        found.append(Weighted((plain_answer or plain)(text), percent, plain(feedback)))
    return found
