"""The rubric's points for the source of MathContest.py, and the bugs that show in it."""

import ast
from collections.abc import Iterable, Iterator

from app.engine.coding.source import ParsedSource
from app.engine.coding.verdicts import Finding, PartVerdict
from app.engine.errors import BadInput
from app.engine.games.math_contest.program import bugs
from app.engine.messages import English, _
from app.engine.mistakes import Mistake

POINTS = 55
DRAWS = {"randrange", "randint", "random", "choice", "choices", "sample", "uniform"}
TEXT_MAKERS = {"input", "str"}
NAMES = ("operation", "operand1", "operand2", "rangeBottom", "rangeTop")
FUNCTIONS = ("math.sqrt", "math.floor", "max")
WORTH = _("{item}: {points} points")
NO_PROGRAM = _("There is no program in that. Send your MathContest.py, once it has code.")
ENDS = {"rangebottom", "rangetop"}


def spelling(node: ast.AST) -> str:
    """Normalize a variable's name, so that rangeTop and range_top are equal."""
    return node.id.lower().replace("_", "") if isinstance(node, ast.Name) else ""


def assignments(node: ast.AST) -> Iterator[tuple[str, ast.expr]]:
    match node:
        case ast.Assign([ast.Tuple(names) | ast.List(names)], ast.Tuple(values)):
            yield from zip(map(spelling, names), values, strict=False)
        case ast.Assign(targets, value):
            yield from ((spelling(name), value) for each in targets for name in ast.walk(each))
        case ast.AnnAssign(name, _, ast.expr() as value) | ast.NamedExpr(name, value):
            yield spelling(name), value


def branches(node: ast.If) -> list[list[ast.stmt]]:
    """List the bodies of an if and its elifs. With under four and no else, doing nothing is one."""
    bodies = [node.body]
    while len(node.orelse) == 1 and isinstance(node.orelse[0], ast.If):
        node = node.orelse[0]
        bodies.append(node.body)
    return [*bodies, node.orelse] if node.orelse or len(bodies) < 4 else bodies


def under(roots: Iterable[ast.AST]) -> list[ast.AST]:
    return [node for root in roots for node in ast.walk(root)]


