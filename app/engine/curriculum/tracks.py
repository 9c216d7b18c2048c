"""A skill as a track of a drill: its own levels, and under them what it builds on."""

from app.engine.curriculum.start import Learner
from app.engine.curriculum.syllabus import Syllabus
from app.engine.quiz.drill import Rung, Track
from app.engine.quiz.skill import EASY, HARD, LEVELS, MIDDLE, Skill

GRADES_BACK = 3
FAR_BEHIND = 2  # grades, from which a player starts on an earlier skill


def grade_of(syllabus: Syllabus, skill: Skill) -> int:
    standard = syllabus.standard_of(skill.id)
    return standard.grade if standard else 0


def earlier(syllabus: Syllabus, skill: Skill) -> list[Skill]:
    """List one skill that this builds on from each earlier grade that has any, earliest first."""
    grade = grade_of(syllabus, skill)
    found: list[Skill] = []
    while (before := syllabus.before(skill.id)) and len(found) < GRADES_BACK:
        if grade_of(syllabus, skill := before[0]) < grade:
            found.insert(0, skill)
            grade = grade_of(syllabus, skill)
    return found


def track_for(syllabus: Syllabus, skill: Skill, learner: Learner) -> Track:
    """Lay a skill out for one player, who starts where they last were, or else by their level."""
    under = earlier(syllabus, skill)
    rungs: list[Rung] = [(each.id, MIDDLE if each.draw_at else EASY) for each in under]
    # The easiest is there twice, so that one slip does not lead away from the skill.
    rungs += [(skill.id, level) for level in (EASY, *(LEVELS if skill.draw_at else [EASY]))]
    start, standard = len(under) + 1, syllabus.standard_of(skill.id)
    mastery = learner.record.skills.get(skill.id)
    if mastery and not mastery.is_weak:
        start += min(mastery.level, HARD) if skill.draw_at else 0
    elif under and standard and learner.start:
        level = learner.start.level(standard.strand)
        if level <= standard.grade - FAR_BEHIND:
            start = max(sum(grade_of(syllabus, each) <= level for each in under) - 1, 0)
    return rungs, start
