"""The quiz on any mix of skills, and finding a skill."""

from collections import Counter
from random import Random

import pytest

from app.engine import finding
from app.engine.catalog import BY_GRADE, SKILLS, WITH_STANDARD
from app.engine.curriculum.earlier import CODES
from app.engine.curriculum.quiz import MAX_SKILLS, samples, seconds_for, skills_quiz
from app.engine.curriculum.standards import STANDARDS
from app.engine.errors import BadInput
from app.engine.messages import Message
from app.engine.quiz.kinds.number import Number
from app.engine.quiz.skill import Exercise, Variant, leveled
from app.engine.settings import complete, skill_list
from app.engine.spelling import Spelling
from tests.support.moves import after, dealt


def copying(name, pool=30):
    """A skill whose answer is the number shown, and whose hundreds are its level."""
    variant = Variant(
        lambda level, rng: [100 * level + rng.randrange(pool)],
        lambda n: Exercise(given=str(n), answer=Number(n)),
    )
    return leveled("3.OA.A.1", name, name.upper(), [], copy=variant)


GAME = skills_quiz([copying(name) for name in "abcd"])


def asked(context, pattern, game=GAME, number=1, **settings):
    """Answer rightly for each + and wrongly for each -. Returns the state and what was asked."""
    state = game.start(dealt(game, number, context, rounds=len(pattern), **settings))
    for sign in pattern:
        state = after(game, state, str(state.current[2]) if sign == "+" else "999", context)
    return state, [(each.dealt[0], each.dealt[2]) for each in state.done]


@pytest.mark.parametrize(
    ("level", "levels"),
    [("auto", [0, 1, 2, 2, 1, 0, 0]), ("1", [0] * 7), ("2", [1] * 7), ("3", [2] * 7)],
)
def test_the_level_follows_the_answers_unless_it_is_fixed(context, level, levels):
    state, questions = asked(context, "+++---+", skills=["a", "b"], level=level)
    assert [n // 100 for _skill, n in questions] == levels
    assert [each.move.level for each in state.done] == levels


def test_a_mix_takes_turns_and_no_skill_is_always_first(context):
    games = [asked(context, "+-" * 4, number=n, skills=list("abc"))[1] for n in range(12)]
    for questions in games:
        order = [skill for skill, _n in questions]
        assert sorted(order[:3]) == list("abc")
        assert order[3:] == order[:5]
    assert {questions[0][0] for questions in games} == set("abc")


def test_a_number_deals_the_same_whatever_other_skills_there_are(context):
    grown = skills_quiz([copying(name) for name in "zdcyba"])
    assert dealt(GAME, 5, context, skills=["a", "c"]) == dealt(grown, 5, context, skills=["c", "a"])


@pytest.mark.parametrize("level", ["auto", "2"])
def test_no_question_is_asked_twice_and_no_sample_at_all(context, level):
    shown = {n for _skill, _variant, n in samples(GAME.quiz.skills["a"])}
    assert [n // 100 for n in sorted(shown)] == [0, 1, 2]
    for number in range(10):
        _state, questions = asked(context, "+" * 20, number=number, skills=["a"], level=level)
        assert len({n for _skill, n in questions} - shown) == 20


def test_a_sheet_takes_turns_and_gets_harder():
    paper = GAME.quiz.paper
    settings = complete(paper.settings, {"skills": ["a", "b"], "questions": 6})
    sheet = paper.sheet(Random(1), settings, {}, Spelling())
    assert Counter(each[0] for each in sheet) == {"a": 3, "b": 3}
    assert [each[2] // 100 for each in sheet] == [0, 0, 1, 1, 2, 2]


def test_the_review_offers_just_the_skills_that_were_missed(context):
    state, questions = asked(context, "+-+", skills=list("abc"))
    assert GAME.review.practice(state).settings == {"skills": [questions[1][0]]}


def test_a_list_of_skills_has_a_limit():
    names = [f"s{n}" for n in range(MAX_SKILLS + 1)]
    which = skill_list(skills_quiz(list(map(copying, names))).settings)
    assert which.read([*names[:0:-1], "s1"], Spelling()) == names[1:]
    with pytest.raises(BadInput, match="up to 100"):
        which.read(names, Spelling())


def test_a_live_question_gets_time_for_its_words_and_its_steps():
    story = Message("word " * 40)
    assert seconds_for(Exercise(given="2 + 2", answer=Number(4), steps=["4"])) == 45
    assert seconds_for(Exercise(ask=story, answer=Number(4), steps=["4"] * 2)) == 75
    assert seconds_for(Exercise(given="912 ÷ 4", answer=Number(228), steps=["4"] * 7)) == 90
    assert seconds_for(Exercise(ask=story, answer=Number(4), steps=["4"] * 30)) == 180


@pytest.mark.parametrize(("own", "seconds"), [(None, 90), (20, 20)])
def test_a_live_round_takes_a_questions_own_time_or_else_that_estimate(own, seconds):
    exercise = Exercise(answer=Number(4), steps=["4"] * 7, seconds=own)
    skill = leveled("4.NBT.B.6", "a", "A", [], only=Variant(lambda *_: [], lambda: exercise))
    assert skills_quiz([skill]).quiz.exercise(["a", "only"]).seconds == seconds


def test_the_topics_skills_have_real_standards_and_count_as_one_skill_in_both_games():
    for key in CODES:
        game, skill = SKILLS[key]
        assert set(skill.parts) <= set(STANDARDS[skill.standard].parts)
        assert key in game.quiz.skills.keys() & BY_GRADE.quiz.skills.keys()
    assert len(finding.in_order()) == len(WITH_STANDARD)


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("6.EE", {"order-of-operations/powers", "equations/one-step"}),
        ("6.ee.7", {"equations/one-step"}),
        ("6 EE B", {"equations/one-step"}),
        ("CCSS.MATH.CONTENT.6.EE.A.1", {"order-of-operations/powers"}),
        ("6.RP.3c", {"percents/convert", "percents/of"}),
        ("NBT", {"decimals/compare", "decimals/add"}),
        ("NEGATIVE multiplication", {"negatives/multiply"}),
        ("4th grade fractions", {"fractions/simplify"}),
        ("5.NF mixed", {"fractions/mixed"}),
        ("the number system 6", {"fractions/multiply", "decimals/multiply"}),
        *((each, set()) for each in ("9.EE", "zebra", "...", "(", "²")),
    ],
)
def test_a_search_takes_codes_and_words(query, found):
    """Only the topics' skills are looked at, so that a new skill changes nothing here."""
    assert {each.id for each in finding.matching(query, str)} & set(CODES) == found


def test_no_skill_comes_after_one_of_a_later_grade_or_after_itself():
    for skill in finding.in_order()[::5]:
        before, then = finding.before(skill), finding.after(skill)
        grades = [[STANDARDS[e.standard].grade for e in some] for some in (before, [skill], then)]
        assert max(grades[0], default=3) <= grades[1][0] <= min(grades[2], default=8)
        assert skill not in before + then
        assert before or then
