"""The primitives of a drawing, and how a question is shown with its figure."""

from dataclasses import dataclass

import pytest
from bs4 import BeautifulSoup
from flask import render_template_string

from app.engine.messages import _
from app.engine.puzzles.matrices.figure import MatrixPair
from app.engine.quiz.figures.drawing import Drawing, Fill, Label, Line, Oval, rectangle
from app.engine.quiz.figures.panels import Panels
from app.engine.quiz.figures.tables import DataTable
from app.engine.quiz.kinds.number import Number
from app.engine.quiz.skill import Exercise
from app.web.drawings import runs, stripes
from app.web.lettering import typeset
from tests.support.drawings import READERS, faults
from tests.support.figures import SAMPLES


@dataclass(frozen=True)
class Sketch(Drawing):
    drawn: list
    alt = "A sketch."
    height = 100

    def shapes(self):
        return self.drawn


@pytest.fixture
def render(app):
    def rendered(source, **context):
        with app.test_request_context("/"):
            return BeautifulSoup(render_template_string(source, **context), "html.parser")

    return rendered


def set_in_type(text, language="en", **options):
    return typeset(Label((160, 50), text, **options), 100, READERS[language])


def test_a_mixed_number_is_stacked():
    label = set_in_type("1 3/4 in")
    whole, top, bottom, unit = label.letters
    [bar] = label.bars
    assert [each.text for each in label.letters] == ["1", "3", "4", " in"]
    assert whole.x < top.x == bottom.x < unit.x
    assert top.y < bar.through[0][1] < bottom.y


def test_a_power_is_raised():
    base, power = set_in_type("10^-3").letters
    assert (base.text, power.text) == ("10", "-3")
    assert power.y < base.y


@pytest.mark.parametrize("text", ["km/h", "1.5/2", "m/s"])
def test_other_slashes_stay(text):
    assert [each.text for each in set_in_type(text).letters] == [text]


def test_a_label_is_in_the_readers_number_style():
    assert set_in_type("(0.5, 2)", "fr").text == "(0,5; 2)"


def test_a_long_label_is_wrapped_and_then_shrunk_into_its_room():
    two, one = (set_in_type("Number of students", room=110, lines=n) for n in (2, 1))
    assert [each.text for each in two.letters] == ["Number of", "students"]
    assert one.size < two.size == 16
    assert all(each.bounds.right - each.bounds.left <= 110 for each in (one, two))


def test_words_stay_inside_the_frame_without_being_given_a_room():
    words = _("Not drawn to scale")
    assert faults(Sketch([Label((190, 50), words, "start")])) == []


@pytest.mark.parametrize(
    ("shapes", "expected"),
    [
        ([Label((50, 50), "100"), Label((90, 50), "200"), Label((50, 66), "3")], []),
        ([Label((50, 50), "100"), Label((70, 50), "200")], ["'100' overlaps '200'"]),
        ([Label((50, 50), "1/2"), Label((50, 66), "3")], ["'1/2' overlaps '3'"]),
        ([Label((315, 50), "100")], ["'100' leaves the frame"]),
        ([Label((10, 50), "1000000", is_turned=True)], []),
        ([Label((10, 20), "1000000", is_turned=True)], ["'1000000' leaves the frame"]),
        ([Label((50, 50), "1000000", room=30)], ["'1000000' is too long for its room"]),
        ([Oval((160, 95), 80, degrees=(0, 180))], []),
    ],
)
def test_faults_are_found_where_there_are_some(shapes, expected):
    assert faults(Sketch(shapes)) == expected


def test_a_shape_outside_a_panel_is_a_fault():
    assert len(faults(Panels([Sketch([Line([(0, 0), (20, 110)])])]))) == 1


def test_a_shape_that_covers_another_has_its_own_path():
    apart = [rectangle(0, 0, 10, 10), rectangle(10, 0, 10, 10)]
    assert [len(run) for _classes, run in runs([*apart, rectangle(5, 5, 10, 10)])] == [2, 1]


def test_stripes_end_on_their_shapes_edge():
    ends = [end for each in stripes(rectangle(10, 10, 40, 20, Fill.SECOND)) for end in each]
    assert len(ends) == 12
    assert all(x in (10, 50) or y in (10, 30) for x, y in ((round(a), round(b)) for a, b in ends))


def exercise(figure, **more):
    return Exercise(
        ask=_("Work out"), given="3 + 4", figure=figure, answer=Number(7), steps=["7"], **more
    )


def test_a_question_shows_says_and_reports_both_its_given_and_its_figure(render):
    one = exercise(Sketch([]))
    page = render("{{ quiz.prompt(one) }}<p>{{ one.question|said_question }}</p>", one=one)
    assert page.select_one(".given").text == "3 + 4"
    assert page.p.text.splitlines()[1:3] == ["3 plus 4", "A sketch."]
    assert str(one.question.prompt) == "Work out 3 + 4 A sketch."


def test_a_stand_in_takes_the_place_of_the_given(render):
    one = exercise(MatrixPair("Two matrices.", 1, ["3"], ["4"]))
    page = render("{{ quiz.prompt(one) }}{{ quiz.explained(one) }}", one=one)
    assert page.select_one(".unseen").text == "3 + 4"
    assert page.select(".figure") == []
    assert str(one.question.prompt) == "Work out 3 + 4"


@pytest.mark.parametrize(("own", "shown"), [([], "drawing"), ([DataTable([[7]])], "table")])
def test_the_steps_have_the_questions_figure_unless_they_have_their_own(render, own, shown):
    page = render("{{ quiz.explained(one) }}", one=exercise(Sketch([]), step_figures=own))
    assert [each["class"][1] for each in page.select(".figure")] == [f"figure-{shown}"]


def test_a_two_way_table_has_real_headings(render):
    table = DataTable([[1, "?"], [3, 4]], top=["a", "b"], side=["c", "d"])
    page = render("{{ parts.draw(figure) }}", figure=Panels([table], ["A"]))
    assert [each.text for each in page.select("th[scope=col]")] == ["a", "b"]
    assert [each.text for each in page.select("th[scope=row]")] == ["c", "d"]
    assert [each.text for each in page.select("figcaption, .wanted")] == ["A", "?"]


def test_every_sample_is_drawn_lightly_with_its_description(render):
    pages = [render("{{ parts.draw(figure) }}", figure=each) for each in SAMPLES]
    assert all(each.select("svg[aria-label], table") for each in pages)
    assert max(len(str(each)) for each in pages) < 10_000


def test_a_ragged_table_is_refused():
    with pytest.raises(ValueError, match="as many cells"):
        DataTable([[1, 2]], top=["x"])
