"""Bring the .po files in translations/ up to date with the messages in the source.

Name a language, as in `python scripts/translations.py de`, to start a file for it.
"""

import ast
import sys
from collections.abc import Collection, Iterable, Iterator
from io import BytesIO
from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "translations"
SOURCES = ("app/**/*.py", "templates/**/*.html", "templates/**/*.svg", "static/js/**/*.js")
KEYWORDS: Any = {"_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
COMMENT_TAG = "Translators:"
# Babel's own header has blanks for names and addresses, and dates that change at every run.
HEADER = """\
msgid ""
msgstr ""
"Language: {code}\\n"
"Plural-Forms: {plural_forms}\\n"
"Content-Type: text/plain; charset=utf-8\\n"

"""


def python_calls(file: Any, keywords: Collection[str], tags: Any, options: Any) -> Iterator[Any]:
    """Find Python's messages for Babel, whose own extractor misses one nested in another's list."""
    source = file.read().decode()
    lines = ["", "", *source.splitlines()]
    calls = (each for each in ast.walk(ast.parse(source)) if isinstance(each, ast.Call))
    for call in sorted(calls, key=lambda each: (each.lineno, each.col_offset)):
        if isinstance(call.func, ast.Name) and call.func.id in keywords:
            texts = tuple(getattr(each, "value", None) for each in call.args)
            above = lines[call.lineno].strip().removeprefix("# ")
            yield call.lineno, call.func.id, texts, [above] if COMMENT_TAG in above else []


def source_files() -> list[Path]:
    return [file for pattern in SOURCES for file in sorted(ROOT.glob(pattern))]


def extract(files: Iterable[Path]) -> Catalog:
    """Collect the messages in some files. Lines are left out, so that an edit moves no entry."""
    found = Catalog()
    for file in files:
        extractor: Any = {".py": python_calls, ".js": "javascript"}.get(file.suffix, "jinja2")
        for _line, english, comments, context in extract_from_file(
            extractor, file, KEYWORDS, [COMMENT_TAG], {"silent": "false"}, strip_comment_tags=True
        ):
            place = file.relative_to(ROOT).as_posix(), 0
            found.add(english, locations=[place], auto_comments=comments, context=context)
    return found


def read(code: str) -> Catalog:
    if not (path := FOLDER / f"{code}.po").exists():
        return Catalog(code)
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def written(catalog: Catalog) -> bytes:
    for message in catalog:
        message.flags.discard("python-format")  # which Babel sees in "50% of"
    file = BytesIO()
    file.write(HEADER.format(code=catalog.locale, plural_forms=catalog.plural_forms).encode())
    # Unwrapped, so that a teacher can search for a whole sentence.
    write_po(file, catalog, 0, omit_header=True, include_lineno=False, ignore_obsolete=True)
    return file.getvalue()


def is_translated(message: Message) -> bool:
    forms = message.string if isinstance(message.string, tuple | list) else [message.string]
    return all(forms) and not message.fuzzy


def main() -> None:
    messages = extract(source_files())
    for code in sys.argv[1:] or [file.stem for file in sorted(FOLDER.glob("*.po"))]:
        catalog = read(code)
        catalog.update(messages, no_fuzzy_matching=True)
        (FOLDER / f"{code}.po").write_bytes(written(catalog))
        missing = sum(not is_translated(each) for each in catalog if each.id)
        print(f"translations/{code}.po: {missing} of {len(catalog)} messages need translating")


if __name__ == "__main__":
    main()
