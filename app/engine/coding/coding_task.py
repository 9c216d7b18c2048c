"""Old names, until their last users have moved to `Game.task`."""

from app.engine.coding.task import TASK_SUFFIX as TASK_SUFFIX
from app.engine.game import Game, State


class CodingTask(Game[State]):
    pass
