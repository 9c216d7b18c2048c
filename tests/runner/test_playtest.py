"""Playing students' number games: honest ones are never accused, and each usual bug is named."""

import random
from textwrap import indent

import pytest

from app.runner import playtest as labels
from app.runner.playtest import playtest
from app.runner.playtest_player import LastOutput

HELPERS = """
import random

def reply(guess, secret):
    return "Too low!" if guess < secret else "Too high!" if guess > secret else "Correct!"

def clue(guess, secret):
    miss = abs(guess - secret)
    if miss == 0: return "correct"
    if miss <= 3: return "burning hot"
    if miss <= 10: return "hot"
    if miss <= 20: return "warm"
    return "cold"
"""
HIGHER = """
secret = random.randint(0, 100)
n = 0
while True:
    guess = int(input("Guess: "))
    n += 1
    print(reply(guess, secret))
    if guess == secret:
        break
print("It took you", n, "guesses. Perfect play needs 7.")
"""
HOT = """
secret = random.randint(0, 100)
for n in range(1, 11):
    guess = int(input("Guess: "))
    print(clue(guess, secret))
    if guess == secret:
        print("Congratulations! It took", n, "guesses.")
        return
print("You lose. It was", secret)
"""


class Stop(BaseException):
    pass


def program(name, body, *edits):
    """Write a student's file. Each edit is a piece of it and what stands in its place."""
    source = f"{HELPERS}\ndef {name}():{indent(body, '    ')}"
    for old, new in edits:
        assert old in source
        source = source.replace(old, new)
    return name, source


def higher(*edits, body=HIGHER, before=""):
    return program("guessing_game", f"\n{before}{body}", *edits)


def hot(*edits, body=HOT, before=""):
    return program("hot_cold", f"\n{before}{body}", *edits)


def findings(name, source):
    unseeded = random.Random(0)  # goes on from game to game, whatever the seed

    def play(respond, seed):
        screen = []

        def show(*values, sep=" ", end="\n"):
            screen.append(sep.join(map(str, values)) + end)
            if len(screen) > 200:
                raise Stop

        def ask(prompt=""):
            answer = respond("".join(screen) + prompt)
            screen.clear()
            if answer is None:
                raise Stop
            return answer

        random.seed(seed)
        names = {"print": show, "input": ask, "unseeded": unseeded}
        try:
            exec(source, names)
            names[name]()
        except Stop:
            return LastOutput("".join(screen), "", False)
        except Exception as error:
            return LastOutput("".join(screen), f"{type(error).__name__}: {error}", False)
        return LastOutput("".join(screen), "", True)

    found = playtest(name, play)
    assert 1 <= len(found) <= 8
    assert max(len(str(each.note)) for each in found) < 300
    return found


RULES = 'print("Welcome to Hot or Cold!\\nburning hot: 3, hot: 10, warm: 20, else cold")'
ASK = 'guess = int(input("Guess: "))'
TOOK = '"It took you", n, "guesses. Perfect play needs 7."'
CONGRATULATIONS = '"Congratulations! It took", n, "guesses."'
LOSE = 'print("You lose. It was", secret)'
SAY_CLUE = "print(clue(guess, secret))"
SAY_REPLY = "print(reply(guess, secret))"

