"""The standards, and which comes before which."""

from collections import Counter
from graphlib import TopologicalSorter
from itertools import product

from app.engine.curriculum.domains import DOMAINS, GRADES, STRANDS
from app.engine.curriculum.prerequisites import ADDED, PUBLISHED, leading_to, prerequisites
from app.engine.curriculum.standards import STANDARDS


def links(table):
    return {(first, then) for then, firsts in table.items() for first in firsts.split()}


def test_each_grade_has_as_many_standards_as_the_common_core():
    counts = Counter(each.grade for each in STANDARDS.values())
    assert counts == {3: 25, 4: 28, 5: 26, 6: 29, 7: 24, 8: 28}
    assert {each.domain for each in STANDARDS.values()} == set(DOMAINS)
    assert len({each.title for each in STANDARDS.values()}) == 160


def test_every_strand_runs_through_every_grade():
    found = {(each.strand, each.grade) for each in STANDARDS.values()}
    assert found == set(product(STRANDS, GRADES))


def test_our_links_are_kept_apart_from_the_published_ones():
    assert len(links(PUBLISHED)) == 297
    assert not links(PUBLISHED) & links(ADDED)


def test_no_standard_builds_on_a_later_grade_or_on_itself():
    for first, then in links(PUBLISHED) | links(ADDED):
        assert STANDARDS[first].grade <= STANDARDS[then].grade
    order = TopologicalSorter({code: prerequisites(code) for code in STANDARDS}).static_order()
    assert set(order) == set(STANDARDS)


def test_every_later_standard_leads_back_to_grade_3():
    for code in (code for code, each in STANDARDS.items() if each.grade > 3):
        assert any(STANDARDS[each].grade == 3 for each in leading_to(code)), code
