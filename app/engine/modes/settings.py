"""What a teacher can choose for any quiz's activity, to play it all together."""

from dataclasses import replace

from app.engine.messages import _, ngettext, pgettext
from app.engine.modes.arcade import ARCADE
from app.engine.sets.questions import SECONDS
from app.engine.settings import Choice, Option, OptionalCount, Settings, Switch

IF_LIVE = ("pace", "live")
TEAM_COUNT = Choice(
    name="teams",
    label=_("Teams"),
    is_main=True,
    options=(
        Option("0", pgettext("teams", "None")),
        *(Option(str(n), ngettext("{count} team", "{count} teams", n)) for n in range(2, 7)),
    ),
    only_if=IF_LIVE,
)
OWN_PACE = Option("own", _("Own pace"), _("Each student works alone."))
LIVE = Option("live", _("Live round"), _("All together, on the projector."))
ARCADE_GAMES = tuple(Option(name, mode.title, mode.tagline) for name, mode in ARCADE.items())
PACE = Choice(name="pace", label=_("Pace"), is_main=True, options=(OWN_PACE, LIVE, *ARCADE_GAMES))
NOT_LIVE = replace(PACE, options=(OWN_PACE, *ARCADE_GAMES))
"""For a quiz in which no two students have the same questions."""
NOT_IN_THE_ARCADE = ("mode", "rounds", "feedback", "number")
"""What a quiz's forms ask that means nothing in a game for a set time."""
PACE_SETTINGS = (
    PACE,
    TEAM_COUNT,
    OptionalCount(
        name="seconds",
        label=_("Seconds for each question"),
        is_main=True,
        hint=_("Optional. The usual time allows for any extra time in the class."),
        low=SECONDS[0],
        high=SECONDS[-1],
        only_if=IF_LIVE,
    ),
    Switch(name="no_speed", label=_("No points for speed"), only_if=IF_LIVE),
)


def is_live(settings: Settings) -> bool:
    return settings.get("pace") == "live"
