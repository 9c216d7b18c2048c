"""What the finder of skills shows, to a student or to a teacher."""

from collections.abc import Sequence
from typing import NamedTuple

from app.engine import finding
from app.engine.curriculum.domains import GRADES
from app.engine.messages import Text, _
from app.engine.quiz.skill import Skill
from app.web.languages.current import translate

MAX_QUERY = 100  # characters
MAX_FOUND = 80
NO_SUCH_GRADE = _("Choose a grade from {low} to {high}.", low=GRADES[0], high=GRADES[-1])


class Found(NamedTuple):
    """The skills of one grade, or those that a search has found in any."""

    grade: int | None = None
    query: str = ""
    skills: Sequence[Skill] = ()
    left_out: int = 0
    error: Text = ""

    @property
    def shelves(self) -> list[finding.Shelf]:
        return finding.shelved(self.skills)


def find(grade: str, query: str, usual_grade: int | None) -> Found:
    """List the grade that was asked for, or else search, or else list the reader's usual grade."""
    query = query.strip()[:MAX_QUERY]
    if grade and grade not in map(str, GRADES):
        return Found(error=NO_SUCH_GRADE)
    if query and not grade:
        skills = finding.matching(query, translate)
        return Found(None, query, skills[:MAX_FOUND], len(skills[MAX_FOUND:]))
    shown = int(grade) if grade else usual_grade
    return Found(shown, skills=finding.of_grade(shown)) if shown else Found()
