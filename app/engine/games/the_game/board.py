"""What one player sees of The GAME."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from app.engine.game import Context
from app.engine.games.the_game.rules import EARNED, LETTER, LEVELS, State, letters_of, worth
from app.engine.games.word_languages import LIGATURES, WordLanguage
from app.engine.messages import Text, _, joined, ngettext, pgettext
from app.engine.picks import picked
from app.engine.settings import LABELED

BLANK = "_"
APOSTROPHE = pgettext("spoken", "apostrophe")
MARKS = {"'": APOSTROPHE, "’": APOSTROPHE, "-": pgettext("spoken", "hyphen")}
"""The punctuation that is read out, since it is a clue to a word."""


@dataclass(frozen=True)
class Problem:
    pick: str
    set_title: str
    times_solved: int
    resting: bool
    """It was the last one solved, so another must come first."""

    @property
    def slug(self) -> str:
        return picked(self.pick)[0]


@dataclass(frozen=True)
class View:
    language: WordLanguage
    category: Text
    words: tuple[str, ...]
    """In upper case, with a blank for each hidden letter."""
    task: Text
    feedback: Text
    good_news: bool
    newest: str
    """The letter that has just been turned over, with each accent that it has here."""
    tried: Mapping[str, bool]
    """Whether each is in the phrase."""
    guesses: int
    may_try_phrase: bool
    solved: int
    letters_guessed: int
    worth: int
    """What the phrase pays at this player's next chance to try it."""
    worth_after_a_letter: int
    levels: Mapping[str, tuple[Problem, ...]]
    """A teacher's own choice of problems is one level, with no name."""
    only_code: bool
    target: int
    phrases_solved: int
    previous: str
    """The phrase before this one."""

    @property
    def spelled_out(self) -> Text:
        """The board as text, for a screen reader."""
        letters = " / ".join(map(" ".join, self.words))
        return LABELED.format(label=self.category, value=letters)

    @property
    def prompt(self) -> Text:
        return joined([self.task, self.spelled_out])

    @property
    def read_out(self) -> Text:
        """The task and the board, for a voice."""
        words = [word for word in self.words if length_of(word)]
        count = ngettext("{category}: one word.", "{category}: {count} words.", len(words))
        spellings = (spelling(place, word) for place, word in enumerate(words, start=1))
        return joined([self.task, count.format(category=self.category), *spellings])


def length_of(word: str) -> int:
    return sum(each == BLANK or each.isalnum() for each in word)


def spelling(place: int, word: str) -> Text:
    """Say how long a word on the board is, and what shows of it.

    >>> print(spelling(1, "__N'T"), spelling(2, "___,"))
    Word 1 has 4 letters: 2 blanks, N, apostrophe, T. Word 2 has 3 letters.
    """
    length = length_of(word)
    shown = [each for each in word if each == BLANK or each.isalnum() or each in MARKS]
    if set(shown) == {BLANK}:
        return ngettext(
            "Word {place} has one letter.", "Word {place} has {count} letters.", length, place=place
        )
    tiles: list[Text] = []
    for tile, run in groupby(shown):
        if tile == BLANK:
            tiles.append(ngettext("one blank", "{count} blanks", len(list(run))))
        else:
            tiles += [MARKS.get(each, each) for each in run]
    return ngettext(
        "Word {place} has one letter: {tiles}.",
        "Word {place} has {count} letters: {tiles}.",
        length,
        place=place,
        tiles=joined(tiles, ", "),
    )


def masked(state: State) -> str:
    tried, letters = state.tried, partial(letters_of, state.language)
    return "".join(
        BLANK if not state.over and each.isalpha() and letters(each) not in tried else each
        for each in state.phrase.text.translate(LIGATURES)
    ).upper()


def forms_of(letter: str, state: State) -> str:
    """List the ways in which the board may write a letter, as in "EÉ"."""
    accented = {each for each in state.phrase.text.lower() if not each.isascii()}
    forms = {each for each in accented if state.language.unaccented(each) == letter}
    return "".join(sorted({letter, *forms})).upper()


def task(state: State) -> Text:
    if state.hand.guesses and state.hand.may_try_phrase:
        return _("Guess a letter, or try the whole phrase.")
    if state.hand.guesses:
        return _("Guess a letter.")
    if state.hand.may_try_phrase:
        return _("Try the whole phrase for free, or solve another problem.")
    return _("Solve a problem to earn a guess.")


def copies_of(letter: str, state: State) -> int:
    return state.hidden.count(letter)


def letter_news(letter: str, copies: int) -> tuple[Text, bool]:
    name = letter.upper()
    if not copies:
        return _("There is no {letter}.", letter=name), False
    news = ngettext("There is one {letter}!", "There are {count} {letter}'s!", copies, letter=name)
    return news, True


def feedback(state: State) -> tuple[Text, bool]:
    """Return the latest news, and whether it is good. A classmate's letter is the newer."""
    move, newest = state.hand.last_move, state.guessed[-1:]
    if newest and (move is None or move.data.get("letter", newest) != newest):
        sentence, found = letter_news(newest, copies_of(newest, state))
        return joined([_("A classmate guessed."), sentence]), found
    if move is None:
        return "", False
    if move.data["kind"] == EARNED:
        return _("You earned a guess!"), True
    if move.data["solves"] and not state.over:
        return _("You cracked it! Here is the next phrase."), True
    if move.data["kind"] != LETTER:
        return _("That's the phrase!") if move.right else _("That's not the phrase."), move.right
    return letter_news(move.data["letter"], move.data["copies"])


def review(state: State, context: Context) -> list[tuple[str, int]]:
    """List each letter that was guessed at the last phrase, with its copies there."""
    return [(each, copies_of(each, state)) for each in state.guessed]


def problems_by_level(state: State) -> dict[str, tuple[Problem, ...]]:
    def problem(pick: str) -> Problem:
        solved = state.hand.solved.count(pick)
        return Problem(pick, state.chosen.get(pick, ""), solved, state.is_resting(pick))

    if state.chosen:
        return {"": tuple(map(problem, state.chosen))}
    return {level: tuple(map(problem, LEVELS[level])) for level in state.levels}


def view(state: State) -> View:
    hand, words = state.hand, tuple(masked(state).split())
    hidden = state.hidden
    last_letter = hand.last_move.data.get("letter", "") if hand.last_move else ""
    newest = state.guessed[-1:] if state.goal is None or last_letter else ""
    news, is_good = feedback(state)
    return View(
        language=state.language,
        category=state.phrase.clue,
        words=words,
        task=task(state),
        feedback=news,
        good_news=is_good,
        newest=forms_of(newest, state),
        tried={letter: letter in hidden for letter in state.tried},
        guesses=hand.guesses,
        may_try_phrase=hand.may_try_phrase,
        solved=len(hand.solved),
        letters_guessed=len(state.guessed),
        worth=worth(len(state.guessed) + (not hand.may_try_phrase)),
        worth_after_a_letter=worth(len(state.guessed) + 1),
        levels=problems_by_level(state),
        only_code=state.only_code,
        target=state.goal or state.target,
        phrases_solved=state.finished - len(state.skipped),
        previous=state.previous.text if state.previous else "",
    )
