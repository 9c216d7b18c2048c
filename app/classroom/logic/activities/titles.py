"""What activities and units are called. Only a title that a teacher typed is stored as text."""

from app.engine.catalog import CATALOG
from app.engine.coding.task import TASK_SUFFIX
from app.engine.messages import Text, _
from app.engine.worksheets import WORKSHEETS
from app.play.labels import title_for
from app.store.queries.activities import Activity
from app.store.queries.assignments import News
from app.store.queries.units import Unit

IN_PYTHON = _("{title} in Python")
WORKSHEET_TITLES: dict[str, Text] = {
    **{name: each.title for name, each in WORKSHEETS.items()},
    **{name + TASK_SUFFIX: IN_PYTHON.format(title=e.title) for name, e in WORKSHEETS.items()},
}
"""By a unit's `worksheet`."""


def title_of(work: Activity | News | Unit) -> Text:
    """Return the title that was typed, or else the usual one, which is translated."""
    if isinstance(work, Unit):
        return work.title or WORKSHEET_TITLES.get(work.worksheet) or _("Unit")
    return work.title or title_for(CATALOG[work.game], work.settings)
