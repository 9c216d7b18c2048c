import re
from math import isqrt

import pytest

from app.engine.catalog import PUZZLES, TOPICS
from tests.support.samples import sampled


def make(teacher, slug, **options):
    form = teacher.follow(teacher.open("/teacher/worksheets"), f"[data-game={slug}] a")
    return teacher.submit(form, "#worksheet", **options)


def worked_out(prompt):
    if "Root" in prompt:
        return isqrt(int(prompt.split()[-2]))
    a, sign, b, _ = prompt.split()
    return {"+": int(a) + int(b), "-": int(a) - int(b), "×": int(a) * int(b)}[sign]


def test_math_contest_prints_at_a_fixed_range_with_a_key_that_fits(teacher):
    sheets = make(teacher, "math-contest", range="80", questions=20, versions=3)
    prompts = sheets.texts(".ask")
    assert len(set(prompts[:20])) == 20
    assert {8 <= int(n) < 80 for n in re.findall(r"\d+", " ".join(prompts))} == {True}
    key = teacher.follow(sheets, "#key")
    assert key.texts(".key li") == [str(worked_out(prompt)) for prompt in prompts]
    assert (len(prompts), sheets.texts(".key"), key.texts(".ask")) == (60, [], [])


@pytest.mark.slow
@pytest.mark.parametrize(
    "slug", sampled([game.slug for game in (*PUZZLES, *TOPICS)], "knight", "matrices", "fractions")
)
def test_every_puzzle_and_topic_prints_in_different_versions(teacher, slug):
    sheets = make(teacher, slug, questions=40, versions=2)
    first, second = (str(each) for each in sheets.html.select(".questions"))
    assert first != second
    assert not re.search(r"\b([Tt]ype|Tap)\b", " ".join(sheets.texts(".questions > li > p")))
    assert len(teacher.follow(sheets, "#key").texts(".key li")) == len(sheets.texts(".ask")) == 80


def test_a_puzzles_key_fits_its_sheet(teacher):
    sheets = make(teacher, "factors", level="1")
    numbers = map(int, sheets.texts(".ask b"))
    assert teacher.follow(sheets, "#key").texts(".key b") == [
        ", ".join(str(d) for d in range(1, n + 1) if n % d == 0) for n in numbers
    ]


def test_the_number_on_a_sheet_brings_the_set_back_even_with_more_versions(teacher):
    sheets = make(teacher, "quadratics")
    number = re.search(r"Set (\d+)", sheets.text(".sheet header"))[1]
    again = make(teacher, "quadratics", number=number, versions=2)
    assert again.texts(".ask")[:10] == sheets.texts(".ask")


def test_a_range_with_few_questions_still_fills_the_sheet(teacher):
    prompts = make(teacher, "math-contest", operations="square-root", questions=20).texts(".ask")
    assert (len(prompts), len(set(prompts))) == (20, 9)


def test_too_many_versions_get_a_sentence(teacher):
    page = make(teacher, "pi", versions=101)
    assert (page.status, page.text("#error")) == (422, "Choose a number from 1 to 100.")


def test_what_a_sheets_heading_says_brings_back_its_key(teacher):
    sheets = make(teacher, "factors", questions=20)
    key, heading = teacher.follow(sheets, "#key"), sheets.text(".sheet thead .hint")
    number, count = re.match(r"Set (\d+) .* Questions: (\d+)", heading).groups()
    again = teacher.follow(make(teacher, "factors", number=number, questions=count), "#key")
    assert again.texts(".key li") == key.texts(".key li")
    assert "Questions: 20" in key.text(".answer-key thead")