RIGHT = {
    "plain higher": higher(),
    "plain hot": hot(),
    "instructions": higher(before='print("I say Too low, Too high or Correct! Ready? Go!")'),
    "rules after a name": hot(before=f'name = input("What is your name? ")\n{RULES}'),
    "one clue in a greeting": hot(before='print("A warm welcome,", input("Name: "))'),
    "rules on every turn": hot((ASK, f"{RULES}; {ASK}")),
    "game number": higher(before='random.seed(int(input("Enter game number: ")))'),
    "press enter": hot(before='input("Press Enter to start guessing...")'),
    "ready": higher(before='if input("Want to play? (y/n) ") != "y": return'),
    "ready in the prompt": higher(('"Guess: "', '"Ready? Type your guess and press Enter: "')),
    "polite prompt": higher(('"Guess: "', '"What would you like to guess? "')),
    "run-on sentence": hot(('"burning hot"', '"not quite there but burning hot"')),
    "numbered prompt": hot(('"Guess: "', 'f"Guess {n} of 10 (0-100): "')),
    "bare prompt": higher(('"Guess: "', "")),
    "debug print": hot((ASK, f'print("DEBUG", secret); {ASK}')),
    "shouting in color": hot(
        (SAY_CLUE, 'print(f"\\033[31m{clue(guess, secret).upper()}\\033[0m")')
    ),
    "not correct": higher(('"Too low!"', '"Not correct, too low. Go higher!"')),
    "almost": hot(('"burning hot"', '"You almost got it! Burning hot!"')),
    "lives": hot((SAY_CLUE, f'{SAY_CLUE}; guess != secret and print("You lose a life.")')),
    "warning": hot((SAY_CLUE, f'{SAY_CLUE}; n == 9 and print("If you miss, you lose!")')),
    "efficiency": higher((TOOK, 'f"{secret} in {n} tries: {min(7 / n, 1):.1%} of log2(100)=6.64"')),
    "count in words": hot(
        (
            CONGRATULATIONS,
            '"You win in", "- one two three four five six seven eight nine ten".split()[n]',
        )
    ),
    "close call": hot((CONGRATULATIONS, 'f"You won on try #{n}, and almost ran out of guesses"')),
    "the correct number": hot((LOSE, 'print(f"Game over. The correct number was {secret}.")')),
    "unseeded": hot(("random.randint", "unseeded.randint")),
    "priming read": higher(
        body="""
number = random.randrange(101)
tries = 1
guess = int(input("I'm thinking of a number between 0 and 100. What is it? "))
while guess != number:
    guess = int(input(reply(guess, number) + " Try again: "))
    tries = tries + 1
print("You got it in " + str(tries) + "!")
if tries > 7: print("That is", tries - 7, "more than a computer.")
else: print("You beat the computer by", 7 - tries)
"""
    ),
    "careful, from 1": higher(
        body="""
secret, seen = random.randint(1, 100), []
while secret not in seen:
    text = input("Your guess (1-100, or q to quit)\\n> ")
    if not text.isdigit() or not 1 <= int(text) <= 100: print("Enter a correct number.")
    elif int(text) in seen: print("You already tried that.")
    else:
        seen.append(int(text))
        print(f"{text} is {reply(int(text), secret)}")
low = sum(each < secret for each in seen)
print(f"{len(seen)} guesses: {low} too low and {len(seen) - low - 1} too high.")
if input("Play again? (y/n) ") == "y": guessing_game()
"""
    ),
    "countdown": hot(
        before=RULES,
        body="""
secret, left, won = random.randint(1, 100), 10, False
while left > 0 and not won:
    print("You have", left, "guesses left.")
    guess = int(input())
    left -= 1
    won = guess == secret
    if not won and left: print("You are " + clue(guess, secret) + "!")
print(f"Congrats, {10 - left} guesses!" if won else f"Sorry, out of guesses! I had {secret}.")
while input("Another game? yes or no: ") not in ("yes", "no"): pass
print("Thanks for playing Hot and Cold!")
""",
    ),
}
DOUBTFUL = {
    "endless games": hot(
        body="\nwhile True:"
        + indent(HOT.replace("return", "break").replace(LOSE, f"else: {LOSE}"), "    ")
    ),
    "guesses left": hot((CONGRATULATIONS, '"You win with", 10 - n, "to spare"')),
    "wrong guesses": higher((TOOK, 'n - 1, "wrong guesses"')),
    "count after a pause": higher(
        (f"print({TOOK})", f'input("Press Enter to go on"); print({TOOK})')
    ),
    "secret on request": hot((LOSE, 'input("See the secret? (y/n)") == "y" and print(secret)')),
    "own cheer": hot(('"correct"', '"Bingo"'), (CONGRATULATIONS, '"Hot stuff!", n, "goes"')),
}
UNREADABLE = {
    "not written": higher(body="raise NotImplementedError"),
    "empty": hot(body="pass"),
    "other words": higher(("Too low!", "Higher!"), ("Too high!", "Lower!")),
    "very hot": hot(('"burning hot"', '"very hot"')),
    "freezing": hot(('"cold"', '"freezing"')),
    "history": hot((SAY_CLUE, "past.append(clue(guess, secret)); print(past)"), before="past = []"),
    "menu": higher(before='top = {"easy": 10, "hard": 100}[input("Easy or hard? ")]'),
    "two players": higher(("random.randint(0, 100)", 'int(input("Player 1, the secret: "))')),
    "a question each turn": hot((SAY_CLUE, f'{SAY_CLUE}; input("Keep going? (y/n)")')),
    "questions forever": higher(body='while True: input("Your name? ")'),
    "refuses everything": hot(body='while True: input("Guess: "); print("Not correct.")'),
}
BUGS = {
    "no int": (higher((ASK, 'guess = input("Guess: ")')), labels.RUNS),
    "no import": (hot(("import random", "")), labels.RUNS),
    "text plus a number": (higher((TOOK, '"It took " + n')), labels.RUNS),
    "asks only once": (higher((ASK, "pass"), before="guess = int(input())"), labels.RUNS),
    "swapped": (higher((SAY_REPLY, "print(reply(secret, guess))")), labels.AGREE),
    "new secret each turn": (
        higher((ASK, f"{ASK}; secret = random.randint(0, 100)")),
        labels.AGREE,
    ),
    "new hot secret": (hot((ASK, f"{ASK}; secret = random.randint(0, 100)")), labels.AGREE),
    "up to 1000": (higher(("(0, 100)", "(0, 1000)")), labels.AGREE),
    "never correct": (
        higher(("guess < secret", "guess <= secret"), ("guess == secret", "False")),
        labels.AGREE,
    ),
    "no abs": (hot(("abs(guess - secret)", "guess - secret")), labels.AGREE),
    "edge 3": (hot(("<= 3", "< 3")), labels.AGREE),
    "edge 10": (hot(("<= 10", "< 10")), labels.AGREE),
    "edge 20": (hot(("<= 20", "< 20")), labels.AGREE),
    "widest test first": (
        hot(('<= 3: return "burning hot"', '<= 20: return "warm"')),
        labels.AGREE,
    ),
    "no break": (higher(("break", "pass")), labels.ENDS),
    "no return": (hot(("  return\n", "  pass\n"), (LOSE, 'print("It was", secret)')), labels.ENDS),
    "one guess only": (higher(("if guess == secret", "if True")), labels.ENDS),
    "count one short": (higher(("n = 0", "n = -1")), labels.COUNT),
    "count one over": (hot(('took", n', 'took", n + 1')), labels.COUNT),
    "count stuck": (higher(("n += 1", "n = +1")), labels.COUNT),
    "no count": (hot((CONGRATULATIONS, '"Congratulations! It was", secret')), labels.COUNT),
    "fixed secret": (higher(("random.randint(0, 100)", "50")), labels.VARIES),
    "fixed seed": (hot(before="random.seed(1)"), labels.VARIES),
    "nine guesses": (hot(("(1, 11)", "(1, 10)")), labels.LIMIT),
    "eleven guesses": (hot(("(1, 11)", "(1, 12)")), labels.LIMIT),
    "tenth guess loses": (hot((ASK, f"{ASK}\n        if n == 10: break")), labels.TENTH),
    "secret kept": (hot((LOSE, 'input("You lose. Play again? (y/n)")')), labels.REVEALED),
    "guess shown as the secret": (hot(('was", secret', 'was", guess')), labels.REVEALED),
}


