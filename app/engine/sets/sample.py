"""The set that every teacher has, to try before making their own."""

from app.engine.quiz.kinds.listed import Answer
from app.engine.sets.questions import Kind, QuestionSet, SetQuestion

SAMPLE_ID = "sample"
QUESTIONS = (
    SetQuestion(
        Kind.CHOICE,
        "Which planet is closest to the Sun?",
        (
            Answer("Venus", False, "Venus is the hottest planet, but it is second from the Sun."),
            Answer("Mercury"),
            Answer("Mars", False),
            Answer("Earth", False),
        ),
        explanation="From the Sun outward come Mercury, Venus, Earth and Mars.",
    ),
    SetQuestion(
        Kind.CHOICE,
        "The Moon makes its own light.",
        (Answer("True", False, "It looks bright, but so does a mirror."), Answer("False")),
        explanation="Moonlight is sunlight that the Moon reflects.",
    ),
    SetQuestion(
        Kind.SEVERAL,
        "Which of these planets have rings?",
        (Answer("Saturn"), Answer("Mars", False), Answer("Uranus"), Answer("Venus", False)),
        explanation="All four giant planets have rings, and none of the rocky ones do.",
    ),
    SetQuestion(
        Kind.TYPED,
        "What is our galaxy called?",
        (Answer("The Milky Way"), Answer("Milky Way")),
    ),
    SetQuestion(
        Kind.NUMBER,
        r"On the Moon, things weigh \(\frac{1}{6}\) of what they weigh on Earth. "
        "A dog weighs 45 pounds here. How many pounds does it weigh there?",
        (Answer("7.5"), Answer("270", False, "That is six times as much. Divide by 6 instead.")),
        explanation=r"\(45 \div 6 = 7.5\)",
    ),
)
SAMPLE = QuestionSet(
    "Sample: space", tuple(each._replace(id=str(n)) for n, each in enumerate(QUESTIONS, 1))
)
