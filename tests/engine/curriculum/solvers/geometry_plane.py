import re

from tests.engine.curriculum.solvers import solves


def pairs(text):
    found = re.findall(r"\((-?\d+), (-?\d+)\)", text.replace("−", "-"))
    return [(int(x), int(y)) for x, y in found]


@solves("coordinates/read-and-plot", "read")
def follow_the_description(shown):
    return tuple(map(int, re.search(r"(\d+) right, (\d+) up", str(shown.figure.alt)).groups()))


@solves("coordinates/read-and-plot", "plot")
def say_the_moves(shown):
    x, y = shown.numbers
    return f"{y} up and {x} right"


@solves("coordinates/maps", "walk")
def walk_block_by_block(shown):
    at = complex(*(shown.figure.points.get("A") or pairs(shown.ask)[0]))
    for count, way in re.findall(r"(\d+) blocks (\w+)", shown.ask):
        at += int(count) * 1j ** ["right", "up", "left", "down"].index(way)
    return at.real, at.imag


@solves("coordinates/maps", "distance")
def step_closer_until_there(shown):
    at, end = (complex(*each) for each in pairs(shown.ask))
    blocks = 0
    while at != end:
        at = min((at + 1j**turn for turn in range(4)), key=lambda each: abs(each - end))
        blocks += 1
    return blocks


def point_told(shown, sentence):
    """Match a sentence's numbers to the axes, by the word that follows each."""
    amounts = re.findall(r"(\d+) (\w+)", sentence)
    across = str(shown.figure.x.title).lower()
    return tuple(int(n) for n, word in sorted(amounts, key=lambda each: each[1] not in across))


@solves("coordinates/graph-stories", "read")
def look_up(shown):
    return dict(shown.figure.dots)[shown.numbers[0]]


@solves("coordinates/graph-stories", "mark")
def match_the_axes(shown):
    return point_told(shown, shown.ask)


@solves("coordinates/graph-stories", "meaning")
def plot_each_sentence(shown):
    point = shown.figure.points[re.search("point (.)", shown.ask)[1]]
    return lambda option: point_told(shown, option) == point


@solves("coordinates/missing-corner")
def bisect_the_diagonals(shown):
    a, b, c = (complex(*each) for each in pairs(shown.given))
    assert (((a - b) / (c - b)).real == 0) == ("rectangle" in shown.ask)
    middle = (a + c) / 2
    return (2 * middle - b).real, (2 * middle - b).imag


@solves("coordinates/sides-and-area")
def measure_the_rectangle(shown):
    corners = [complex(*each) for each in pairs(shown.given)]
    edges = list(zip(corners, corners[1:] + corners[:1], strict=True))
    if side := re.search("side (.)", shown.ask):
        start, end = edges["ABCD".index(side[1])]
        return round(abs(end - start))
    if "area" in shown.ask:
        return round(abs(sum((a.conjugate() * b).imag for a, b in edges)) / 2)
    return round(sum(abs(a - b) for a, b in edges))
