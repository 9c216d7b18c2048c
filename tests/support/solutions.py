"""What a student might write for each task, using nothing of the engine.

Each has right code, the edits that put each known fault in it, and a convincing set of tests.
"""

from typing import NamedTuple


class Solution(NamedTuple):
    code: str
    faults: dict[str, tuple[str, str]]
    tests: str

    def with_fault(self, name):
        return edited(self.code, *self.faults[name])


def edited(code, old, new):
    assert old in code
    return code.replace(old, new)


SOLUTIONS = {}

SOLUTIONS["quadratics"] = Solution(
    """
import math
def quadsolve(a, b, c):
    d = b * b - 4 * a * c
    if d < 0:
        return []
    return [round((-b + s * math.sqrt(d)) / (2 * a), 2) for s in (1, -1)]
""",
    {
        "sign-of-b": ("-b + s", "b + s"),
        "not-over-2a": ("/ (2 * a)", "/ 2 * a"),
        "not-rounded": ("a), 2)", "a), 30)"),
        "no-roots-crash": ("if d < 0", "if False"),
        "zero-as-none": ("d < 0", "d <= 0"),
    },
    """
assert quadsolve(1, 4, -5) == [1, -5]
assert quadsolve(2, 0, -4) == [1.41, -1.41]
assert quadsolve(1, 0, 1) == []
assert quadsolve(1, -2, 1) == [1, 1]
""",
)

SOLUTIONS["matrices"] = Solution(
    """
def mmult2(A, B):
    return [A[r] * B[c] + A[r + 1] * B[c + 2] for r in (0, 2) for c in (0, 1)]
def mmult(A, B):
    n = int(len(A) ** 0.5)
    if len(A) != len(B):
        raise ValueError("different lengths")
    if n * n != len(A):
        raise ValueError("not square")
    out = []
    for i in range(n * n):
        out.append(sum(A[i // n * n + k] * B[k * n + i % n] for k in range(n)))
    return out
""",
    {
        "entry-by-entry": ("A[r] * B[c] + A[r + 1] * B[c + 2]", "A[r + c] * B[r + c]"),
        "order-swapped": ("    out = []", "    A, B, out = B, A, []"),
        "size-guessed": ("    out = []", "    n, out = 2 if n == 2 else 3, []"),
        "lengths-unchecked": ("if len(A) != len(B)", "if False"),
        "square-unchecked": ("if n * n != len(A)", "if False"),
    },
    """
assert mmult2([1, 2, 3, 4], [5, 6, 7, 8]) == [19, 22, 43, 50]
assert mmult([1, 2, 3, 4], [5, 6, 7, 8]) == [19, 22, 43, 50]
assert mmult([3], [4]) == [12]
assert raises(mmult, [1], [1, 2, 3, 4])
assert raises(mmult, [1, 2, 3], [1, 2, 3])
""",
)

SOLUTIONS["pi"] = Solution(
    """
def estimate_pi(points):
    hits = [1 for x, y in points if x ** 2 + y ** 2 <= 1]
    return 4 * len(hits) / len(points)
""",
    {
        "not-times-four": ("4 * ", ""),
        "whole-division": (" / ", " // "),
        "not-squared": ("x ** 2 + y ** 2", "abs(x) + abs(y)"),
        "edge-left-out": ("<= 1", "< 1"),
    },
    """
assert round(estimate_pi([(0.7, -0.7), (1, 1), (-1, 1)]), 3) == 1.333
assert estimate_pi([[0, 1]]) == 4
""",
)

SOLUTIONS["bishop"] = Solution(
    """
def minmoves(start, end):
    dx, dy = ord(end[0]) - ord(start[0]), int(end[1]) - int(start[1])
    if dx == dy == 0:
        return 0
    if (dx + dy) % 2:
        return -1
    return 1 if abs(dx) == abs(dy) else 2
""",
    {
        "colors-ignored": ("if (dx + dy) % 2", "if False"),
        "one-diagonal-only": ("else 2", "else -1"),
        "squares-counted": ("1 if abs(dx) == abs(dy) else 2", "max(abs(dx), abs(dy))"),
        "rising-only": ("abs(dx) == abs(dy)", "dx == dy"),
        "same-square": ("if dx == dy == 0", "if False"),
    },
    """
assert minmoves('a8', 'a6') == 2
assert minmoves('a7', 'a6') == -1
assert minmoves('a1', 'h8') == 1
assert minmoves('a8', 'h1') == 1
assert minmoves('d4', 'd4') == 0
""",
)

