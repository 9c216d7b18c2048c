"""Wordle as a programming task."""

import re
from collections import Counter
from itertools import combinations
from random import Random
from typing import Any

from app.engine.coding.results import CallResult
from app.engine.coding.spec import Domain, Function, FunctionTask, fault
from app.engine.formatting import clipped
from app.engine.games.wordle.marks import mark_guess
from app.engine.messages import English, Text, _, all_of, joined

SPELLINGS = {
    "correct": ("correct", "green", *"cg🟩🟢💚"),
    "present": ("present", "yellow", *"py🟨🟡💛"),
    "absent": ("absent", "gray", "grey", "black", "white", *"abwx-_.⬛⬜⚫⚪◼◻🖤🤍"),
}
VARIATION_SELECTOR = re.compile("[\ufe0e\ufe0f]")  # which emoji keyboards add, unseen
MEANINGS = {spelling: mark for mark, spellings in SPELLINGS.items() for spelling in spellings}
A_WORD = Domain(
    _("In this task {name} is five letters in lower case."),
    lambda w: isinstance(w, str) and re.fullmatch("[a-z]{5}", w),
)
# Few different letters and many repeats, so that any two have something to mark.
WORDS = [
    *("alley", "alert", "asset", "eerie", "eagle", "elate", "erase", "error", "later", "lease"),
    *("least", "level", "rarer", "reset", "seals", "sleet", "slate", "stall", "start", "state"),
    *("steel", "tasty", "tease", "tells", "three", "title", "total", "trees", "trial", "treat"),
]
EDGES = [["react", "crane"], ["speed", "abide"], ["geese", "those"], ["eerie", "level"]]


def marks(guess: str, answer: str) -> list[str]:
    return [mark.value for mark in mark_guess(guess, answer)]


def separate(answer: Any) -> list[Any]:
    """List an answer's marks as they were spelled. They may come in a list, or in one text."""
    if isinstance(answer, str):
        words = re.findall("[A-Za-z]{4,}", answer)
        answer = words if len(words) >= 5 else re.findall(r"[^\s,|]", answer)
    given = answer if isinstance(answer, list) else []
    return [each for each in given if not VARIATION_SELECTOR.fullmatch(str(each))]


def in_any_spelling(answer: Any) -> Any:
    """Read marks as words, letters or squares."""
    return list(map(meaning, separate(answer))) or answer


def meaning(mark: Any) -> Any:
    """Return the mark that a spelling stands for. An enum's member comes as “Mark.CORRECT”."""
    spelling = re.sub(r"^\w+\.(?=\w)", "", VARIATION_SELECTOR.sub("", str(mark)))
    return MEANINGS.get(spelling.strip().lower(), mark)


def advice(given: CallResult, right: CallResult) -> Text:
    """Name a mark that Recess does not know, or two that it takes to mean the same."""
    if len(spelled := separate(given.answer)) != 5:
        return ""
    use = _("Use {marks}.", marks=all_of(f'"{each}"' for each in SPELLINGS))
    if unknown := [each for each in spelled if meaning(each) not in list(SPELLINGS)]:
        return joined(
            [_("Recess does not know the mark {mark}.", mark=clipped(repr(unknown[0]), 40)), use]
        )
    for one, other in combinations(spelled, 2):
        if one != other and meaning(one) == meaning(other):
            same = _(
                "Recess reads both {one} and {other} as {mark}.",
                one=f"{one!r:.40}",
                other=f"{other!r:.40}",
                mark=str(meaning(one)),
            )
            return joined([same, use])
    return ""


def every_copy(guess: str, answer: str) -> list[str]:
    return [
        "correct" if letter == wanted else "present" if letter in answer else "absent"
        for letter, wanted in zip(guess, answer, strict=True)
    ]


def one_pass(guess: str, answer: str) -> list[str]:
    found, spare = every_copy(guess, answer), Counter(answer)
    for place, letter in enumerate(guess):
        if found[place] == "present" and spare[letter] < 1:
            found[place] = "absent"
        spare[letter] -= 1
    return found


def once_each(guess: str, answer: str) -> list[str]:
    found = marks(guess, answer)
    shown = [letter for letter, mark in zip(guess, found, strict=True) if mark == "correct"]
    for place, letter in enumerate(guess):
        if found[place] == "present":
            found[place] = "absent" if letter in shown else "present"
            shown.append(letter)
    return found


def draw(rng: Random) -> list[list[str]]:
    return [*EDGES, [rng.choice(WORDS)] * 2, *(rng.sample(WORDS, 2) for _ in range(30))]


TASK = FunctionTask(
    functions=(
        Function(
            name="mark_guess",
            takes={"guess": A_WORD, "answer": A_WORD},
            about=_(
                "Both are five letters in lower case. Return a list of five marks, one for each "
                "letter of the guess: {correct}, {present} or {absent}. Letters in the right "
                "place are correct. Then, from left to right, a letter is present while the "
                "answer has a copy of it to spare. The rest are absent.",
                correct=English('"correct"'),
                present=English('"present"'),
                absent=English('"absent"'),
            ),
            right=marks,
            draw=draw,
            replies=tuple(SPELLINGS),
            read=in_any_spelling,
            advice=advice,
        ),
    ),
    program=(
        "wordle_tm",
        _(
            "Pick a five-letter word from a list at random, and allow six guesses, printing the "
            "marks for each. A guess that is not a known word costs nothing. Stop at a right "
            "guess. At the end, show the word. In Recess's editor, the words to pick from are in "
            "the file answers.txt, and the known words are in guesses.txt, one word on each line."
        ),
    ),
    examples=(
        "assert mark_guess('crown', 'crane') == "
        "['correct', 'correct', 'absent', 'absent', 'present']",
    ),
    hints=(
        _(
            "Mark the guess “geese” against the answer “those” on paper. The answer has only one "
            "e. Which e of the guess should get it?"
        ),
        _(
            "Go through the guess twice: first for the letters in the right place, and then for "
            "the rest. Keep a list of the answer's letters, and cross each off when it is used."
        ),
        _(
            "Start with five absent marks, and a list of the answer's letters.\n"
            "First pass: where the guess and the answer match, mark the place correct, and take "
            "that letter off the list.\n"
            "Second pass: at each other place, if the letter is still on the list, mark it "
            "present and take it off. Then return the marks.\n"
            "In wordle_tm, open the files, split them into words, and pick an answer with "
            "random.choice.\n"
            "Ask for words until one is right or six have counted, and print what mark_guess "
            "gives for each."
        ),
    ),
    faults=(
        fault(
            "swapped",
            _("The answer marked in place of the guess"),
            _("Each mark belongs to a letter of the guess."),
            _("Try a letter that is in the wrong place."),
            mark_guess=lambda guess, answer: marks(answer, guess),
        ),
        fault(
            "every-copy",
            _("Every copy of a letter marked present"),
            _("Each letter of the answer can be used only once. Cross it off when it is."),
            _("Guess a letter twice when the answer has it once."),
            mark_guess=every_copy,
        ),
        fault(
            "one-pass",
            _("Present handed out before correct"),
            _("Go through twice: first for the letters in the right place, and then for the rest."),
            _("Guess a letter twice, with the later copy in the right place."),
            mark_guess=one_pass,
        ),
        fault(
            "once-each",
            _("A letter never marked twice"),
            _("If the answer has two copies, so can the marks."),
            _("Try a letter that is in both words twice, and not twice in place."),
            mark_guess=once_each,
        ),
    ),
    shortcuts=(),
)
