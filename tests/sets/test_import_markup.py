"""What the tags and formulas in an imported question mean is kept."""

import pytest

from tests.support.importing import brought, read
from tests.support.sets import preview

FENCE = "```"


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ('[html]<ol type="I"><li>a<li><p>b</p></li></ol>Both?', "I. a\nII. b\nBoth?"),
        ('[html]<ol start="3" style="list-style-type: lower-alpha"><li>x</li></ol>', "c. x"),
        ("[html]<ol><li>a<ul><li>b</li></ul></li><li>c</li></ol>", "1. a\n• b\n2. c"),
        ("[html]4<b>7</b>2", r"4\(\textbf{7}\)2"),
        ('[html]4<span style="text-decoration: underline">7</span>', r"4\(\underline{\text{7}}\)"),
        ("[html]Use <code>a_b</code>", r"Use \(\texttt{a\_b}\)"),
        ("[html]2<sup>3<sup>2</sup></sup>", r"\(2^{3^{2}}\)"),
        ("[html]10<sup>x+1</sup>, 2<sup>32</sup>, 4<sup>th</sup>", r"\(10^{x+1}\), 2³², 4th"),
        (r"[html]<pre>if a:\n    b()</pre>Why?", f"{FENCE}\nif a:\n    b()\n{FENCE}\nWhy?"),
        ("[html]<table><tr><td>x<td>1</tr><tr><td>y<td>2</table>", "x | 1\ny | 2"),
        ("[html]<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>", r"\(\frac{1}{2}\)"),
        ("H<sub>2</sub>O\nis wet", "H₂O\nis wet"),
        ('[html]0.<span style="text-decoration: overline;">3</span>', r"\(0.\overline{3}\)"),
        ('[html]2<span style="vertical-align:super">3</span>', "2³"),
        ("[html]<math><mover><mi>x</mi><mo>¯</mo></mover></math>", r"\(\overline{x}\)"),
        ("[html]<math><mn>2</mn><mfenced><mn>3</mn></mfenced></math>", r"\(2(3)\)"),
        ("3 &lt; 4", "3 < 4"),
        ("Is <br> a tag, or AT&T; one?", "Is <br> a tag, or AT&T; one?"),
        ("[plain]<b>a</b>", "<b>a</b>"),
        ("[markdown]It is **not** 2*3*4", r"It is \(\textbf{not}\) 2*3*4"),
        (r"[html]<p>Add $$\\frac\{1\}\{2\} + 1$$</p>", r"Add \(\frac{1}{2} + 1\)"),
        (r"Is $$x$$ in $$\frac{1}{2} \neq x$$?", r"Is \(x\) in \(\frac{1}{2} \neq x\)?"),
        (r"Is $$a \neq b$$?", r"Is \(a \neq b\)?"),
        ("Is $$ less than $$$?", "Is $$ less than $$$?"),
    ],
)
def test_a_gift_question_keeps_its_meaning(source, text):
    [found] = brought((source + "{T}").encode(), "quiz.gift")
    assert found.text == text


def test_a_formula_between_dollars_is_drawn(teacher):
    page = preview(teacher, r"::Half::[html]<p>Work out $$\\frac\{1\}\{2\}$$</p>{#0.5}")
    assert page.html.select(".question-text math mfrac")
    assert "$" not in page.text(".question-text")


def test_choices_that_differ_only_in_their_emphasis_stay_apart():
    [found] = brought("Which has its tens in bold?{=4<b>7</b>2 ~<b>4</b>72}")
    assert [each.text for each in found.answers] == [r"4\(\textbf{7}\)2", r"\(\textbf{4}\)72"]


def test_code_in_a_typed_list_keeps_its_fences_and_its_indentation():
    code = f"Prints?\n{FENCE}\nif 1:\n    print(2)\n{FENCE}"
    [found] = brought(f"{FENCE}text\n{code}\nA) 1\nB) 2\nANSWER: B\n{FENCE}")
    assert found.text == code


@pytest.mark.parametrize(
    ("source", "accepted", "note"),
    [
        ("[html]Sodium ion {=Na<sup>+</sup>}", ["Na⁺"], "was read as"),
        ("[html]Write hi in bold {=<b>hi</b>}", ["<b>hi</b>"], "with its HTML"),
        ('[html]Which is <span style="color: red">red</span>? {=red}', ["red"], "Its colors"),
        ("#html:true\nDog\tperro<br>can", ["perro", "can", "perro can"], "several lines"),
        ("#html:true\nCat\tgato<div>(m.)</div>", ["gato", "gato (m.)"], "several lines"),
    ],
)
def test_html_that_is_changed_or_lost_gets_a_note(source, accepted, note):
    assert brought(source)[0].right_answers == accepted
    assert note in read(source).found[0].notes[0]
