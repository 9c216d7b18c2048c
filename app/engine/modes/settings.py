"""What a teacher can choose for any quiz's activity, to make it a live round."""

from app.engine.sets.questions import SECONDS
from app.engine.settings import Choice, Option, OptionalCount, Settings, Switch

IF_LIVE = ("pace", "live")
TEAM_COUNT = Choice(
    name="teams",
    label="Teams",
    is_main=True,
    options=(Option("0", "None"), *(Option(str(n), f"{n} teams") for n in range(2, 7))),
    only_if=IF_LIVE,
)
LIVE_SETTINGS = (
    Choice(
        name="pace",
        label="Pace",
        is_main=True,
        options=(
            Option("own", "Own pace", "Each student works alone."),
            Option("live", "Live round", "All together, on the projector."),
        ),
    ),
    TEAM_COUNT,
    OptionalCount(
        name="seconds",
        label="Seconds for each question",
        is_main=True,
        hint="Optional. The usual time allows for any extra time in the class.",
        low=SECONDS[0],
        high=SECONDS[-1],
        only_if=IF_LIVE,
    ),
    Switch(name="no_speed", label="No points for speed", only_if=IF_LIVE),
)


def is_live(settings: Settings) -> bool:
    return settings.get("pace") == "live"
