"""Doing a programming task as a student does: in a file, with Python itself."""

import subprocess
import sys

from tests.support.player import Tab

# A terminal shows what is typed, and a pipe does not.
AS_IN_A_TERMINAL = """
import builtins, runpy, sys
def echoing(prompt=""):
    print(prompt + (line := sys.stdin.readline()[:-1]))
    return line
builtins.input = echoing
runpy.run_path(sys.argv[1], run_name="__main__")
"""


def filled_in(starter, code, tests=""):
    """The student's definitions come after the starter's empty ones, and so replace them."""
    assert starter.count("\ndef my_tests():") == 1
    own = "".join(f"    {line}\n" for line in tests.splitlines())
    with_code = starter.replace("\ndef my_tests():", f"{code}\n\ndef my_tests():")
    return with_code.replace("\n# ----- Recess", f"{own}\n# ----- Recess") if tests else with_code


def run(folder, source, *typed, echo=True):
    """All that a terminal would show."""
    path = folder / "program.py"
    path.write_text(source, encoding="utf-8")
    command = [sys.executable, "-I", *(["-c", AS_IN_A_TERMINAL] if typed and echo else []), path]
    return subprocess.run(
        command,
        input="".join(f"{line}\n" for line in typed),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=120,
    ).stdout


class Work(Tab):
    @classmethod
    def of(cls, tab):
        return cls(tab.player, tab.page)

    @classmethod
    def start(cls, player, slug, **typed):
        return cls(player, player.submit(player.open(f"/{slug}/code"), "#start", **typed))

    @property
    def starter(self):
        return self.player.client.get(self.page.attribute("#starter", "href")).text

    def turn_to(self, part):
        self.page = self.player.follow(self.page, f"#tab-{part}")
        return self

    def send(self, part, text):
        return self.turn_to(part).answer(text)

    def hand_in(self, **sent):
        self.page = self.player.submit(self.turn_to("hand-in").page, "#hand-in", **sent)
        return self

    mistakes = property(lambda self: [text[:-1] for text in self.page.texts(".mistake b")])
