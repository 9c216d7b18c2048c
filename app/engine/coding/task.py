"""What a programming task adds to a game: its brief, its parts, and what its editor needs."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from app.engine.coding.report import Report
from app.engine.coding.verdicts import Finding, PartVerdict, TryVerdict
from app.engine.errors import BadInput
from app.engine.messages import Text
from app.engine.mistakes import Mistake

TASK_SUFFIX = "-code"
SOURCE = "source"
"""The skill of a move whose text is a whole program, which is then also handed in."""
CHECK = "check"
"""The skill of a move that is a Check in the page. Its text is a whole program too."""

Inputs = Sequence[Sequence[Any]]
"""What a student's code is tried on: the calls or the runs that were dealt."""
Translate = Callable[[Text], str]
"""Writes a text in the language of whoever a file is made for."""
COMMENT = re.compile("#.*")


@dataclass(frozen=True, kw_only=True)
class TaskPart:
    id: str
    """It is stored as the move's skill, so it never changes."""
    name: Text
    points: int
    prompt: Callable[[Inputs], Text]
    hint: Text
    mark: Callable[[Inputs, str, PartVerdict | None], PartVerdict]
    """Marks a paste, given the verdict on the last one, or raises `BadInput`."""
    check: Callable[[Inputs, Report], PartVerdict | None]
    """Marks a Check in the page, or gives None if the student has not begun this part."""
    draft: str | None = None
    """What the box starts with, if a new try is made by changing the last."""


@dataclass(frozen=True, kw_only=True)
class Task:
    of: str
    """The slug of the game or puzzle that it programs."""
    file_name: str
    about: Sequence[Text]
    functions: Sequence[tuple[str, Text]] = ()
    """Each one's signature, and what it must do."""
    example: str
    rule: Text = ""
    """What the worksheet forbids."""
    in_english: Text
    """What stays in English, for a student who reads another language."""
    hints: Sequence[Text]
    first_draft: Callable[[Translate], str]
    """What the editor starts with. Only its comments are translated."""
    mistakes: Mapping[str, Mistake]
    parts: Sequence[TaskPart]
    output_part: str
    """The part whose points rest on the student's word for what their code gave."""
    draw: Callable[[int], Inputs]
    job: Callable[[Inputs], Mapping[str, Any]]
    """What a Check runs: the runner's `calls`, `aliases`, `runs` and `program`. No answers."""
    starter: Callable[[Inputs, Translate], str]
    right_output: Callable[[Inputs], str]
    notes: Callable[[str], list[Text]]
    """What stands out in source that is handed in. It raises `BadInput` if that is not Python."""
    findings: Callable[[Inputs, Report], Iterable[Finding]]
    """What else a Check saw. It raises `BadInput` if the report is not of these inputs."""

    def is_unwritten(self, source: str) -> bool:
        """Whether some source is empty, or is the first draft in any language."""
        first_draft = self.first_draft(lambda comment: "")
        return COMMENT.sub("#", source).strip() in {"", COMMENT.sub("#", first_draft).strip()}

    def check(self, inputs: Inputs, report: Report) -> TryVerdict:
        """Mark every part from one Check. What would refuse a paste fails that part alone."""
        findings, verdicts = list(self.findings(inputs, report)), {}
        for part in self.parts:
            try:
                if verdict := part.check(inputs, report):
                    verdicts[part.id] = verdict
            except BadInput as refusal:
                verdicts[part.id] = PartVerdict(0, refusal.message)
        return TryVerdict(verdicts, findings)
