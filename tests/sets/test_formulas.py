"""Formulas are drawn as in a textbook, and the teacher hears of any that is not."""

import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st

from app.web.formulas import with_formulas
from tests.support.sets import Set


def drawn(latex):
    return BeautifulSoup(with_formulas(rf"\({latex}\)"), "html.parser")


@pytest.mark.parametrize(
    ("latex", "shown"),
    [
        (r"50% \times 80", "50%×80"),
        (r"\text{50\% off}", "50% off"),
        (r"\text{5% of \$ 2 \& #1}", "5% of $ 2 & #1"),
        (r"\text{$5 & $6, a_b}", "$5 & $6, a_b"),
        ("$5 + $6", "$5+$6"),
        (r"\text{if $x$ is odd}", "if x is odd"),
        (r"30\degree + 60^\circ", "30°+60°"),
        (r"\begin{aligned} a &= 1 \\[2pt] &= b \end{aligned}", "a=1=b"),
        (r"\begin{align} a &= 1 \end{align}", "a=1"),
        (r"\large \mbox{a b} ∠A", "a b∠A"),
    ],
)
def test_a_formula_shows_all_of_its_signs_and_no_others(latex, shown):
    assert drawn(latex).math.text.replace("\xa0", " ") == shown


@pytest.mark.parametrize(
    ("latex", "selector", "parts"),
    [
        (r"0.\overline{142857}", "mover.line > :first-child", ["142857"]),
        (r"4\underline{7}2", "munder.line > :first-child", ["7"]),
        (r"\boxed{x} + 1", ".box", ["x"]),
        (r"\frac{\cancel{2}}{\bcancel{4}}", ".updiagonalstrike", ["2"]),
        (r"\begin{array}{r} 12 \\ +3 \\ \hline 15 \end{array}", ".rule-top.to-right", ["15"]),
        (r"\begin{array}{c|c} 1 & 2 \\ \hline \end{array}", ".rule-bottom .rule-right", ["1"]),
        (r"x = 1 \\ y = 2", "mtr", ["x=1", "y=2"]),
        (r"4\textcolor{red}{7}2", "[mathcolor='#FF0000']", ["7"]),
        ("√16 + 1", "msqrt", ["16"]),
    ],
)
def test_lines_boxes_and_strokes_are_where_they_were_put(latex, selector, parts):
    assert [each.text for each in drawn(latex).select(selector)] == parts


@pytest.mark.parametrize(
    ("text", "displays"),
    [
        ("Solve\n\\(x^2 = 4\\)\nfor x.", ["block"]),
        (r"Solve \[x^2 = 4\] for \(x\).", ["block", None]),
        (r"Work out $$\frac{1}{2}$$", [None]),
        (r"\(x^2\)", [None]),
    ],
)
def test_a_formula_on_a_line_of_its_own_is_displayed(text, displays):
    html = BeautifulSoup(with_formulas(text), "html.parser")
    assert [each.get("display") for each in html.select("math")] == displays


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "said"),
    [
        (r"\(\frak{1}{2} \fraction\)", r'Unknown command "\fraction"'),
        (r"\(\frac{1\)", 'Expected closing token "}"'),
        (r"\(x^2", r"has no \) after it"),
        (r"\(\def\a{\a\a}\a\)", "commands of its own"),
        (rf"\({'1+' * 600}\)", "up to 1,000 characters"),
        (r"\(" + "{" * 999 + r"\)", "150 pairs of braces"),
        (r"\(" + r"\sqrt{" * 100 + "x" + "}" * 100 + r"\)", "inside each other"),
    ],
    ids=["unknown", "brace", "unclosed", "macro", "long", "braces", "deep"],
)
def test_the_editor_says_what_cannot_be_drawn(teacher, text, said):
    made = Set.new(teacher)
    typed = {"text": text, "answers": ["a", "b"]}
    preview = teacher.press(made.editor(), "#question", "do", "preview", **typed)
    pages = [preview, made.add(text, "a", "b"), made.editor(1), made.page]
    assert [said in " ".join(page.texts(".formula-note")) for page in pages] == [True] * 4
    assert made.questions == [(text, ["a"])]


def test_a_screen_reader_hears_a_choice_that_is_a_fraction_as_one(teacher):
    made = Set.new(teacher)
    made.add("Which?", r"\(\frac{1}{2}\)", "12")
    page = teacher.submit(made.page, "#try")
    assert [each["aria-label"] for each in page.html.select(".option [role=img]")] == ["1/2"]


def test_the_editor_says_when_an_answer_cannot_be_typed(teacher):
    made = Set.new(teacher)
    made.add("A third?", r"\(0.\overline{3}\)", kind="typed")
    assert "can't type its answer" in " ".join(made.page.texts(".formula-note"))
    made.edit(1, answers=[r"\(0.\overline{3}\)", "0.333..."], right=["1", "2"])
    assert made.page.texts(".formula-note") == []


@pytest.mark.parametrize(
    ("text", "tags", "shown"),
    [
        (r"Half is \(\frac{1}{2}\).", ["mfrac"], "Half is 12."),
        (r"\(a < b\) & <b>", ["mo"], "a<b & <b>"),
        (r"\(\text{<img src=x>}\)", ["mtext"], "<img\xa0src=x>"),
        (r"\(\href{javascript:a}{b}\)", [], r"\(\href{javascript:a}{b}\)"),
        (r"\(\frac{1\) and \( alone", [], r"\(\frac{1\) and \( alone"),
    ],
)
def test_a_formula_is_drawn_and_all_else_is_text(text, tags, shown):
    html = BeautifulSoup(with_formulas(text), "html.parser")
    assert html.text == shown
    assert [each.name for each in html.select("mfrac, mo, mtext, b, img, a")] == tags


BITS = [r"\(", r"\)", r"\text{", r"\style{", r"\color{", r"\class{", "}", "{", "<", ">", '"', "&"]
BITS += ["<script>", "&lt;img&gt;", "&#x3C;a", " onclick=", "x", "^", r"\hspace{", r"\verb|", "|"]


@given(st.lists(st.sampled_from(BITS), max_size=12).map("".join))
def test_no_formula_makes_any_markup_but_maths(text):
    for tag in BeautifulSoup(with_formulas(rf"\({text}\)"), "html.parser").find_all():
        assert tag.name.startswith("m")
        assert not {"style", "onclick", "href", "id"} & set(tag.attrs)
