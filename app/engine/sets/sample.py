"""The set that every teacher has, to try before making their own."""

from collections.abc import Callable

from app.engine.messages import Math, Text, _, pgettext
from app.engine.quiz.kinds.listed import Answer
from app.engine.sets.questions import Kind, QuestionSet, SetQuestion

SAMPLE_ID = "sample"
MERCURY, VENUS = pgettext("planet", "Mercury"), pgettext("planet", "Venus")
EARTH, MARS = pgettext("planet", "Earth"), pgettext("planet", "Mars")
SATURN, URANUS = pgettext("planet", "Saturn"), pgettext("planet", "Uranus")


def sample(translate: Callable[[Text], str]) -> QuestionSet:
    """Write the sample in one language. From then on it is like a set that a teacher typed."""

    def right(text: Text) -> Answer:
        return Answer(translate(text))

    def wrong(text: Text, why: Text = "") -> Answer:
        return Answer(translate(text), False, translate(why))

    def question(kind: Kind, text: Text, *answers: Answer, explanation: Text = "") -> SetQuestion:
        return SetQuestion(kind, translate(text), answers, explanation=translate(explanation))

    galaxy = right(_("The Milky Way")), right(_("Milky Way"))
    weight = translate(Math("7.5")).replace(",", "{,}")  # or LaTeX would put a space after it
    questions = (
        question(
            Kind.CHOICE,
            _("Which planet is closest to the Sun?"),
            wrong(VENUS, _("Venus is the hottest planet, but it is second from the Sun.")),
            right(MERCURY),
            wrong(MARS),
            wrong(EARTH),
            explanation=_("From the Sun outward come Mercury, Venus, Earth and Mars."),
        ),
        question(
            Kind.CHOICE,
            _("The Moon makes its own light."),
            wrong(_("True"), _("It looks bright, but so does a mirror.")),
            right(_("False")),
            explanation=_("Moonlight is sunlight that the Moon reflects."),
        ),
        question(
            Kind.SEVERAL,
            _("Which of these planets have rings?"),
            right(SATURN),
            wrong(MARS),
            right(URANUS),
            wrong(VENUS),
            explanation=_("All four giant planets have rings, and none of the rocky ones do."),
        ),
        question(Kind.TYPED, _("What is our galaxy called?"), *galaxy),
        question(
            Kind.NUMBER,
            _(
                "On the Moon, things weigh {fraction} of what they weigh on Earth. "
                "A dog weighs 45 pounds here. How many pounds does it weigh there?",
                fraction=r"\(\frac{1}{6}\)",
            ),
            right("7.5"),
            wrong("270", _("That is six times as much. Divide by 6 instead.")),
            explanation=rf"\(45 \div 6 = {weight}\)",
        ),
    )
    return QuestionSet(
        translate(_("Sample: space")),
        tuple(each._replace(id=str(n)) for n, each in enumerate(questions, 1)),
        ignores_accents=not all(each.text.isascii() for each in galaxy),
    )
