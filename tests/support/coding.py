"""Doing a programming task as a student does: in a file, with Python itself."""

import subprocess
import sys

from tests.support.player import Tab


def filled_in(starter, code, tests=""):
    """The student's definitions come after the starter's empty ones, and so replace them."""
    assert starter.count("\ndef my_tests():") == 1
    own = "".join(f"    {line}\n" for line in tests.splitlines())
    with_code = starter.replace("\ndef my_tests():", f"{code}\n\ndef my_tests():")
    return with_code.replace("\n# ----- Recess", f"{own}\n# ----- Recess") if tests else with_code


def run(folder, source):
    """All that a file prints in a Python of its own."""
    (path := folder / "program.py").write_text(source, encoding="utf-8")
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    command = [sys.executable, "-I", path]
    return subprocess.run(command, input="", text=True, timeout=120, **streams).stdout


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
