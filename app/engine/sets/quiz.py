"""The quiz on a set. Its deal holds its questions, so no later edit can reach it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from random import Random
from typing import Any, ClassVar

from app.engine.errors import BadSetting
from app.engine.game import Context, Deal, Move, Retry, Review
from app.engine.messages import _, as_data, from_data, pgettext
from app.engine.modes.settings import PACE_SETTINGS, is_live
from app.engine.quiz import orders
from app.engine.quiz.drill import MAX_TRACKS, Track
from app.engine.quiz.kinds import Marked
from app.engine.quiz.kinds.near import Near
from app.engine.quiz.question import Authored
from app.engine.quiz.quiz import Endless, Paper, Quiz
from app.engine.quiz.rules import quiz_game, withholds
from app.engine.quiz.skill import Dealt, Exercise, Skill
from app.engine.quiz.state import State
from app.engine.sets.questions import MAX_QUESTIONS, Kind, QuestionSet, SetQuestion
from app.engine.settings import Choice, Option, OptionalCount, SetChoice, Settings, Switch
from app.engine.spelling import Spelling

WHICH_SET = SetChoice(name="set", label=pgettext("of questions", "Set"))
ORDER = (
    OptionalCount(
        name="questions",
        label=_("Questions to ask"),
        hint=_("Optional. This many are drawn from the set."),
        low=1,
        high=MAX_QUESTIONS,
    ),
    Switch(name="in_order", label=_("Keep the questions in order")),
    Switch(
        name="choices_in_order",
        label=_("Keep the choices in order"),
        hint=_("Check that the right one is not always first."),
    ),
)
FEEDBACK = Choice(
    name="feedback",
    label=_("Show what was right"),
    options=(
        Option("at-once", _("At once"), _("After each answer, with its explanation.")),
        Option("at-close", _("When it closes"), _("Until then there is no verdict or score.")),
    ),
)


@dataclass(frozen=True)
class Uploaded:
    """A teacher's picture."""

    kind: ClassVar[str] = "uploaded"
    id: str
    alt: str


@dataclass(frozen=True, kw_only=True)
class SetExercise(Exercise):
    """A teacher's question. Each wrong answer to it has an id, by which it can be accepted."""

    id: str

    def mistake_ids(self, given: Any) -> list[str]:
        return [sha256(f"{self.id}\n{given}".encode()).hexdigest()[:16]]

    def move_data(self, marked: Marked | None) -> dict[str, Any]:
        data = super().move_data(marked) | {"question": self.id}
        if marked and marked.whys and isinstance(self.answer, Near):
            data["is_math"] = True  # so that a report names this mistake in its reader's style
        return data | {"whys": list(marked.whys)} if marked else data


def work(data: Mapping[str, Any], ignores_accents: bool) -> SetExercise:
    question = SetQuestion.from_data(data)
    answer, picture = question.answer_kind(ignores_accents), question.picture
    return SetExercise(
        id=question.id,
        ask=Authored(question.text),
        figure=Uploaded(picture, question.picture_description) if picture else None,
        answer=answer,
        note=Authored(question.explanation),
        seconds=question.seconds or answer.seconds,
    )


def is_marked(data: Mapping[str, Any], ignores_accents: bool) -> bool:
    return Kind(data["kind"]).rules.is_marked


own_skill = partial(Skill, "own", "", work=work, marks=is_marked)
OWN = own_skill(lambda rng: [])
"""The skill of every question in a set. Its arguments are the whole question."""


def ruling_id(move: Move) -> str | None:
    """Return the id by which a teacher can accept a wrong answer to one of a set's questions."""
    return move.mistake if move.skill == OWN.id else None


def source(
    questions: QuestionSet, spelling: Spelling, *, keeps_choices: bool = False
) -> orders.Source:
    """Make each of a set's questions a skill that always draws it."""

    def draw(question: SetQuestion, rng: Random) -> list[Any]:
        shown = question if keeps_choices else question.shuffled(rng, spelling)
        return [shown.as_data(), questions.ignores_accents]

    return [own_skill(partial(draw, each)) for each in questions.questions]


def ladder(
    rng: Random, settings: Settings, sets: Mapping[str, QuestionSet], spelling: Spelling
) -> orders.Ladder:
    every = source(sets[settings["set"]], spelling, keeps_choices=settings["choices_in_order"])
    order = orders.fixed if settings["in_order"] else orders.shuffled
    return order(every, rng, min(settings["questions"] or len(every), len(every)))


def sheet(
    rng: Random, settings: Settings, sets: Mapping[str, QuestionSet], spelling: Spelling
) -> list[Dealt]:
    return [dealt for [dealt] in ladder(rng, settings, sets, spelling)]


def tracks(rng: Random, settings: Settings, context: Context) -> list[Track]:
    """Make each question a track of one rung, whose key is its place in the set."""
    count = len(context.sets[settings["set"]].questions)
    places = rng.sample(range(count), min(settings["questions"] or count, count, MAX_TRACKS))
    return [([(str(n), 0)], 0) for n in (sorted(places) if settings["in_order"] else places)]


def skill_at(settings: Settings, context: Context, place: str) -> Skill:
    whole = context.sets[settings["set"]]
    one = whole._replace(questions=[whole.questions[int(place)]])
    return source(one, context.spelling, keeps_choices=settings["choices_in_order"])[0]


def deal(number: int, settings: Settings, context: Context) -> Deal:
    if is_live(settings) and withholds(settings):
        raise BadSetting("feedback", _("A live round shows what was right at once. Choose that."))
    questions = ladder(Random(number), settings, context.sets, context.spelling)
    goal = settings.get("goal")
    title = context.sets[settings["set"]].title
    return {"title": title, "questions": questions, "goal": goal and min(goal, len(questions))}


def pictures_shown(state: State) -> set[str]:
    """Collect the pictures of the questions that have been asked so far."""
    asked = state.questions[: len(state.done) + (not state.over)]
    return {data["picture"] for [[_, data, _]] in asked if "picture" in data}


def missed(state: State) -> list[Dealt]:
    turns = [] if state.rulings.is_withheld else state.done
    return [each.dealt for each in turns if not state.counts(each.move)]


def deal_again(state: State, number: int, spelling: Spelling) -> Deal:
    """Deal the questions that a play missed, shuffled."""
    questions = [SetQuestion.from_data(data) for _skill, data, _accents in missed(state)]
    [[_skill, _data, ignores_accents]] = state.questions[0]
    again = QuestionSet("", questions, ignores_accents)
    ladder = orders.shuffled(source(again, spelling), Random(number), len(questions))
    title = _("{title}: practice", title=from_data(state.title))
    return {"title": as_data(title), "questions": ladder}


SETTINGS = (WHICH_SET, FEEDBACK, *ORDER)
GAME = quiz_game(
    Quiz(
        skills={OWN.id: OWN},
        paper=Paper((WHICH_SET, *ORDER), sheet),
        endless=Endless(tracks, skill_at),
        length_setting="questions",
    ),
    deal,
    slug="own-questions",
    family="own-questions",
    title=_("Own questions"),
    tagline=_("A quiz on any subject, from a set that you type or bring."),
    how_to_play=(_("Answer each question once. A right answer is worth ten points."),),
    review=Review(retry=Retry(missed, deal_again), shows_unfinished=True),
    settings=SETTINGS,
    class_settings=(*SETTINGS, *PACE_SETTINGS),
)
