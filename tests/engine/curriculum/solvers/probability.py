import re
from fractions import Fraction
from itertools import product
from math import comb

from tests.engine.curriculum.solvers import solves
from tests.support.quiz import numbers, value


def share(outcomes, fits):
    fitting = [bool(fits(each)) for each in outcomes]
    return Fraction(sum(fitting), len(fitting))


def read(text):
    return value(text.replace("%", "÷100"))


def stated_probability(ask):
    return read(re.search(r"probability (?:of )?([\d./%]+?)\. ", ask)[1])


def up_to(last):
    return range(1, int(last) + 1)


@solves("probability/likelihood", "word")
def weigh_against_the_opposite(shown):
    yes = stated_probability(shown.ask)
    no = 1 - yes
    if not yes * no:
        return "Certain" if yes else "Impossible"
    return "Likely" if yes > no else "Unlikely" if yes < no else "As likely as not"


@solves("probability/likelihood", "possible")
def on_the_scale(shown):
    return lambda option: 0 <= read(option) <= 1


@solves("probability/likelihood", "mark")
@solves("probability/equally-likely", "bag")
def empty_the_bag(shown):
    bag = shown.figure
    shapes = ["circle"] * bag.circles + ["square"] * bag.squares + ["triangle"] * bag.triangles
    return share(shapes, lambda shape: shape in shown.ask)


@solves("probability/equally-likely", "spinner")
def try_each_section(shown):
    number = int(shown.numbers[0])
    events = {
        "spinning": [number],
        "greater": range(number + 1, 13),
        "less": range(number),
        "multiple": range(0, 13, number),
    }
    [event] = [each for word, each in events.items() if word in shown.ask]
    return share(shown.figure.sections, lambda section: section in event)


@solves("probability/equally-likely", "story")
def try_each_pick(shown):
    kinds = [kind for kind, count in enumerate(shown.numbers) for _ in up_to(count)]
    return share(kinds, lambda kind: (kind == 0) != (" not " in shown.ask))


@solves("probability/relative-frequency", "observed")
def part_of_the_trials(shown):
    return min(shown.numbers) / max(shown.numbers)


@solves("probability/relative-frequency", "predict")
def count_with_that_frequency(shown):
    trials = int(re.search(r"(\d+) (?:tosses|throws|trips|seeds)", shown.ask)[1])
    top, bottom = stated_probability(shown.ask).as_integer_ratio()
    return next(n for n in range(trials) if n * bottom == top * trials)


@solves("probability/relative-frequency", "run")
def pool_the_rows(shown):
    tosses, ups = map(sum, zip(*shown.figure.rows, strict=True))
    return Fraction(ups, tosses)


@solves("probability/models-from-data", "results")
def replay_the_spins(shown):
    figure = shown.figure
    counts = getattr(figure, "counts", None) or dict(zip(figure.top, figure.rows[0], strict=True))
    spins = "".join(letter * count for letter, count in counts.items())
    return share(spins, lambda letter: letter in shown.ask.partition("spinning")[2])


@solves("probability/models-from-data", "check")
def chi_squared(shown):
    [counts], expected = shown.figure.rows, shown.numbers[0] / 4
    statistic = sum((each - expected) ** 2 for each in counts) / expected
    assert not 4 < statistic < 11.34, "the 1% level, with three degrees of freedom"
    most = shown.figure.top[counts.index(max(counts))]
    return lambda option: option.startswith("Yes" if statistic <= 4 else f"No. Section {most}")


@solves("probability/sample-spaces", "count")
def list_them_all(shown):
    return len(list(product(*map(up_to, shown.numbers))))


@solves("probability/sample-spaces", "list")
def search_the_two_digit_numbers(shown):
    cards, listed = set(map(str, numbers(shown.ask))), set(map(int, numbers(shown.given)))
    [missing] = {n for n in range(10, 100) if n % 11 and set(str(n)) <= cards} - listed
    return missing


def is_the_sum(ask, total):
    return total > numbers(ask)[-1] if "greater" in ask else total == numbers(ask)[-1]


@solves("probability/sample-spaces", "event")
def add_each_roll(shown):
    return lambda option: is_the_sum(shown.ask, sum(numbers(option)))


@solves("probability/compound-events", "tree")
def multiply_along_the_branch(shown):
    _one, sections, number = shown.numbers
    return Fraction(1, 2) * (1 - number / sections)


@solves("probability/compound-events", "sum")
def add_up_the_first_spinners_cases(shown):
    _one, first, _one, second, number = map(int, shown.numbers)
    if "greater" in shown.ask:
        ways = sum(min(second, max(0, a + second - number)) for a in up_to(first))
    else:
        ways = sum(number - a in up_to(second) for a in up_to(first))
    return Fraction(ways, first * second)


@solves("probability/compound-events", "coins")
def binomial(shown):
    coins, heads = map(int, shown.numbers)
    last = coins if "at least" in shown.ask else heads
    return Fraction(sum(comb(coins, n) for n in range(heads, last + 1)), 2**coins)


def simulated(ask):
    """Read a story's probability, and its number of tries."""
    percent = re.search(r"(\d+)%", ask)
    return Fraction(int(percent[1]), 100), numbers(ask.replace(percent[0], ""))[0]


@solves("probability/simulations", "design")
def try_each_plan(shown):
    chance, tries = simulated(shown.ask)
    return lambda option: numbers(option) == [chance * shown.numbers[-1], tries]


@solves("probability/simulations", "use")
def strike_out_the_failures(shown):
    digits = re.findall(r"\d", re.search("for a success: (.*?)[.]", shown.ask)[1])
    trials, wanted = [each for row in shown.figure.rows for each in row], int(shown.numbers[-1])
    assert simulated(shown.ask) == (Fraction(len(digits), 5), len(trials[0]))
    pattern = f".{{{wanted}{',' if 'at least' in shown.ask else ''}}}"
    return share(trials, lambda it: re.fullmatch(pattern, re.sub(f"[^{''.join(digits)}]", "", it)))
