"""The .po files: complete, up to date and well formed, and open to a teacher's corrections."""

import ast
import re
from functools import cache

import jinja2
import pytest
from jinja2 import nodes

from app.engine.messages import (
    English,
    Math,
    _,
    all_of,
    as_data,
    from_data,
    joined,
    ngettext,
)
from app.engine.number_style import NumberStyle
from app.web.languages.catalogs import find_languages, placeholders
from app.web.languages.translator import Translator
from scripts import translations
from tests.support import pseudo
from tests.support.player import Player

CODES = [file.stem for file in sorted(translations.FOLDER.glob("*.po"))]
MARKS = set(translations.KEYWORDS)
read = cache(translations.read)
NOT_SHOWN = re.compile(
    r"(?s){% block (?:layout|width) %}.*?{% endblock %}"
    r"|{% macro (?:as_typed|clue|has_own_times)\(.*?endmacro %}"
)
"""The blocks and macros that write classes, attributes or a flag."""
SCRIPT_TOKEN = re.compile(
    r"""//.*|(?<=[(=] )/[^/\n]+/|(?<=\()/[^/\n]+/"""  # comments and patterns, with any quotes
    r"""|(?P<string>"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`)"""
)
PROSE = re.compile(r"^\W*[A-Z][a-z]+(?![\w-])|\b[a-z]{2,}[.!?…]$|^[\w ]*\b[a-z]+ [a-z]+ [a-z]+$")
KEY_NAMES = {"Backspace", "Enter", "Escape", "Next", "Tab", "Mod+Enter"}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def untranslated(catalog):
    return [each.id for each in catalog if each.id and not translations.is_translated(each)]


def outdated(catalog, in_source):
    """Find the messages that only one of the two has, or that they place in different files."""

    def listed(messages):
        return {
            (each.context, *forms(each.id), *sorted(file for file, _ in each.locations))
            for each in messages
            if each.id
        }

    return listed(catalog) ^ listed(in_source)


def test_there_are_spanish_and_french():
    assert {"es", "fr"} <= set(CODES)


@pytest.mark.parametrize("code", CODES)
def test_every_message_is_translated(code):
    assert untranslated(read(code)) == []


@pytest.mark.parametrize("code", CODES)
def test_a_translation_keeps_its_placeholders_and_tags_and_adds_no_quote(code):
    """A straight quote would end the attribute that a template puts it in."""

    def shape(text):
        return placeholders([text]) - {"count"}, sorted(re.findall(r"</?[a-z][^>]*>", text))

    faulty = [
        translated
        for each in read(code)
        for english, translated in zip(forms(each.id), forms(each.string), strict=True)
        if english
        and (shape(english) != shape(translated) or translated.count('"') > english.count('"'))
    ]
    uncounted = [
        each.string
        for each in read(code)
        if "{count}" in forms(each.id)[-1] and "{count}" not in forms(each.string)[-1]
    ]
    assert faulty + uncounted == []


@pytest.mark.slow
def test_the_catalogs_have_just_the_messages_that_the_source_has():
    """If not, run scripts/translations.py."""
    in_source = translations.extract(translations.source_files())
    for code in CODES:
        assert outdated(read(code), in_source) == set()


def faults_in_python(tree):
    for call in ast.walk(tree):
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") in MARKS:
            if not all(isinstance(each, ast.Constant) for each in call.args[:2]):
                yield call.lineno, "Babel can't see its English"
        elif isinstance(call, ast.FunctionDef):
            uses = {type(each.ctx) for each in ast.walk(call) if getattr(each, "id", "") == "_"}
            if {ast.Load, ast.Store} <= uses:
                yield call.lineno, "it binds _, and calls it too"


def faults_in_template(source):
    environment = jinja2.Environment()
    source = NOT_SHOWN.sub("", source)
    data = "".join(text for _, kind, text in environment.lex(source) if kind == "data")
    labels = re.findall(r'(?:aria-label|title|alt|placeholder)="([^"]*)"', data)
    prose = re.sub(r"(?s)<(code|pre|kbd)\b.*?</\1>|<[^>]*>|&\w+;", " ", data)
    yield from pseudo.english_in(" ".join([prose, *labels]))
    tree = environment.parse(source)
    if not tree.find(nodes.Extends) and any(isinstance(each, nodes.Macro) for each in tree.body):
        for each in tree.body:
            if isinstance(each, nodes.Assign) and MARKS & {
                n.name for n in each.find_all(nodes.Name)
            }:
                yield f"line {each.lineno} is run once, in its first reader's language"


