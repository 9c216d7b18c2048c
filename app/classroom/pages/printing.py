"""The pages that print any quiz or puzzle, and its answer key."""

from random import Random
from typing import Any

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue
from wtforms import Form

from app.classroom.formats.sets.regions import styles_taught
from app.classroom.logic import library
from app.classroom.shared.fields import refusing, with_settings
from app.classroom.shared.guard import teacher
from app.classroom.shared.languages import language_choice, number_style_choice
from app.classroom.shared.responses import form_page, go_to
from app.engine.catalog import CATALOG
from app.engine.errors import BadSetting
from app.engine.formatting import with_thousands
from app.engine.messages import Text, _, joined
from app.engine.number_style import NumberStyle
from app.engine.picks import sets_in
from app.engine.printing import Printable, printable
from app.engine.settings import Count, Settings, skill_list, title_in
from app.extensions import database
from app.play.dealing import draw_number
from app.play.forms import GameNumberField, SettingField
from app.play.labels import title_for
from app.store.queries import rows
from app.web.languages.catalogs import languages
from app.web.languages.current import spelling, translating, translator
from app.web.languages.translator import Translator
from app.web.load import heavy

blueprint = Blueprint("printing", __name__, url_prefix="/worksheets")

MAX_VERSIONS = 100
TOO_MANY = {
    "questions": _("Print up to {most} questions at a time."),
    "puzzles": _("Print up to {most} puzzles at a time."),
}


class PrintForm(Form):
    """What is asked of any sheet. It changes nothing, so its URL prints the same sheets again."""

    versions = SettingField(
        Count(
            name="versions",
            label=_("Versions"),
            hint=_("Up to {most} at a time.", most=MAX_VERSIONS),
            low=1,
            high=MAX_VERSIONS,
            default=1,
        )
    )
    number = GameNumberField(
        _("Set number"),
        description=_("Optional. To get a sheet's key back, copy all that its heading says."),
    )


def papers() -> dict[str, Printable]:
    return {slug: paper for slug, game in CATALOG.items() if (paper := printable(game))}


@blueprint.get("")
def index() -> str:
    return render_template("classroom/worksheets.html", games=[CATALOG[slug] for slug in papers()])


@blueprint.get("/<slug>")
def options(slug: str, form: PrintForm | None = None) -> ResponseReturnValue:
    if not form:
        form = filled(slug)
        if skill_list(papers()[slug].settings) and "skills" not in request.args:
            return go_to("teacher.activities.finder")
    named = sets_in(papers()[slug].settings, form.data)
    with database().read() as connection:
        own = next((e for e in library.listed(connection, teacher().id) if e.id in named), None)
    return form_page("classroom/worksheet-new.html", form, game=CATALOG[slug], own_set=own)


@blueprint.get("/<slug>/<any(sheets, key):part>")
@heavy("GET")
def printed(slug: str, part: str) -> ResponseReturnValue:
    if (form := filled(slug)).errors:
        return options(slug, form)
    game, paper, chosen = CATALOG[slug], papers()[slug], form.data
    query: dict[str, Any] = {each.name: form[each.name].texts for each in paper.settings}
    query |= {name: chosen[name] for name in ("numbers", "versions", "number")}
    query["lang"] = chosen["lang"] or None
    if chosen["number"] is None:  # drawn once, into the URL, so that the key fits the sheets
        query["number"] = draw_number()
        return go_to(".printed", slug=slug, part=part, **query)
    rng = Random(chosen["number"])
    with refusing(form), database().read() as connection:
        sets = library.playable(connection, teacher().id, sets_in(paper.settings, chosen))
        sheets = [paper.sheet(rng, chosen, sets, spelling())]
        if len(sheets[0]) * chosen["versions"] > paper.most:
            refusal = TOO_MANY[paper.kind].format(most=with_thousands(paper.most))
            raise BadSetting("versions", refusal)
    if form.errors:
        return options(slug, form)
    sheets += [
        paper.sheet(rng, chosen, sets, spelling()) for _version in range(1, chosen["versions"])
    ]
    # The heading says all that a sheet depends on, so it shows if a set has been edited since.
    notes: list[Text] = [
        _("Edition {code}", code=rows.id_from(each.as_data()["questions"])[:4])
        for each in sets.values()
    ]
    notes += [each.describe(chosen[each.name]) for each in paper.settings if chosen[each.name]]
    title = next((each.title for each in sets.values()), title_for(game, chosen))
    if (every_skill := title_in(paper.settings, chosen, in_full=True)) != title:
        notes.append(every_skill)
    both = {"game": game, "kind": paper.kind, "title": title, "query": query}
    with translating(writer := papers_translator(chosen)):
        on_paper = render_template(
            f"classroom/worksheet-{part}-paper.html",
            language=writer.language,
            sheets=sheets,
            settings_label=joined(notes, " · "),
            **both,
        )
    return render_template(f"classroom/worksheet-{part}.html", paper=on_paper, **both)


def filled(slug: str) -> Any:
    taught = styles_taught(teacher().id)
    style = taught.pop() if len(taught) == 1 else translator().number_style
    settings = (
        *(papers().get(slug) or abort(404)).settings,
        language_choice(_("Same as this page"), name="lang"),
        number_style_choice(style, name="numbers"),
    )
    form = with_settings(PrintForm, settings)(request.args)
    form.validate()
    return form


def papers_translator(chosen: Settings) -> Translator:
    language = languages().get(chosen["lang"], translator().language)
    return Translator(language, NumberStyle(chosen["numbers"]))
