"""Where data come from: statistical questions, and what was measured and how often."""

from random import Random
from typing import Any

from app.engine.curriculum.statistics import data
from app.engine.curriculum.statistics.displays import BARS_COUNTED
from app.engine.curriculum.statistics.mistakes import HEIGHT_FOR_VALUE, REPEATS_ONCE
from app.engine.messages import Text, _, joined
from app.engine.mistakes import Mistake
from app.engine.quiz.figures.graphs import Histogram
from app.engine.quiz.kinds.choose import Choose, ChooseAll, yes_or_no
from app.engine.quiz.kinds.number import COUNT, Number
from app.engine.quiz.skill import EASY, HARD, MIDDLE, Exercise, Variant, leveled

ONE_ANSWER = Mistake(
    "one-answer-question",
    _("A question with just one answer chosen"),
    _("Even a question about a group can have one exact answer. Look for data that vary."),
)
VARIES_MISSED = Mistake(
    "variability-missed",
    _("Data that vary overlooked"),
    _("Imagine collecting the data. Would they all be the same?"),
)
OTHER_UNIT = Mistake(
    "axis-unit-misread", _("The unit misread"), _("The title under the number line gives the unit.")
)
VARYING = (
    _("How tall are the students in my class?"),
    _("How long do sixth graders sleep at night?"),
    _("How old are the trees in the park?"),
    _("How much does an apple from this farm usually weigh?"),
    _("How many pets do my neighbors each have?"),
    _("Which sports do students at my school like best?"),
    _("How many pages does a typical library book have?"),
    _("How much rain usually falls here in April?"),
    _("How far can seventh graders jump?"),
    _("How long are the songs on the radio?"),
    _("What do bikes cost in my town?"),
    _("When do students at my school get up?"),
)
FIXED = (
    _("How tall is my teacher?"),
    _("How long did I sleep last night?"),
    _("How much does the apple in my lunch box weigh?"),
    _("Which sport does my best friend like best?"),
    _("How many students are in my class today?"),
    _("How old is the tree by our front door?"),
    _("How many pages does this library book have?"),
    _("How many days are there in April?"),
    _("How far did the winner jump at our last sports day?"),
    _("How many players does a soccer team start with?"),
    _("What did the three bikes in our garage cost in all?"),
    _("When does the first class at my school start on Monday?"),
)
"""The first four are plainly about one case. A question's place is stored."""
MEASURED = (
    (
        (_("The height of one plant"), _("The number of plants")),
        (_("With a ruler, in centimeters"), _("With a ruler, in millimeters")),
    ),
    (
        (_("The mass of one dog"), _("The number of dogs")),
        (_("With a scale, in kilograms"), _("With a scale, in grams")),
    ),
    (
        (_("The time of one trip"), _("The number of trips")),
        (_("With a stopwatch, in minutes"), _("With a stopwatch, in seconds")),
    ),
)
"""For each measured topic: what a value is and how it was found, rightly and then wrongly."""
STUDIED = (
    _("The dot plot is about some plants."),
    _("The dot plot is about some dogs."),
    _("The dot plot is about some trips to school."),
)


def sorted_out(varying: list[int], fixed: list[int]) -> list[Text]:
    return [
        *(_("This has one exact answer: {question}", question=FIXED[n]) for n in fixed),
        *(
            _("The data vary, so this is statistical: {question}", question=VARYING[n])
            for n in varying
        ),
    ]


def draw_one(level: int, rng: Random) -> list[Any]:
    return [rng.random() < 0.5, rng.randrange(4 if level == EASY else len(FIXED))]


def judge(varies: bool, place: int) -> Exercise:
    return Exercise(
        ask=_("Is this a statistical question?"),
        given=(VARYING if varies else FIXED)[place],
        answer=yes_or_no(varies, VARIES_MISSED if varies else ONE_ANSWER),
        steps=[
            _("A statistical question is answered with data that vary."),
            *sorted_out([place] * varies, [place] * (not varies)),
        ],
    )


