"""The arcade: games for a set time, in which everyone answers at their own pace and level."""

from typing import Any

from app.engine.modes.arcade.arcade import Arcade
from app.engine.modes.arcade.boss import Boss
from app.engine.modes.arcade.treasure import Treasure
from app.engine.modes.arcade.tug_of_war import TugOfWar

ARCADE: dict[str, type[Arcade[Any]]] = {each.name: each for each in (Boss, Treasure, TugOfWar)}