def faults_in_script(source):
    """Find each string that starts as a sentence or a label does, and is not given to `_`."""
    for found in SCRIPT_TOKEN.finditer(source):
        text, before = (found["string"] or "")[1:-1], source[: found.start()].rstrip()
        if re.search(r"\b_\($", before[-3:]):
            is_faulty = text and found[0][0] != '"'  # Babel may not see its English
        else:
            is_logged = re.search(r"new \w*Error\($", before[-20:])
            is_prose = PROSE.search(re.sub(r"\${[^}]*}", "0", text))
            is_faulty = is_prose and not is_logged and text not in KEY_NAMES
        if is_faulty:
            yield text


@pytest.mark.slow
def test_no_text_in_the_source_is_hidden_from_the_catalogs():
    faults = {}
    for file in translations.source_files():
        source = file.read_text("utf-8")
        if file.suffix == ".py":
            faults[file] = list(faults_in_python(ast.parse(source)))
        elif file.suffix == ".html":
            faults[file] = list(faults_in_template(source))
        elif file.suffix == ".js":
            faults[file] = list(faults_in_script(source))
    assert {file: found for file, found in faults.items() if found} == {}


def test_those_checks_can_fail():
    assert len([*faults_in_python(ast.parse("def f(a):\n  b, _ = a\n  return _(f'{b}')"))]) == 2
    template = '{% set a = _("A") %}{% macro b() %}<a title="Home">Back</a>{% endmacro %}'
    assert len([*faults_in_template(template)]) == 3
    script = """// It's "A comment."
        say(_("Saved"), "button plain", new Error("Not shown."), /"/, _(`Hi ${name}`));
        say("Saved", `${count} more to go`, 'or else try again.');"""
    assert [*faults_in_script(script)] == [
        *("Hi ${name}", "Saved", "${count} more to go", "or else try again.")
    ]


def test_a_missing_or_outdated_translation_would_be_found(tmp_path, monkeypatch):
    monkeypatch.setattr(translations, "ROOT", tmp_path)
    (source := tmp_path / "game.py").write_text('_("Play")')
    catalog = translations.extract([source])
    assert untranslated(catalog) == ["Play"]
    catalog["Play"].string = "Jugar"
    assert (untranslated(catalog), outdated(catalog, translations.extract([source]))) == ([], set())
    catalog["Play"].flags.add("fuzzy")
    assert untranslated(catalog) == ["Play"]
    source.write_text('_("Play now")')
    assert len(outdated(catalog, translations.extract([source]))) == 2


def test_a_stored_text_comes_back_the_same():
    count = ngettext("{count} try", "{count} tries", 2)
    text = joined([_("{a} and {b}", a=Math("0.5"), b=count), all_of(["x", _("y")]), "typed"])
    assert from_data(as_data(text)) == text
    assert from_data("Stored in English.") == "Stored in English."


def test_what_is_english_on_purpose_is_still_marked_once_stored_and_nested():
    used = _("{names} is used", names=all_of([English("max")]))
    stored = from_data(as_data(_("{item}: done", item=used)))
    html = Translator(find_languages()["en"], NumberStyle.POINT).escaped(stored)
    assert html == '<span lang="en">max</span> is used: done'


def test_what_was_typed_is_neither_filled_in_nor_restyled():
    writer = Translator(find_languages()["en"], NumberStyle.COMMA)
    message = _("{name} got {mark}.", name="{mark} 1.5, <b>", mark=Math("1,234.5"))
    assert writer.text(message) == "{mark} 1.5, <b> got 1\u202f234,5."
    assert writer.html(message) == "{mark} 1.5, &lt;b&gt; got 1\u202f234,5."


def with_files(folder, **files):
    (folder / "translations").mkdir(parents=True, exist_ok=True)
    for code, text in files.items():
        (folder / "translations" / f"{code}.po").write_text(text, "utf-8-sig", newline="\r\n")
    return folder / "translations"


def test_a_file_in_the_data_folder_corrects_a_language_or_adds_one(make_app, tmp_path):
    entry = 'msgid "All games"\nmsgstr "{}"\n'.format
    with_files(tmp_path / "data", es=entry("Más juegos"), de=entry("Alle Spiele"))
    visitor = Player(make_app().test_client())
    spanish, german = (visitor.open("/join", {"Accept-Language": each}) for each in ("es", "de"))
    assert spanish.texts(".top-link, .foot summary") == ["Más juegos", "Ayudas de lectura"]
    assert german.texts(".top-link, .foot summary") == ["Alle Spiele", "Easier reading"]
    assert german.texts("#language option") == ["English", "Español", "Français", "Deutsch"]