@pytest.mark.parametrize("student", RIGHT)
def test_a_right_game_passes_everything(student):
    name, source = RIGHT[student]
    passed = [each.passed for each in findings(name, source)]
    assert passed == [True] * {"guessing_game": 4, "hot_cold": 7}[name]


@pytest.mark.parametrize("student", DOUBTFUL)
def test_what_is_in_doubt_is_not_judged(student):
    assert {each.passed for each in findings(*DOUBTFUL[student])} == {True, None}


@pytest.mark.parametrize("student", UNREADABLE)
def test_a_game_that_cannot_be_followed_gets_one_finding_and_no_verdict(student):
    assert [each.passed for each in findings(*UNREADABLE[student])] == [None]


@pytest.mark.parametrize("bug", BUGS)
def test_a_bug_is_named_and_nothing_else_is_blamed(bug):
    student, label = BUGS[bug]
    assert [each.label for each in findings(*student) if each.passed is False] == [label]


def test_a_winner_who_is_told_that_they_lost_is_noticed():
    found = findings(*hot(("  return\n", "  break\n")))
    assert [each.label for each in found if each.passed is False] == [labels.ENDS, labels.TENTH]


def test_a_note_shows_the_guesses_and_the_replies():
    never_right = ("guess < secret", "guess <= secret"), ("guess == secret", "False")
    (finding,) = findings(*higher(("random.randint(0, 100)", "42"), *never_right))
    assert "“too low” to 42" in str(finding.note)
    assert "“too high” to 43" in str(finding.note)
