"""Programming tasks in each language: briefs, starter files, verdicts and the runner's advice."""

import json

import pytest

from app.engine.catalog import CATALOG, TASKS
from app.engine.coding.report import read_report
from app.engine.coding.starter import split_at_harness
from app.engine.coding.verdicts import TryVerdict
from app.engine.errors import BadInput
from app.engine.messages import Message, as_data
from tests.languages.test_titles import speak
from tests.runner.test_playtest import ASK, CONGRATULATIONS, LOSE, findings, hot
from tests.support.coding import filled_in
from tests.support.editor import Editor, report_on
from tests.support.samples import sampled
from tests.support.solutions import MATH_CONTEST, SOLUTIONS, edited
from tests.support.starters import marked, shown_by, started

pytestmark = pytest.mark.usefixtures("stand_in_runtime")

BISHOP = SOLUTIONS["bishop"]


def test_a_brief_says_what_stays_in_english_and_only_in_another_language(player):
    assert player.open("/higher-lower/code").text("#in-english") is None
    page = speak(player, "fr").open("/higher-lower/code")
    assert "Laisse en anglais" in page.text("#in-english")
    assert 'Renvoie "Too low!" si' in page.text("#brief")


def test_a_students_verdict_and_notes_read_in_the_teachers_language(teacher, room, join):
    activity = room.open("math-contest-code")
    ann = Editor.of(speak(join("Ann"), "es").start_activity(activity))
    ann.check(edited(MATH_CONTEST, "seed(number)", "seed(str(number))"))
    assert "0 de tus 3 partidas son correctas." in ann.feedback
    page = speak(teacher, "fr").follow(teacher.open(f"{activity.url}/code"), "#coders a")
    assert "0 partie sur 3 est juste." in page.text(".attempt")
    assert page.text(".source-note").startswith("La graine est une chaîne de caractères ?")
    assert page.texts(".miss dd")[1].startswith("Enter game number: ")


def test_the_runners_advice_reads_in_todays_language(player):
    editor = Editor.start(speak(player, "es"), "bishop")
    assert "¿Querías decir start?" in editor.check("def minmoves(start, end): strat").feedback
    speak(player, "fr")
    assert "Voulais-tu dire start ?" in editor.reload().feedback
    assert editor.page.texts(".miss dd")[2].startswith("lève NameError: name 'strat' is not")


def test_a_verdict_that_was_stored_in_english_stays_as_it_is():
    part = {"points": 0, "headline": "Old.", "shown": [["Yours", "returns 2"]], "mistakes": []}
    part |= {"checks": [["A", True, ""]], "notes": ["B"], "misses": [[0, "f()", "C", "D", None]]}
    stored = {"verdicts": {"inputs": part}, "findings": [["E", None, "F"]]}
    assert TryVerdict.from_data(stored).as_data() == stored


@pytest.mark.parametrize("slug", ["bishop", "math-contest"])
def test_a_first_draft_is_still_untouched_after_a_change_of_language(player, slug):
    editor = Editor.start(speak(player, "es"), slug)
    assert "aquí" in editor.source
    speak(player, "fr")
    refused = editor.send_check(editor.source, report_on(editor.job, editor.source))
    assert refused.json["error"].startswith("Écris d’abord ton code.")
    assert not CATALOG[f"{slug}-code"].task.is_unwritten(f"{editor.source}# my plan")


def test_a_translated_starter_file_is_marked_and_its_harness_is_folded_away(player):
    editor = Editor.start(speak(player, "fr"), "bishop")
    source = filled_in(editor.starter, f"\n{BISHOP.code}")
    assert "Un fou se déplace" in " ".join(source.split())
    assert (printed := shown_by(source)).endswith("Ton code réussit tes propres tests.\n")
    assert editor.send("inputs", printed).score == "50"
    assert "def report" not in editor.hand_in(answer=source).text(".source")


def test_the_harness_of_an_earlier_starter_file_is_still_found():
    harness = "# ----- Recess wrote the rest. It prints your results"
    assert split_at_harness(f"x = 1\n{harness}") == ("x = 1\n", harness)


@pytest.mark.parametrize("slug", sampled([game.task.of for game in TASKS], "hot-cold"))
def test_no_translation_can_break_a_starter_file(slug):
    def awkward(text):
        return '"""""{x} 100%s \\N\n(\' "'

    game, state = started(slug, 1)
    compile(game.task.first_draft(awkward), slug, "exec")
    starter = game.task.starter(state.inputs, awkward)
    compile(starter, slug, "exec")
    if slug in SOLUTIONS:
        printed = shown_by(filled_in(starter, f"\n{SOLUTIONS[slug].code}"))
        assert marked(slug, "inputs", printed).points == 50


def test_a_right_game_that_talks_in_spanish_is_not_blamed():
    game = hot(
        (ASK, 'guess = int(input("Tu intento: "))'),
        (CONGRATULATIONS, '"¡Ganaste en", n, "intentos!"'),
        (LOSE, 'print("Perdiste. Era el", secret); input("¿Otra partida? (s/n) ")'),
    )
    assert {each.passed for each in findings(*game)} == {True}


def carrying(advice):
    empty = {"results": [], "transcripts": [], "own_tests": None, "playtest": [], "stop": None}
    return read_report("", json.dumps(empty | {"carried": advice})).carried


def nested(depth, english="{a}"):
    return {"english": english, "arguments": {"a": nested(depth - 1, english)}} if depth else "x"


@pytest.mark.parametrize(
    "forged",
    [
        {"english": 7},
        {"english": "x" * 3000},
        {"english": "{a}", "arguments": {"a": None}},
        {"english": "", "arguments": {str(n): "x" * 400 for n in range(9)}},
        {"parts": "abc"},
        {"items": ["a"], "conjunction": "but"},
        {"math": "1"},
        nested(5),
        nested(3, "{a}" * 100),
    ],
    ids=range(9),
)
def test_a_forged_message_is_refused(forged):
    with pytest.raises(BadInput):
        carrying(forged)


def test_only_a_messages_english_and_arguments_are_kept():
    sent = as_data(Message("{a}\0", {"a": "b"})) | {"count": [], "plural": 1, "other": 2}
    assert carrying(sent) == Message("{a}\ufffd", {"a": "b"})


def test_a_forged_message_stays_text(player):
    editor = Editor.start(speak(player, "es"), "bishop")
    forged = {"english": "They earned <b>{mark}</b>.", "arguments": {"mark": "<img src=x>"}}
    editor.check(BISHOP.code, playtest=[[forged, False, ""]])
    assert "Obtuvo <b><img src=x></b>." in editor.text("#findings")


def test_only_a_page_that_runs_python_gets_the_editors_wordings(player):
    def wordings(url):
        scripts = speak(player, "es").open(url).select("script[src^='/language/']")
        return "".join(player.client.get(each["src"]).text for each in scripts)

    for wording in ("Python no conoce el nombre", "Reiniciando Python"):
        assert (wording in wordings("/"), wording in wordings("/python")) == (False, True)
