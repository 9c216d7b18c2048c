"""A game's workbench: the player's own input, with its result, steps and figures."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, cast

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict
from wtforms import Form

from app.engine.errors import BadInput, BadSetting
from app.engine.game import Game
from app.engine.messages import Text
from app.engine.number_style import NumberStyle
from app.engine.workbench import Box, Workbench
from app.play.forms import workbench_form
from app.web.errors import STALE, on_stale_form
from app.web.identity import ensure_player
from app.web.languages.current import spelling, translate, translator
from app.web.load import heavy
from app.web.urls import shareable_url

MAX_SHARED_URL = 2000
STYLE = "number_style"
"""Goes with the boxes' texts, in a link or a form. Without it they are in the point style."""


def add_pages(parent: Blueprint) -> Blueprint:
    """Add a workbench to a game's pages, and return its own blueprint."""
    # Nested, so that a stale token brings back this form and not the start form.
    blueprint = Blueprint("workbench", __name__)
    blueprint.get("/solve")(page)
    blueprint.post("/solve")(send)
    on_stale_form(blueprint, ask_again)
    parent.register_blueprint(blueprint)
    return blueprint


@heavy("GET")
def page(game: Game[Any]) -> ResponseReturnValue:
    return work_out(game, entered(game, request.args))


@heavy("POST")
def send(game: Game[Any]) -> ResponseReturnValue:
    """Solve posted input. If it is short enough, redirect to a URL that can be shared."""
    texts = entered(game, request.form)
    if link(texts) and fill(game, texts).validate():
        return redirect(url_for(".page", _anchor="result", **texts, **style_field()), 303)
    return work_out(game, texts)


def ask_again(game: Game[Any]) -> ResponseReturnValue:
    return render(game, fill(game, entered(game, request.form)), error=STALE), 400


def bench(game: Game[Any]) -> Workbench:
    assert game.workbench, "only a game with a workbench has these pages"
    return game.workbench


def example(game: Game[Any], name: Text | None = None) -> dict[str, str]:
    """Write an example as this player would type it."""
    return {box: translate(text) for box, text in bench(game).example(name).items()}


def entered(game: Game[Any], sent: Mapping[str, str]) -> dict[str, Any]:
    """Return each box's text. One that was not sent at all keeps the first example."""
    style = NumberStyle.COMMA if sent.get(STYLE) == NumberStyle.COMMA else NumberStyle.POINT
    texts = example(game)
    for box in bench(game).boxes:
        if (text := sent.get(box.name)) is not None:
            texts[box.name] = restyled(box, text, style) if isinstance(box, Box) else text
    return texts


def restyled(box: Box, text: str, typed_in: NumberStyle) -> str:
    """Rewrite a text in this player's number style, so that it means what it meant to its writer.

    One that can't be read stays as it is, and the form then reads it as the player's own.
    """
    if not box.writer or typed_in is translator().number_style:
        return text
    try:
        return translate(box.writer(box.read([text], replace(spelling(), number_style=typed_in))))
    except BadInput:
        return text


def style_field() -> dict[str, Any]:
    """Return what must be sent along with texts that are in this player's number style."""
    style = translator().number_style
    return {} if style is NumberStyle.POINT else {STYLE: style.value}


def fill(game: Game[Any], texts: Mapping[str, str]) -> Form:
    return workbench_form(game)(MultiDict(texts))


def link(texts: Mapping[str, Any]) -> str | None:
    if sum(map(len, texts.values())) > MAX_SHARED_URL:  # no need to encode it to know
        return None
    url = shareable_url(".page", **texts, **style_field())
    return url if len(url) <= MAX_SHARED_URL else None


def work_out(game: Game[Any], texts: Mapping[str, str]) -> ResponseReturnValue:
    form = fill(game, texts)
    if not form.validate():
        return render(game, form), 422
    values = [field.data for field in form]
    try:
        result = bench(game).solve(*values)
    except BadSetting as error:
        form[error.name].errors = [cast(str, error.message)]
        return render(game, form), 422
    call = bench(game).python
    python = translate(call(*values)) if call else ""
    return render(game, form, result=result, python=python, share_url=link(texts))


def render(game: Game[Any], form: Form, **shown: Any) -> str:
    if bench(game).long:
        ensure_player()  # now, so that the id and the CSRF secret share one cookie
    examples = {name: example(game, name) for name in bench(game).examples}
    return render_template(
        "play/quiz/workbench.html",
        game=game,
        form=form,
        examples=examples,
        style=style_field(),
        **shown,
    )
