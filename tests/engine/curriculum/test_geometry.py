"""Faults that a geometry question's answer alone would not show."""

from app.engine.messages import Math, all_of
from app.engine.number_style import NumberStyle
from app.engine.quiz.figures.drawing import Label
from app.engine.quiz.figures.on_plane import Span
from app.engine.quiz.figures.plane import Plane
from app.engine.quiz.kinds.equation import Equation
from app.engine.spelling import Spelling
from app.web.languages.translator import Translator
from tests.support.quiz import sample
from tests.support.speaking import LANGUAGES


def test_ticking_every_property_is_never_right():
    for _arguments, each in sample("shapes/family-properties", 60):
        assert len(each.answer.right_answers) < len(each.answer.options)


def test_a_slice_is_named_only_once_its_solid_is():
    named = [each for (variant, *_), each in sample("solids/slices", 20) if variant == "shape"]
    assert named
    assert all("rectang" in str(each.ask) for each in named)


def test_a_point_on_an_axis_leaves_its_number_in_sight():
    plane = Plane(Span(0, 50, 5), Span(0, 50, 5), points={"A": (40, 0), "B": (0, 40)})
    assert [each.text for each in plane.shapes() if isinstance(each, Label)].count("40") == 2


def test_an_equation_may_copy_the_degree_signs_of_its_labels():
    assert Equation("2x + 5 + 135 = 180").mark("(2x + 5)° + 135° = 180°", Spelling()).is_right


def test_lengths_with_a_decimal_comma_are_listed_with_semicolons():
    french = Translator(LANGUAGES["fr"], NumberStyle.COMMA)
    assert french.text(all_of(map(Math, ["2.5", "3", "4"]))) == "2,5; 3 et 4"
    assert french.text(all_of([2, 3, 4])) == "2, 3 et 4"
