"""The page that asks before a repeat, for an activity and for a unit alike."""

from collections.abc import Callable, Sequence

from flask import abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection

from app.classroom.activities.terms_form import BatchForm
from app.classroom.guard import require_active
from app.classroom.repeats import repeating
from app.classroom.repeats.repeating import Repeat
from app.classroom.units.grouping import Entry
from app.engine.errors import BadSetting
from app.extensions import database
from app.store.queries import rows
from app.store.queries.classes import Class

STARTED_MEANWHILE = "Somebody is playing now, so nothing has been closed. Check who, and try again."


def respond(load: Callable[[Connection], tuple[Class, Entry]]) -> ResponseReturnValue:
    """Ask about repeating what `load` finds, or do it once that has been answered."""
    if request.method != "POST":
        with database().read() as connection:
            repeats = checked_repeats(connection, *load(connection))
        return ask(repeats, suggested(repeats))
    try:
        with database().write() as connection:
            return carry_out(connection, *load(connection))
    except BadSetting as error:
        abort(409, f"This can't be repeated as it was. {error}")


def checked_repeats(connection: Connection, class_: Class, pressed: Entry) -> list[Repeat]:
    require_active(class_)
    if pressed.is_planned:
        abort(409, "This has not been opened yet, so there is nothing to repeat.")
    return repeating.repeats_of(connection, class_, pressed)


def suggested(repeats: Sequence[Repeat]) -> list[str]:
    return [each.class_.id for each in repeats if each.is_suggested]


def cuts_off_unseen(repeats: Sequence[Repeat]) -> bool:
    """Whether somebody is playing in a class where the page that was sent showed nobody."""
    shown = request.form.getlist("playing")
    return any(each.cutoff.playing and each.class_.id not in shown for each in repeats)


def ask(repeats: Sequence[Repeat], also: Sequence[str], error: str | None = None) -> str:
    return render_template(
        "classroom/repeat.html",
        class_=repeats[0].class_,
        repeats=repeats,
        also=also,
        batch=rows.new_id(),
        error=error,
    )


def carry_out(connection: Connection, class_: Class, pressed: Entry) -> ResponseReturnValue:
    """Repeat for a class, and for the others that were ticked. This is idempotent."""
    form, also = BatchForm(), request.form.getlist("also")
    if not form.validate():
        abort(400)
    repeats = checked_repeats(connection, class_, pressed)
    batch = rows.id_from(pressed.activities[0].id, form.data["batch"])
    is_resent = bool(repeating.in_batch(connection, class_.teacher_id, batch))
    if not is_resent:
        wanted = [
            each
            for each in repeats
            if each.class_.id in {class_.id, *also} and not each.old.is_planned
        ]
        if cuts_off_unseen(wanted):
            return ask(repeats, also, STARTED_MEANWHILE), 422
        for each in repeats:
            if each in wanted:
                repeating.replace(connection, each, batch)
            else:
                repeating.join_batch(connection, each.twin or each.old, batch)
    made = repeating.in_batch(connection, class_.teacher_id, batch)
    unit, [first, *_] = next((each for each in made if each.class_id == class_.id), pressed)
    done = "already" if is_resent or repeats[0].twin else None
    if unit:
        return redirect(url_for("teacher.units.page", unit_id=unit.id, done=done), 303)
    return redirect(url_for("teacher.boards.board", activity_id=first.id, done=done), 303)
