"""Emphasis, code and formulas in a question's text."""

import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st

from app.web.formulas import with_formulas

LOOP = "total = 0\nfor n in range(3):\n    total += n\nprint(total)"


def drawn(text):
    return BeautifulSoup(with_formulas(text), "html.parser")


@pytest.mark.parametrize(
    ("text", "html"),
    [
        (r"4\(\textbf{7}\)2", "4<b>7</b>2"),
        (r"\(\textit{not so}\)", "<i>not so</i>"),
        (r"\(\underline{\text{50\% off}}\)", "<u>50% off</u>"),
        (r"\(\texttt{<b>\{\}}\)", "<code>&lt;b&gt;{}</code>"),
    ],
)
def test_emphasis_is_drawn_in_the_texts_own_type(text, html):
    assert with_formulas(text) == html


@pytest.mark.parametrize(
    "text",
    [
        "2**3**2 and a*b*c and __init__",
        "What does <b>x</b> do?",
        "`a` or don`t or isn`t",
        r"\textbf{a} in LaTeX",
        r"The pattern \[a-z\] or \[1,2\]",
        "Rated $$ or $$$, for $5 + $6",
        "Solve:\n  x + y = 3\n  x - y = 1",
        "Which are true:\n  1. a\n  2. b",
        "Roses are red,\n  violets are blue.",
    ],
)
def test_all_else_stays_as_it_was_typed(text):
    html = drawn(text)
    assert (html.text, html.find_all()) == (text, [])


@pytest.mark.parametrize(
    "text",
    [
        f"What does this print?\n```python\n{LOOP}\n```\nThink first.",
        f"What does this print?\n{LOOP}\nThink first.",
        f"What does this print?\n\n{LOOP}\n\nThink first.",
    ],
)
def test_code_is_a_block_with_its_indentation(text):
    html = drawn(text)
    assert [each.text for each in html.contents] == ["What does this print?", LOOP, "Think first."]
    assert html.select_one("code.code-block").text == LOOP


def test_nothing_in_code_is_a_formula():
    assert drawn("```\nre.sub(r'\\(a\\)', '', s)\n```").code.text == r"re.sub(r'\(a\)', '', s)"


@given(st.text("a \\{}%$&#_<`^", min_size=1).filter(str.strip), st.data())
def test_any_words_can_be_emphasized_or_be_code(words, data):
    from app.engine.sets.markup import Style, code_block, emphasized

    styles = data.draw(st.sets(st.sampled_from(Style))) | {Style.CODE}
    html = drawn(emphasized(words, styles))
    assert (html.text.strip(), len(html.find_all())) == (words.strip(), len(styles))
    assert drawn(f"See:\n{code_block(words.strip())}").code.text == words.strip()
