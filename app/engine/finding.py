"""Finding a skill: by its grade, by a standard's code or a word, or from the skills around it."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import dropwhile
from typing import NamedTuple

from app.engine.answers.typed_words import unaccented
from app.engine.catalog import WITH_STANDARD
from app.engine.curriculum.domains import DOMAINS, grade_name
from app.engine.curriculum.prerequisites import prerequisites
from app.engine.curriculum.standards import STANDARDS, Standard
from app.engine.grouping import grouped
from app.engine.messages import Text
from app.engine.quiz.skill import Skill

STEM = 6  # letters, so that "multiplication" finds "multiply"
MAX_NEIGHBORS = 4


class Shelf(NamedTuple):
    """Some skills of one domain in one grade, under their standards."""

    grade: int
    domain: str
    standards: Sequence[tuple[Standard, Sequence[Skill]]]


@cache
def in_order() -> list[Skill]:
    """List every skill that has a standard, in the order of the standards."""
    by_code = grouped(WITH_STANDARD, lambda each: each.standard)
    return [each for code in STANDARDS for each in by_code.get(code, ())]


def of_grade(grade: int) -> list[Skill]:
    return [each for each in in_order() if STANDARDS[each.standard].grade == grade]


def shelved(skills: Iterable[Skill]) -> list[Shelf]:
    """Group skills by grade and domain, and then by standard."""
    by_standard = grouped(skills, lambda each: STANDARDS[each.standard]).items()
    shelves = grouped(by_standard, lambda each: (each[0].grade, each[0].domain))
    return [Shelf(*place, standards) for place, standards in shelves.items()]


def words(text: str) -> list[str]:
    """Split a text into its numbers and its words, without case or accents.

    >>> words("Área, 6.EE.A.2b")
    ['area', '6', 'ee', 'a', '2', 'b']
    """
    return re.findall(r"[0-9]+|[^\W\d_]+", unaccented(text.casefold()))


def has_code(skill: Skill, typed: str) -> bool:
    """Whether a text begins a skill's code. It may leave out the grade or the cluster."""
    wanted = list(dropwhile({"ccss", "math", "content"}.__contains__, words(typed)))
    grade, domain, cluster, number = words(skill.standard)
    return bool(wanted) and any(
        [*start, *middle, number, part][: len(wanted)] == wanted
        for start in ([grade, domain], [domain])
        for middle in ([cluster], [])
        for part in skill.parts or "-"
    )


def stem(word: str) -> str:
    """Cut a word down to what its plural and its near relatives begin with.

    >>> stem("angles"), stem("multiplication"), stem("plus")
    ('angl', 'multip', 'plus')
    """
    return re.sub("(?<=....)e?s$", "", word)[:STEM]


def matching(query: str, write: Callable[[Text], str]) -> list[Skill]:
    """Find the skills that fit every word or code of a query. `write` translates a text.

    A domain's name counts if it is the whole query, or if nothing else fits. Otherwise "percents"
    would find all of "Ratios and percents".
    """
    if by_code := [each for each in in_order() if has_code(each, query)]:
        return by_code
    terms = [each for each in re.sub(r"(?<=\d)(th|rd)\b", "", query).split() if words(each)]
    words_of = cache(lambda text: words(write(text)))

    def fits(skill: Skill, *, by_domain: bool) -> bool:
        standard = STANDARDS[skill.standard]
        domain = words_of(DOMAINS[standard.domain])
        known = [*words_of(skill.name), *words_of(standard.title), *(domain if by_domain else ())]
        known += words_of(grade_name(standard.grade))

        def has(term: str) -> bool:
            if term[0].isdigit() and "." in term:
                return has_code(skill, term)
            return all(any(e.startswith(stem(word)) for e in known) for word in words(term))

        return domain == words(query) or (bool(terms) and all(map(has, terms)))

    found = [each for each in in_order() if fits(each, by_domain=False)]
    return found or [each for each in in_order() if fits(each, by_domain=True)]


def before(skill: Skill) -> list[Skill]:
    """List a few skills that lead to one: the last of its standard, and its prerequisites'."""
    return neighbors(skill, in_order()[::-1], lambda code: code in prerequisites(skill.standard))


def after(skill: Skill) -> list[Skill]:
    """List a few skills that one leads to: the next of its standard, and those that build on it."""
    return neighbors(skill, in_order(), lambda code: skill.standard in prerequisites(code))


def neighbors(skill: Skill, way: Sequence[Skill], is_linked: Callable[[str], bool]) -> list[Skill]:
    """Walk along the skills, and take one of each linked standard. With none, take the next."""
    onward = list(dropwhile(lambda each: each.id != skill.id, way))[1:]
    own = [each for each in onward[:1] if each.standard == skill.standard]
    linked = grouped((each for each in way if is_linked(each.standard)), lambda e: e.standard)
    found = own + [first for first, *_others in linked.values()]
    return found[:MAX_NEIGHBORS] or onward[:1]
