"""The rules of every quiz: marking an answer, moving on, ending, and the mark."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from app.engine.game import Context, Deal, Game, Move, Outcome, Practice, Result, Review
from app.engine.grading import Grade, Scoring, Struggle, Tally, percent
from app.engine.messages import Math, Text, joined, ngettext
from app.engine.mistakes import Mistake
from app.engine.quiz.question import Authored
from app.engine.quiz.quiz import Quiz
from app.engine.quiz.state import NEXT, POINTS, UNMARKED, State, Turn, view
from app.engine.settings import Settings

LIVES = 3
MAX_ROUNDS = 20


def start(deal: Deal) -> State:
    return State(**deal)


def read(quiz: Quiz, state: State, typed: str, context: Context) -> Move:
    """Mark an answer to the current question."""
    exercise, skill = quiz.exercise(state.current), state.current[0]
    marked = exercise.mark(typed, context.spelling)
    data, level = exercise.move_data(marked), state.level if quiz.levels else None
    if not exercise.answer.is_marked:
        return Move(data, True, 0, UNMARKED)
    if marked.is_right:
        return Move(data, True, POINTS, skill, level)
    ids = exercise.mistake_ids(marked.value)
    if len(ids) > 1:  # the player is told them all, but reports count only a sure one
        return Move(data | {"mistakes": ids}, False, 0, skill, level)
    return Move(data, False, 0, skill, level, ids[0] if ids else None)


def silence(quiz: Quiz, state: State) -> Move:
    """Make the move of a student who let a live question pass."""
    exercise, level = quiz.exercise(state.current), state.level if quiz.levels else None
    skill = state.current[0] if exercise.answer.is_marked else UNMARKED
    return Move(exercise.move_data(None), False, 0, skill, level)


def play(state: State, move: Move) -> State:
    """Add a move, and go on to the next question at the level that it leads to."""
    done = (*state.done, Turn(state.current, state.level, move))
    if move.skill == UNMARKED:
        return state._replace(done=done)
    if NEXT in move.data:
        level = move.data[NEXT]
        if level is None:
            state, level = state._replace(rounds=len(done)), state.level
    elif state.levels:
        level = state.levels[min(len(done), len(state.questions) - 1)]
    else:
        level = state.next_level(1 if move.right else -1)
    if move.right:
        return state._replace(done=done, level=level, streak=state.streak + 1)
    return state._replace(done=done, level=level, lives=state.lives and state.lives - 1, streak=0)


def maximum(quiz: Quiz, deal: Deal) -> int:
    """Add up a deal's points. Only a quiz with one question a round can have an unmarked one."""
    if quiz.levels or "plan" in deal:
        return POINTS * len(deal["questions"])
    return POINTS * sum(quiz.skills[dealt[0]].is_marked(dealt) for [dealt] in deal["questions"])


def outcome(state: State) -> Outcome | None:
    if not state.over:
        return None
    points, unasked = sum(each.move.points for each in state.done), 0
    if state.goal:
        result = Result.WON if state.streak == state.goal else Result.LOST
    else:
        result, unasked = Result.FINISHED, state.length - len(state.done)
    return Outcome(result, points, POINTS * (len(state.marked) + unasked))


def reveal(quiz: Quiz, state: State) -> Text:
    return quiz.exercise(state.done[-1].dealt if state.over else state.current).answer.right


def grade(quiz: Quiz, tally: Tally, settings: Settings) -> Grade:
    """Work out the mark. Unanswered questions count as missed, so stopping early gains nothing."""
    right = sum(count for skill, count in tally.right.items() if skill != UNMARKED)
    asked = (tally.maximum or POINTS) // POINTS
    if settings.get("mode") == "survival":
        asked = min(right + LIVES, asked)
        place = ngettext(
            "Question {number}, {count} right", "Question {number}, {count} right", right
        )
    else:
        place = ngettext(
            "Question {number} of {total}, {count} right",
            "Question {number} of {total}, {count} right",
            right,
        )
    if quiz.levels:
        note = "" if tally.top_level is None else quiz.levels.title(tally.top_level)
    else:
        note = ngettext("{count} of {total} right", "{count} of {total} right", right, total=asked)
    return Grade(percent(right, asked), note, place.format(number=tally.moves + 1, total=asked))


def mistake(quiz: Quiz, skill: str, mistake_id: str, data: Mapping[str, Any]) -> Mistake | None:
    """Name a skill's mistake, or a wrong answer that the teacher has explained."""
    if data.get("whys"):
        name = ", ".join(sorted(data["given"].splitlines()))
        shown = Math(name) if data.get("is_math") else Authored(name)
        return Mistake(mistake_id, shown, Authored(" ".join(sorted(data["whys"]))))
    return next((each for each in quiz.skills[skill].mistakes if each.id == mistake_id), None)


def practice(quiz: Quiz, slug: str, state: State) -> Practice | None:
    """Offer a fresh quiz on what was missed, which includes the question that it stopped at."""
    missed = [(each.dealt[0], each.level) for each in state.done if not each.move.right]
    missed += [] if state.over else [(state.current[0], state.level)]
    if not (missed and quiz.levels):
        return None
    names = [each.name for each in quiz.skills.values() if each.id in dict(missed)]
    return Practice(joined(names, " · "), slug, quiz.levels.like(missed))


def withholds(settings: Settings) -> bool:
    """Whether an activity with these settings shows no verdict until it closes."""
    return settings.get("feedback") == "at-close"


def quiz_game(
    quiz: Quiz, deal: Callable[[int, Settings, Context], Deal], *, slug: str, **fields: Any
) -> Game[State]:
    """Build the game that plays a quiz.

    `fields` are the `Game`'s texts and settings, and any part in which it differs from the usual.
    """
    usual: dict[str, Any] = {
        "family": "quiz",
        "read": partial(read, quiz),
        "view": partial(view, quiz),
        "review": Review(practice=partial(practice, quiz, slug), shows_unfinished=True),
        "scoring": Scoring(
            grade=partial(grade, quiz),
            struggle=Struggle(2),
            maximum=partial(maximum, quiz),
            mistake=partial(mistake, quiz),
        ),
    }
    return Game(
        slug=slug,
        **usual | fields,
        quiz=quiz,
        deal=deal,
        start=start,
        play=play,
        outcome=outcome,
        reveal=partial(reveal, quiz),
    )
