"""The rules of each way of playing together."""

from app.engine.modes.arcade import ARCADE
from app.engine.modes.lockstep import Lockstep
from app.engine.modes.mode import Mode
from app.engine.modes.race import Race

MODES: dict[str, type[Mode]] = {Lockstep.name: Lockstep, Race.name: Race, **ARCADE}
