"""Describing a polygon to someone who can't see it."""

from collections.abc import Iterator, Sequence
from string import ascii_uppercase
from typing import TYPE_CHECKING

from app.engine.messages import Math, Text, _, all_of, joined
from app.engine.quiz.figures.sketch import angle_text, caption, tag_text
from app.engine.quiz.figures.vectors import (
    TINY,
    bearing,
    bounds,
    cross,
    edges_of,
    is_on,
    toward,
    wedges,
)

if TYPE_CHECKING:
    from app.engine.quiz.figures.polygons import PolygonFigure

WAYS = (
    _("{side} goes right."),
    _("{side} goes up."),
    _("{side} goes left."),
    _("{side} goes down."),
)


def describe(figure: "PolygonFigure") -> Iterator[Text]:
    """Tell its labels and marks. With no labels, tell the measures that the eye would judge."""
    names = list(figure.names or ascii_uppercase[: len(figure.corners)])
    sides = [name + names[(index + 1) % len(names)] for index, name in enumerate(names)]
    edges = edges_of(figure.points)
    yield _("A polygon has these corners, in order: {corners}.", corners=all_of(names))
    if figure.on_grid:
        low = bounds(figure.points)[0]
        places = [coordinates(each - low) for each in figure.points]
        yield _("On a grid of unit squares, they are at: {points}.", points=all_of(places))
    elif figure.is_rectilinear and len(names) > 4 and figure.sides:
        for side, (start, end) in zip(sides, edges, strict=True):
            yield WAYS[round(bearing(end - start) / 90) % 4].format(side=side)
    elif not (figure.sides or figure.angles or figure.altitude or figure.exterior):
        lengths = [tag_text(round(abs(end - start), 1)) for start, end in edges]
        sizes = [angle_text(round(size)) for _start, size in wedges(figure.points)]
        yield _(
            "Its sides, in order, measure about: {lengths}.", lengths=joined(lengths, Math(", "))
        )
        yield _("Its angles, in order, measure about: {angles}.", angles=all_of(sizes))
    for side, tag in zip(sides, figure.sides, strict=False):
        yield figure.told(_("Side {side}", side=side), tag)
    for name, tag in zip(names, figure.angles, strict=False):
        label = _("marked with an arc") if tag == "" else angle_text(tag)
        yield caption(_("Angle {name}", name=name), label)
    if right := [names[index] for index in figure.marked_right]:
        yield _("Marked as right angles: {corners}.", corners=all_of(right))
    for group in alike(sides, figure.ticks):
        yield _("Marked as equal: {sides}.", sides=all_of(group))
    for group in alike(sides, figure.arrows):
        yield _("Marked as parallel: {sides}.", sides=all_of(group))
    if len(names) == 4 and not figure.arrows and not figure.is_rectilinear:
        for first, second in [(0, 2), (1, 3)]:
            if abs(cross(toward(*edges[first]), toward(*edges[second]))) < TINY:
                yield _(
                    "{first} looks parallel to {second}.", first=sides[first], second=sides[second]
                )
    yield from additions(figure, names, sides)


def additions(figure: "PolygonFigure", names: list[str], sides: list[str]) -> Iterator[Text]:
    def where(point: complex) -> Text:
        for name, side, edge in zip(names, sides, edges_of(figure.points), strict=True):
            if abs(point - edge[0]) < TINY:
                return name
            if abs(point - sum(edge) / 2) < TINY:
                return _("the middle of {side}", side=side)
            if is_on(point, edge) and abs(point - edge[1]) > TINY:
                is_first = abs(point - edge[0]) < abs(point - edge[1])
                corner = name if is_first else side.removeprefix(name)
                return _("a point of {side} nearer to {corner}", side=side, corner=corner)
        return _("a point off its sides")

    if figure.altitude:
        tag, corner, side = figure.altitude
        name = _("Height from {corner} to line {side}", corner=names[corner], side=sides[side])
        yield figure.told(name, tag)
    if figure.exterior:
        tag, corner = figure.exterior
        yield _("{side} is extended past {corner}.", side=sides[corner - 1], corner=names[corner])
        yield caption(_("Exterior angle at {corner}", corner=names[corner]), angle_text(tag))
    for start, end, tag in [*figure.cuts, *([(*figure.mirror, None)] if figure.mirror else [])]:
        ends = joined(map(where, figure.placed([start, end])), "; ")
        yield _("A dashed line goes through: {points}.", points=ends)
        yield figure.told(_("Length of that line"), tag)
    for part in figure.shaded:
        corners = joined(map(where, figure.placed(part)), "; ")
        yield _("A shaded part has these corners: {corners}.", corners=corners)
    for hole in figure.holes:
        yield _("Another polygon is cut out of it.")
        yield hole.alt


def alike(sides: Sequence[str], marks: Sequence[int]) -> Iterator[list[str]]:
    for count in sorted(set(marks) - {0}):
        yield [side for side, each in zip(sides, marks, strict=True) if each == count]


def coordinates(point: complex) -> Math:
    return Math(f"({tag_text(round(point.real, 2))}, {tag_text(round(point.imag, 2))})")
