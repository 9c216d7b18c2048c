"""The menus with which a teacher chooses how an upload of questions is read."""

from typing import Any

from werkzeug.datastructures import MultiDict
from wtforms import Form

from app.classroom.fields import ReadField, with_settings
from app.classroom.sets.formats.columns import Role
from app.classroom.sets.formats.results import Choices, Reading
from app.classroom.upload_menus import column_label, heading_menu, source_menus
from app.engine.errors import BadInput
from app.engine.settings import Choice, Option
from app.files.uploads import Upload

MAX_MENUS = 40  # for columns that are not used
OUT_OF_DATE = "That page was out of date. Choose the file or paste the questions again."
WRITTEN = {"\t": r"\t", "\n": r"\n"}
LAYOUT = Choice(
    name="layout",
    label="Read it as",
    options=(
        Option("table", "A table"),
        Option("terms", "A list of terms (Quizlet)"),
        Option("aiken", "Aiken"),
        Option("gift", "GIFT (Moodle)"),
    ),
)
SIDE = Choice(
    name="side",
    label="Ask",
    options=(Option("first", "The term (first side)"), Option("second", "The definition")),
)
ANSWERING = Choice(
    name="answering",
    label="The other side is",
    options=(Option("typed", "Typed"), Option("picked", "Picked from among four")),
)
SEVERAL = Choice(
    name="several",
    label="Where several choices are right",
    options=(Option("any", "Any one of them will do"), Option("all", "A student must tick all")),
)
ROLES = {
    "": "Not used",
    Role.QUESTION: "Question",
    Role.OPTION: "A choice",
    Role.KEY: "Right answer",
    Role.WRONG: "A wrong answer",
    Role.SECONDS: "Time limit",
    Role.EXPLANATION: "Explanation",
    Role.KIND: "Type of question",
    Role.TOLERANCE: "Tolerance",
}
# These are offered only for a column that has them already.
RARE_ROLES = {
    Role.NUMBER: "Numbering",
    Role.WHY: "Why an answer is wrong",
    Role.PICTURE: "Picture",
    Role.PICTURE_ID: "Picture's id",
    Role.ACCENTS: "Whether accents count",
    Role.PLAYER: "Player",
}


def shown_columns(found: Reading) -> dict[int, str]:
    """Name the role of each of a table's columns that has something in it. One not used has ""."""
    roles, rows = found.used.roles or [], found.table.rows if found.table else []
    filled = {n for row in rows for n, cell in enumerate(row.cells) if cell}
    return {
        n: role and (ROLES | RARE_ROLES)[role]
        for n, role in enumerate(roles)
        if role or (n in filled and n < MAX_MENUS)
    }


def column_menus(found: Reading) -> list[Choice]:
    table, roles, heading = found.table, found.used.roles or [], found.used.heading or 0
    if not (table and table.rows):
        return []
    return [heading_menu(table, heading)] + [
        Choice(
            name=f"column_{n}",
            label=column_label(table, n, heading),
            options=tuple(
                Option(*each) for each in (ROLES | {roles[n]: name or ROLES[""]}).items()
            ),
        )
        for n, name in shown_columns(found).items()
    ]


def written(separator: str | None) -> str:
    """Write a separator so that it can be seen and typed."""
    return (separator or "").translate(str.maketrans(WRITTEN))


def read_separator(typed: str) -> str | None:
    return typed[:40].replace(r"\t", "\t").replace(r"\n", "\n") or None


def selected(used: Choices) -> dict[str, str]:
    """Return the value of each field, for the way in which an upload was read."""
    return {
        "encoding": used.encoding,
        "sheet": str(used.sheet),
        "layout": str(used.layout),
        "heading": str(used.heading),
        "several": "all" if used.needs_all else "any",
        "side": "second" if used.asks_second else "first",
        "answering": "picked" if used.is_picked else "typed",
        "within": written(used.within),
        "between": written(used.between),
        **{f"column_{n}": role for n, role in enumerate(used.roles or [])},
    }


def choices_form(upload: Upload, found: Reading, sent: MultiDict[str, str] | None = None) -> Any:
    """Build the form with the choices that this upload has. A field not sent stays as it was."""
    used, menus = found.used, source_menus(upload)
    menus += [LAYOUT] if used.layout and not upload.sheets else []
    menus += column_menus(found)
    menus += [SIDE, ANSWERING] if found.is_terms else []
    menus += [SEVERAL] if used.needs_all is not None and not found.is_terms else []
    separators = {
        "within": ReadField("Between a card's two sides", description=r"\t is a tab."),
        "between": ReadField("Between cards", description=r"\n is a new line."),
    }
    base = type("ChoicesForm", (with_settings(Form, menus),), separators if used.within else {})
    return base(MultiDict(selected(used) | dict(sent.items() if sent else ())))


def changed_choices(
    upload: Upload, chosen: Choices, found: Reading, sent: MultiDict[str, str]
) -> Choices:
    """Add what the teacher changed in a form to their choices. The rest is worked out afresh."""
    form, before = choices_form(upload, found, sent), selected(found.used)
    if not form.validate():
        raise BadInput(OUT_OF_DATE)
    now = before | form.data
    changed = {name for name in now if now[name] != before[name]}
    chosen = chosen._replace(encoding=now["encoding"])
    # Another sheet or layout has other rows and columns than those that were shown.
    if "sheet" in changed:
        return Choices(sheet=int(now["sheet"]))
    if "layout" in changed:
        return Choices(chosen.encoding, layout=now["layout"])
    if changed & {"within", "between"}:
        within, between = read_separator(now["within"]), read_separator(now["between"])
        chosen = chosen._replace(layout="terms", within=within, between=between)
    if "heading" in changed:
        chosen = chosen._replace(heading=int(now["heading"]), roles=None)
    if any(name.startswith("column_") for name in changed):
        roles = [now[f"column_{n}"] for n in range(len(found.used.roles or []))]
        chosen = chosen._replace(roles=roles)
    if "several" in changed:
        chosen = chosen._replace(needs_all=now["several"] == "all")
    if found.doubt and sent.get("way") in found.doubt.readings:
        chosen = chosen._replace(way=sent["way"])
    return chosen._replace(
        asks_second=now["side"] == "second", is_picked=now["answering"] == "picked"
    )
