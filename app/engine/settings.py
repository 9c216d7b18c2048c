"""A game's settings as data, from which its start form and its share link are built.

Each kind reads its value from the texts of a form or a query string, and writes it back. No text
at all means the default, so a link needs to name only what differs.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

from app.engine import answers
from app.engine.errors import BadInput
from app.engine.messages import Text, _, joined, ngettext
from app.engine.spelling import Spelling

Settings = Mapping[str, Any]
MAX_PICK = 60  # longer than any slug with a set's id
LABELED = _("{label}: {value}")
NO_SKILL = _("Choose at least one skill.")


@dataclass(frozen=True)
class Option:
    value: str
    label: Text
    hint: Text = ""
    lang: str = ""
    """The language of its label, if that is the same for every reader."""


@dataclass(frozen=True, kw_only=True)
class Named:
    """What every setting has. Each subclass adds its `kind` of field, `default` and `read`."""

    name: str
    label: Text
    hint: Text = ""
    only_if: tuple[str, str] | None = None
    """The setting and value without which this one has no effect."""
    is_main: bool = False
    """Whether an activity's form shows it unfolded when it has an effect, as it does the first."""

    def write(self, value: Any) -> list[str]:
        """Write a value as the texts of a form or a query string."""
        return [str(value)]

    def describe(self, value: Any) -> Text:
        """Describe a value that is not the default, for a play's heading."""
        return self.label


@dataclass(frozen=True, kw_only=True)
class Count(Named):
    kind: ClassVar[str] = "count"
    low: int
    high: int
    default: int

    def read(self, texts: Sequence[str], spelling: Spelling) -> int:
        if not texts:
            return self.default
        count = answers.whole_number(texts[0], spelling)
        if not self.low <= count <= self.high:
            raise BadInput(_("Choose a number from {low} to {high}.", low=self.low, high=self.high))
        return count

    def describe(self, value: int) -> Text:
        return LABELED.format(label=self.label, value=value)


@dataclass(frozen=True, kw_only=True)
class OptionalCount(Count):
    """A count that can be left empty, which makes it 0."""

    default: int = 0

    def write(self, value: int) -> list[str]:
        return [str(value)] if value else []


@dataclass(frozen=True, kw_only=True)
class Switch(Named):
    """A checkbox. It is off by default, since a browser sends nothing for one that is off."""

    kind: ClassVar[str] = "switch"
    default: ClassVar[bool] = False

    def read(self, texts: Sequence[str], spelling: Spelling) -> bool:
        text = texts[0].lower() if texts else "off"
        if text in {"on", "y", "yes", "true", "1"}:
            return True
        if text in {"off", "n", "no", "false", "0"}:
            return False
        raise BadInput(_("Choose on or off."))

    def write(self, value: bool) -> list[str]:
        return ["on"] if value else []


@dataclass(frozen=True, kw_only=True)
class Choice(Named):
    """One of several options. The first is the default."""

    kind: ClassVar[str] = "choice"
    options: tuple[Option, ...]

    @property
    def default(self) -> str:
        return self.options[0].value

    @property
    def is_mode(self) -> bool:
        """Whether its options are ways to play, which explain themselves without its label."""
        return all(option.hint for option in self.options)

    def read(self, texts: Sequence[str], spelling: Spelling) -> str:
        return pick(self.options, texts[:1])[0].value if texts else self.default

    def describe(self, value: str) -> Text:
        [option] = pick(self.options, [value])
        return (
            option.label if self.is_mode else LABELED.format(label=self.label, value=option.label)
        )


@dataclass(frozen=True, kw_only=True)
class Subset(Named):
    """Some of several options. With none checked it has the usual ones, or else all."""

    kind: ClassVar[str] = "subset"
    options: tuple[Option, ...]
    usual: tuple[str, ...] = ()

    @property
    def default(self) -> list[str]:
        return list(self.usual) or [option.value for option in self.options]

    def read(self, texts: Sequence[str], spelling: Spelling) -> list[str]:
        return [option.value for option in pick(self.options, texts)] or self.default

    def write(self, value: list[str]) -> list[str]:
        return value

    def describe(self, value: list[str]) -> Text:
        return joined((option.label for option in pick(self.options, value)), ", ")


@dataclass(frozen=True, kw_only=True)
class TextField(Named):
    """A field of free text."""

    long: bool = False
    """Whether it takes several lines, and so more than a URL can be trusted to hold."""

    @property
    def kind(self) -> str:
        return "lines" if self.long else "text"


@dataclass(frozen=True, kw_only=True)
class Secret(TextField):
    """What a teacher hides in a game, in place of what chance would. Its value is never shown."""

    default: ClassVar[str] = ""
    reader: Callable[[str], Any]
    """Turns typed text into a value, or raises `BadInput`."""

    def read(self, texts: Sequence[str], spelling: Spelling) -> Any:
        return self.reader(texts[0]) if texts else self.default