class ContestProgram(ParsedSource):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        if not any(map(self.every, (ast.Call, ast.Import, ast.ImportFrom))):
            raise BadInput(NO_PROGRAM)
        self.values: dict[str, list[ast.expr]] = {}
        """All that is ever assigned to each variable."""
        for name, value in (pair for node in self.nodes for pair in assignments(node)):
            self.values.setdefault(name, []).append(value)
        self.bodies = {name: list(ast.walk(each)) for name, each in self.functions.items()}
        self.round_loops = [
            loop
            for loop in self.every(ast.For)
            if not any(isinstance(node, ast.For) for node in self.reach(loop.body))
        ]
        """The loops that play the rounds, and not one around them that plays whole games."""
        methods = [each for each in self.every(ast.Call) if getattr(each.func, "attr", 0) == "seed"]
        self.seedings = methods + self.calls("random.seed") + self.calls("random.Random")
        """The calls that seed random, or a Random of the student's own."""

    def reach(self, roots: Iterable[ast.AST]) -> list[ast.AST]:
        """List the nodes under these roots, and in the student's functions that they call."""
        nodes = under(set(roots))
        called = {node.id for node in nodes if isinstance(node, ast.Name)} & self.bodies.keys()
        return nodes + [node for name in called for node in self.bodies[name]]

    def drawing(self, node: ast.AST) -> str:
        """Name the function of `random` that a node calls, if it does."""
        if not isinstance(node, ast.Call):
            return ""
        if isinstance(node.func, ast.Attribute):  # of the module, or of a Random of their own
            return node.func.attr if node.func.attr in DRAWS else ""
        return next((name for name in DRAWS if f"random.{name}" in self.meanings(node.func)), "")

    def is_drawn(self, variable: str, *between: str) -> bool:
        nodes = self.reach(self.values.get(variable, []))
        return any(map(self.drawing, nodes)) and set(between) <= set(map(spelling, nodes))

    def draws_the_top(self, call: ast.Call) -> bool:
        match call.args:
            case [ast.Constant(0), ast.Constant(4)]:
                return self.drawing(call) == "randint"
            case [_, top]:
                return self.drawing(call) == "randint" and spelling(top) == "rangetop"
        return False

    def is_text(self, node: ast.expr) -> bool:
        """Whether an expression gives text, or is a variable that is only ever given text."""
        values = self.values.get(spelling(node), [node]) if spelling(node) else [node]
        return all(isinstance(n, ast.Call) and self.meanings(n.func) & TEXT_MAKERS for n in values)

    def prints_score_in_loop(self) -> bool:
        lines = (line for loop in self.round_loops for line in loop.body)
        calls = [n for n in lines if isinstance(n, ast.Expr) and isinstance(n.value, ast.Call)]
        texts = (str(node.value) for node in under(calls) if isinstance(node, ast.Constant))
        return any("game score" in text.lower() for text in texts)

    def seeds_wrongly(self) -> bool:
        """Whether it seeds never, or again in every round."""
        seeds = {call for call in self.seedings if call.args or call.keywords}
        again = not seeds.isdisjoint(under(self.round_loops))
        return self.is_drawn("operation") and (again or not seeds)

    def draws_lazily(self) -> bool:
        """Whether operand2 is drawn in some branch of an if, and another branch draws no such."""
        ifs = self.every(ast.If)
        elifs = {each.orelse[0] for each in ifs if len(each.orelse) == 1}
        for node in ifs:
            if node not in elifs and "operation" in map(spelling, ast.walk(node.test)):
                bodies = branches(node)
                made = (pair for body in bodies for each in body for pair in assignments(each))
                if any(name == "operand2" and self.drawing(value) for name, value in made):
                    counts = {sum(bool(self.drawing(n)) for n in under(body)) for body in bodies}
                    if len(counts) > 1:
                        return True
        return False

    def tests_a_bare_sum(self) -> bool:
        """Whether the code has `if operand1 + operand2:`, which is true for any sum but 0."""
        tests = (node.test for node in self.every(ast.If))
        sums = (n for n in tests if isinstance(n, ast.BinOp) and isinstance(n.op, ast.Add))
        return any({spelling(n.left), spelling(n.right)} == {"operand1", "operand2"} for n in sums)

    def has_no_minimum(self) -> bool:
        compared = (n for each in self.every(ast.Compare) for n in (each.left, *each.comparators))
        guarded = self.calls("max") or not ENDS.isdisjoint(map(spelling, compared))
        halves = bool(self.every(ast.Div) or self.every(ast.FloorDiv))
        return halves and self.values.keys() >= ENDS and not guarded

    def bugs(self) -> list[Mistake]:
        found = {
            bugs.RANDINT: any(map(self.draws_the_top, self.every(ast.Call))),
            bugs.TEXT_SEED: any(self.is_text(each.args[0]) for each in self.seedings if each.args),
            bugs.LAZY_OPERAND: self.draws_lazily(),
            bugs.ADDITION: self.tests_a_bare_sum(),
            bugs.RANGE: self.has_no_minimum(),
            bugs.SEEDING: self.seeds_wrongly(),
            bugs.SCORE_IN_LOOP: self.prints_score_in_loop(),
        }
        return [bug for bug, is_there in found.items() if is_there]


def mark_source(text: str) -> PartVerdict:
    program = ContestProgram(text)
    first, second = (program.is_drawn(name, *ENDS) for name in ("operand1", "operand2"))
    imported, used = _("{module} is imported"), _("{function} is used")
    between = _("{name} is drawn between rangeBottom and rangeTop")
    at_random = _("{name} is drawn at random")
    rubric = [
        (3, imported.format(module=English("math")), "math" in program.modules),
        (3, imported.format(module=English("random")), "random" in program.modules),
        (7, _("There is a for loop"), program.every(ast.For)),
        (7, at_random.format(name=English("operation")), program.is_drawn("operation")),
        (7, between.format(name=English("operand1")), first),
        (7, between.format(name=English("operand2")), second),
        *((7, used.format(function=English(name)), program.calls(name)) for name in FUNCTIONS),
    ]
    missing = English(", ".join(name for name in NAMES if name.lower() not in program.values))
    note = _("The rubric looks for these names, which are missing: {names}.", names=missing)
    points = sum(worth for worth, what, met in rubric if met)
    return PartVerdict(
        points,
        _(
            "Your program earns {points} of the rubric's {total} points.",
            points=points,
            total=POINTS,
        ),
        checks=[
            Finding(WORTH.format(item=what, points=worth), bool(met)) for worth, what, met in rubric
        ],
        mistakes=[bug.id for bug in program.bugs()],
        notes=[note] if missing else [],
    )