SOLUTIONS["knight"] = Solution(
    """
def minmovesKnight(start, end):
    hops = [(x, y) for x in (1, -1, 2, -2) for y in (1, -1, 2, -2) if abs(x) != abs(y)]
    here, goal = [(ord(name[0]) - 97, int(name[1]) - 1) for name in (start, end)]
    reached = {here}
    for count in range(12):
        if goal in reached:
            return count
        reached = {(x + dx, y + dy) for x, y in reached for dx, dy in hops}
        reached = {(x, y) for x, y in reached if 0 <= x < 8 and 0 <= y < 8}
    return -1
""",
    {
        "start-counted": ("return count", "return count + 1"),
        "jumps-missing": ("abs(x) != abs(y)", "abs(x) < abs(y)"),
        "off-the-board": (" if 0 <= x < 8 and 0 <= y < 8", ""),
        "stops-early": ("if goal in reached", "if goal in reached or count == 4"),
        "same-square": ("if goal in reached", "if count and goal in reached"),
    },
    """
assert minmovesKnight('d4', 'f5') == 1
assert minmovesKnight('a1', 'b2') == 4
assert minmovesKnight('a1', 'h8') == 6
assert minmovesKnight('c3', 'c3') == 0
""",
)

SOLUTIONS["temperature"] = Solution(
    """
def F_to_C(f):
    return (f - 32) * 5 / 9
def C_to_F(c):
    return c * 1.8 + 32
""",
    {
        "no-brackets": ("(f - 32)", "f - 32"),
        "32-added-first": ("c * 1.8 + 32", "(c + 32) * 1.8"),
        "whole-division": ("/ 9", "// 9"),
        "rounded": ("c * 1.8 + 32", "round(c * 1.8 + 32)"),
    },
    """
assert round(F_to_C(100), 2) == 37.78
assert round(C_to_F(37), 1) == 98.6
""",
)

SOLUTIONS["factors"] = Solution(
    """
def factorize(n):
    found = [d for d in range(1, n + 1) if n % d == 0]
    if len(found) == 2:
        print("That's a prime number!")
    return found
""",
    {
        "n-left-out": ("n + 1)", "n)"),
        "root-twice": ("return found", "return [e for d in found if d*d <= n for e in (d, n//d)]"),
        "no-prime-message": ("if len(found) == 2", "if False"),
        "one-is-prime": ("== 2", "<= 2"),
    },
    """
assert factorize(9) == [1, 3, 9]
assert prints(factorize, 7) == "That's a prime number!"
assert not prints(factorize, 1)
""",
)

SOLUTIONS["rotations"] = Solution(
    """
def check_cyclic_equality(first, second):
    for k in range(len(second) or 1):
        if second[k:] + second[:k] == first:
            return k
    return False
""",
    {
        "wrong-list": ("second[k:] + second[:k] == first", "first[k:] + first[:k] == second"),
        "zero-for-false": ("return False", "return 0"),
        "false-for-zero": ("return k", "return k or False"),
        "last-turn-missed": ("len(second) or 1", "max(len(second) - 1, 1)"),
        "first-copy-only": ("range(len(second) or 1)", "[second.index(first[0]) if first else 0]"),
    },
    """
assert check_cyclic_equality([3, 1, 2], [1, 2, 3]) == 2
assert check_cyclic_equality([1, 2], [1, 3]) is False
assert check_cyclic_equality([1, 2], [1, 2]) == 0
assert check_cyclic_equality([1, 2, 1], [1, 1, 2]) == 1
""",
)

SOLUTIONS["odds-evens"] = Solution(
    """
def odd_even_counter(numbers):
    lead = sum(1 if n % 2 else -1 for n in numbers)
    if lead == 0:
        return "it's a tie!"
    return "odds win" if lead > 0 else "evens win"
""",
    {
        "totals-compared": ("1 if n % 2 else -1", "n if n % 2 else -n"),
        "no-tie": ("if lead == 0", "if False"),
        "zero-not-even": ("in numbers)", "in numbers if n)"),
        "negatives-left-out": ("in numbers)", "in numbers if n >= 0)"),
    },
    """
assert odd_even_counter([1, 3, 100]) == "odds win"
assert odd_even_counter([0, 1]) == "it's a tie!"
assert odd_even_counter([-2]) == "evens win"
""",
)

SOLUTIONS["first-digits"] = Solution(
    """
def group_by_first(numbers):
    groups = []
    for n in numbers:
        for digit, group in groups:
            if digit == str(abs(n))[0]:
                group.append(n)
                break
        else:
            groups.append((str(abs(n))[0], [n]))
    return [group for _, group in groups]
""",
    {
        "last-digit": ("str(abs(n))[0]", "str(n)[-1]"),
        "neighbors-only": ("group in groups:", "group in groups[-1:]:"),
        "minus-as-digit": ("abs(n)", "n"),
        "repeats-dropped": ("in numbers:", "in set(numbers):"),
    },
    """
assert group_by_first([80, 9, 8]) == [[80, 8], [9]]
assert group_by_first([-4, 4, 4]) == [[-4, 4, 4]]
""",
)