@dataclass(frozen=True, kw_only=True)
class SetChoice(Named):
    """The id of a question set. Only the classroom knows which there are."""

    kind: ClassVar[str] = "set"
    default: ClassVar[str] = ""

    def read(self, texts: Sequence[str], spelling: Spelling) -> str:
        return texts[0].strip()[:MAX_PICK] if texts else self.default

    def describe(self, value: str) -> Text:
        return ""


@dataclass(frozen=True, kw_only=True)
class Picks(Named):
    """Some games and sets, as `picks.py` names them. The classroom checks that they exist."""

    kind: ClassVar[str] = "picks"
    most: int

    @property
    def default(self) -> list[str]:
        return []

    def read(self, texts: Sequence[str], spelling: Spelling) -> list[str]:
        if len(texts) > self.most:
            raise BadInput(_("Choose up to {most}.", most=self.most))
        return list(dict.fromkeys(text.strip()[:MAX_PICK] for text in texts))

    def write(self, value: list[str]) -> list[str]:
        return value

    def describe(self, value: list[str]) -> Text:
        return ngettext(
            "{label}: {count} chosen", "{label}: {count} chosen", len(value), label=self.label
        )


@dataclass(frozen=True, kw_only=True)
class SkillList(Named):
    """The ids of the skills that a quiz asks, which give it its title. It needs at least one."""

    kind: ClassVar[str] = "skills"
    names: Mapping[str, Text] = field(hash=False, repr=False)
    """Of all the skills that there are to choose from, by id."""
    most: int

    @property
    def default(self) -> list[str]:
        return []

    def known(self, ids: Iterable[str]) -> list[str]:
        """Keep the ids that are a skill's, once each and in their declared order."""
        wanted = set(ids)
        return [key for key in self.names if key in wanted]

    def read(self, texts: Sequence[str], spelling: Spelling) -> list[str]:
        if not (wanted := {text.strip() for text in texts}):
            raise BadInput(NO_SKILL)
        if not wanted <= self.names.keys():
            raise BadInput(_("This asks for a skill that Recess doesn't have. Choose again."))
        if len(wanted) > self.most:
            raise BadInput(_("Choose up to {most}.", most=self.most))
        return self.known(wanted)

    def write(self, value: list[str]) -> list[str]:
        return value

    def describe(self, value: list[str]) -> Text:
        return ""

    def title(self, value: Iterable[str], *, in_full: bool = False) -> Text:
        """Name some skills. Of more than two, only the first is named, unless it is `in_full`."""
        names = [self.names[key] for key in self.known(value)]
        if in_full or len(names) <= 2:
            return joined(names, " · ")
        more = len(names) - 1
        return ngettext(
            "{skill} and {count} more skill",
            "{skill} and {count} more skills",
            more,
            skill=names[0],
        )


Setting = Count | Switch | Choice | Subset | Secret | SetChoice | Picks | SkillList


def pick(options: Sequence[Option], values: Iterable[str]) -> list[Option]:
    """The options with these values, in their declared order whatever order they came in."""
    wanted = {value.strip().lower() for value in values}
    if not wanted <= {option.value.lower() for option in options}:
        raise BadInput(_("Choose from the options shown."))
    return [option for option in options if option.value.lower() in wanted]


def complete(declared: Sequence[Setting], chosen: Settings) -> dict[str, Any]:
    """Fill in every setting: the default where none was chosen, or where it has no effect."""
    values = {setting.name: chosen.get(setting.name, setting.default) for setting in declared}
    for setting in declared:
        if setting.only_if and values[setting.only_if[0]] != setting.only_if[1]:
            values[setting.name] = setting.default
    return values


def changed(declared: Sequence[Setting], chosen: Settings) -> list[tuple[Setting, Any]]:
    """List the settings that differ from their defaults, each with its value."""
    values = complete(declared, chosen)
    return [(each, values[each.name]) for each in declared if values[each.name] != each.default]


def secrets_in(declared: Sequence[Setting], chosen: Settings) -> list[Secret]:
    """List the secret settings that a teacher has filled in."""
    return [setting for setting, _value in changed(declared, chosen) if isinstance(setting, Secret)]


def skill_list(declared: Sequence[Setting]) -> SkillList | None:
    """Find the setting that chooses skills, if there is one."""
    return next((each for each in declared if isinstance(each, SkillList)), None)


def title_in(declared: Sequence[Setting], chosen: Settings, *, in_full: bool = False) -> Text:
    """Name the skills that some settings choose, if they choose any."""
    which = skill_list(declared)
    return which.title(chosen.get(which.name) or (), in_full=in_full) if which else ""


def as_query(declared: Sequence[Setting], chosen: Settings) -> dict[str, list[str]]:
    return {setting.name: setting.write(value) for setting, value in changed(declared, chosen)}


def describe(declared: Sequence[Setting], chosen: Settings) -> Text:
    """Describe how these settings differ from the defaults, if they do."""
    parts = (setting.describe(value) for setting, value in changed(declared, chosen))
    return joined(parts, " · ")