def draw_several(level: int, rng: Random) -> list[Any]:
    count = rng.randint(1, 3) if level == HARD else 1
    fixed = range(4 if level == EASY else len(FIXED))
    return [rng.sample(range(len(VARYING)), count), rng.sample(fixed, 3 + (level == HARD) - count)]


def pick(varying: list[int], fixed: list[int]) -> Exercise:
    wrong = [FIXED[n] for n in fixed]
    return Exercise(
        ask=_("Which one is a statistical question?"),
        answer=Choose(VARYING[varying[0]], *wrong),
        steps=sorted_out(varying, fixed),
        slips={ONE_ANSWER: lambda given: True},
    )


def pick_all(varying: list[int], fixed: list[int]) -> Exercise:
    rights, wrong = [VARYING[n] for n in varying], [{ONE_ANSWER: FIXED[n]} for n in fixed]
    return Exercise(
        ask=_("Which of these are statistical questions?"),
        answer=ChooseAll(rights, *wrong, missed={VARIES_MISSED: rights[0]}),
        steps=sorted_out(varying, fixed),
    )


def draw_counts(level: int, rng: Random) -> list[Any]:
    form = ("dots", "histogram", "table")[level]
    return [*data.draw_start(rng), [rng.randint(1, 4 + 2 * level) for _bar in range(5)], form]


def observations(topic: int, low: int, counts: list[int], form: str) -> Exercise:
    edges = range(low - low % 5, low + 26, 5)[:6]
    figures: dict[str, Any] = {
        "dots": data.dot_plot(topic, data.stacked(low, counts)),
        "histogram": Histogram(edges, counts, data.TOPICS[topic].axis, data.FREQUENCY),
        "table": data.frequency_table(topic, low, counts),
    }
    return Exercise(
        ask=data.about(topic, _("How many observations are there?")),
        figure=figures[form],
        answer=Number(sum(counts), COUNT),
        steps=[
            _("Each value that was collected is one observation, even if it is repeated."),
            _("Add the frequencies: {sum}", sum=data.added(counts)),
        ],
        slips={BARS_COUNTED: 5, HEIGHT_FOR_VALUE: edges[-1]}
        if form == "histogram"
        else {REPEATS_ONCE: 5, HEIGHT_FOR_VALUE: low + 4},
    )


def draw_measured(level: int, rng: Random) -> list[Any]:
    values = data.stacked(rng.randint(6, 15), [rng.randint(1, 4) for _stack in range(6)])
    return [rng.randrange(len(MEASURED)), values, level != EASY]


def measured(topic: int, values: list[int], asks_how: bool) -> Exercise:
    right, wrong = MEASURED[topic][asks_how]
    others = [each[True][0] for each in MEASURED] if asks_how else [_("The mean of all the values")]
    question = _("How were the values measured?") if asks_how else _("What does each dot show?")
    return Exercise(
        ask=joined([STUDIED[topic], question]),
        figure=data.dot_plot(topic, values),
        answer=Choose(right, {OTHER_UNIT if asks_how else HEIGHT_FOR_VALUE: wrong}, *others),
        steps=[
            _("Read the title of the number line: {title}", title=data.TOPICS[topic].axis),
            _("So the answer is: {answer}", answer=right),
        ],
    )


SKILLS = (
    leveled(
        "6.SP.A.1",
        "statistics/statistical-questions",
        _("Spot statistical questions"),
        [ONE_ANSWER, VARIES_MISSED],
        judge=Variant(draw_one, judge, levels=(EASY, MIDDLE)),
        pick=Variant(draw_several, pick, levels=(EASY, MIDDLE)),
        all=Variant(draw_several, pick_all, levels=(HARD,)),
    ),
    leveled(
        "6.SP.B.5ab",
        "statistics/observations",
        _("Observations and what was measured"),
        [REPEATS_ONCE, BARS_COUNTED, HEIGHT_FOR_VALUE, OTHER_UNIT],
        count=Variant(draw_counts, observations),
        measured=Variant(draw_measured, measured, levels=(EASY, MIDDLE)),
    ),
)
