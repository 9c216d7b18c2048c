"""A teacher's own .po file, as it is really saved, and with the slips that are really made."""

import pytest

from app.engine.messages import Message
from app.web.languages.catalogs import find_languages

ENTRY = 'msgid "Hi {name}"\nmsgstr "¡Hola, {name}!"\n'
SHIPPED = '#: static/js/page.js\nmsgid "Hi {name}"\nmsgstr "Hola {name}"\n'


@pytest.fixture
def corrected(tmp_path):
    def spanish(text, name="es.po", encoding="utf-8"):
        for folder in ("shipped", "own"):
            (tmp_path / folder).mkdir()
        (tmp_path / "shipped/es.po").write_text(SHIPPED)
        (tmp_path / "own" / name).write_text(text, encoding, newline="\r\n")
        return find_languages(tmp_path / "shipped", tmp_path / "own")["es"]

    return spanish


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_correction_counts_however_it_was_saved_and_reaches_scripts(corrected, caplog, encoding):
    [entry] = corrected(ENTRY, encoding=encoding).entries.values()
    assert (entry.forms, entry.files) == (("¡Hola, {name}!",), {"static/js/page.js"})
    assert caplog.text == ""


@pytest.mark.parametrize(
    ("name", "text", "logged"),
    [
        ("es.po.txt", ENTRY, "Name it for its language"),
        ("spanish.po", ENTRY, "Name it for its language"),
        ("es.po", ENTRY.replace("Hi", "Hello"), "Recess has no “Hello {name}”"),
        ("es.po", ENTRY.replace(", {name}", ""), "just the names in braces"),
        ("es.po", ENTRY.replace(", {name}", ", {nombre}"), "just the names in braces"),
        ("es.po", ENTRY.replace('!"', "!"), "must end with a quote: msgstr"),
        ("es.po", ENTRY.replace("msgstr", "mgsstr"), "mgsstr"),
    ],
)
def test_a_slip_is_named_at_the_start_and_changes_nothing(corrected, caplog, name, text, logged):
    spanish = corrected(text, name)
    assert logged in caplog.text
    assert spanish.wording(Message("Hi {name}")) == "Hola {name}"