SOLUTIONS["sublists"] = Solution(
    """
def make_sublists(items):
    found = []
    def grow(start, rest):
        for i, item in enumerate(rest):
            if start + [item] not in found:
                found.append(start + [item])
            grow(start + [item], rest[:i] + rest[i + 1:])
    grow([], items)
    return found
""",
    {
        "order-ignored": (
            "start + [item] not in found",
            "sorted(start + [item]) not in map(sorted, found)",
        ),
        "same-list-twice": ("if start + [item] not in found", "if True"),
        "empty-list": ("found = []", "found = [[]]"),
        "three-loops": ("not in found", "not in found and len(start) < 3"),
    },
    """
assert make_sublists([1, 2]) == [[1], [1, 2], [2], [2, 1]]
assert make_sublists([7, 7, 7, 7]) == [[7], [7, 7], [7, 7, 7], [7, 7, 7, 7]]
""",
)

SOLUTIONS["word-count"] = Solution(
    """
import re
def word_counter(text):
    words = re.findall(r"\\w+(?:'\\w+)*", text.lower())
    return [[word, words.count(word)] for word in sorted(set(words))]
""",
    {
        "capitals-apart": ("text.lower()", "text"),
        "punctuation-kept": ("    return", "    words = text.lower().split()\n    return"),
        "inside-other-words": ("words.count", "text.lower().count"),
        "apostrophe-split": (r"(?:'\w+)*", ""),
        "empty-words": (
            "    return",
            "    words += [w for w in text.split(' ') if not w]\n    return",
        ),
    },
    """
assert word_counter("The theme, the  end") == [['end', 1], ['the', 2], ['theme', 1]]
assert word_counter("don't") == [["don't", 1]]
""",
)

SOLUTIONS["higher-lower"] = Solution(
    """
def reply(guess, secret):
    if guess < secret:
        return "Too low!"
    return "Correct!" if guess == secret else "Too high!"
""",
    {
        "swapped": ("reply(guess, secret)", "reply(secret, guess)"),
        "never-correct": ("guess < secret", "guess <= secret"),
        "compared-as-text": ("guess < secret", "str(guess) < str(secret)"),
        "zero-ignored": ("    if guess <", "    if not guess:\n        return\n    if guess <"),
    },
    """
assert reply(9, 10) == "Too low!"
assert reply(0, 0) == "Correct!"
""",
)

SOLUTIONS["hot-cold"] = Solution(
    """
def clue(guess, secret):
    off = abs(guess - secret)
    if off == 0:
        return "correct"
    return "burning hot" if off <= 3 else "hot" if off <= 10 else "warm" if off <= 20 else "cold"
""",
    {
        "no-abs": ("abs(guess - secret)", "guess - secret"),
        "never-correct": ("if off == 0", "if False"),
        **{f"edge-{n}": (f"<= {n} ", f"< {n} ") for n in (3, 10, 20)},
    },
    """
assert clue(50, 50) == "correct"
assert clue(53, 50) == "burning hot"
assert clue(40, 50) == "hot"
assert clue(70, 50) == "warm"
""",
)

SOLUTIONS["wordle"] = Solution(
    """
def mark_guess(guess, answer):
    spare = [a for g, a in zip(guess, answer) if g != a]
    marks = []
    for g, a in zip(guess, answer):
        if g == a:
            marks.append("correct")
        elif g in spare:
            marks.append("present")
            spare.remove(g)
        else:
            marks.append("absent")
    return marks
""",
    {
        "swapped": ("(guess, answer):\n    spare", "(answer, guess):\n    spare"),
        "every-copy": ("elif g in spare:", "elif g in answer:\n            spare.append(g)"),
        "one-pass": (
            "elif g in spare:",
            "elif guess[:len(marks)].count(g) < answer.count(g):\n            spare.append(g)",
        ),
        "once-each": ("elif g in spare:", "elif g in spare and spare.count(g) == answer.count(g):"),
    },
    """
assert mark_guess("geese", "those") == ["absent", "absent", "absent", "correct", "correct"]
assert mark_guess("eerie", "level") == ["present", "correct", "absent", "absent", "absent"]
""",
)

MATH_CONTEST = """\
import math
import random

number = int(input("Enter game number: "))
random.seed(number)
rangeBottom, rangeTop, score = 1, 10, 0
for turn in range(4):
    operation = random.randrange(0, 4)
    operand1 = random.randrange(rangeBottom, rangeTop)
    operand2 = random.randrange(rangeBottom, rangeTop)
    if operation == 0:
        right = int(input(f"{operand1} + {operand2} = ")) == operand1 + operand2
    elif operation == 1:
        right = int(input(f"{operand1} - {operand2} = ")) == operand1 - operand2
    elif operation == 2:
        right = int(input(f"{operand1} * {operand2} = ")) == operand1 * operand2
    else:
        right = int(input(f"Square Root of {operand1} = ")) == math.floor(math.sqrt(operand1))
    if right:
        print("CORRECT")
        score += 10
        rangeBottom, rangeTop = rangeBottom * 2, rangeTop * 2
    else:
        print("WRONG")
        rangeBottom = max(1, rangeBottom // 2)
        rangeTop = max(10, rangeTop // 2)
print("Game Score:", score)
"""
