"""The owner's page, with the backup to download and the invitations."""

import time
from contextlib import suppress
from datetime import date
from io import BytesIO

from flask import Blueprint, abort, current_app, redirect, render_template, send_file, url_for
from flask.typing import ResponseReturnValue

from app.classroom.guard import teacher
from app.classroom.owner import inviting
from app.engine.errors import BadInput
from app.extensions import database
from app.store.backups.backup import backup_bytes
from app.store.database import snapshot_files
from app.store.database.sqlite import SQLite
from app.store.errors import StoreError
from app.store.queries import invitations, teachers
from app.web.urls import shareable_url

blueprint = Blueprint("owner", __name__, url_prefix="/owner")


@blueprint.before_request
def require_owner() -> None:
    if not teacher().is_owner:
        abort(404)


@blueprint.get("")
def page() -> ResponseReturnValue:
    return render_page()


@blueprint.post("/backup")
def backup() -> ResponseReturnValue:
    if not isinstance(source := database(), SQLite):
        return redirect(url_for(".page"), 303)  # which says how PostgreSQL is backed up
    source.check_files()
    try:
        file = BytesIO(backup_bytes(current_app.config["DATA_DIR"], source.path))
    except StoreError as error:
        current_app.logger.error("%s", error)
        return render_page(backup_error=str(error).partition("\n")[0]), 503
    name = f"recess-backup-{date.today()}.zip"
    response = send_file(file, "application/zip", as_attachment=True, download_name=name)
    response.headers["Cache-Control"] = "no-store"
    return response


@blueprint.post("/invitations")
def invite() -> ResponseReturnValue:
    """Make a link and show it, with no redirect, since its token is not stored."""
    owner = teacher()
    try:
        with database().write() as connection:
            if teachers.get(connection, owner.id) != owner:  # replaced or reset a moment ago
                abort(404)
            token = inviting.invite(connection, owner)
    except BadInput as refusal:
        return render_page(invitation_error=str(refusal)), 422
    link = shareable_url("invited.page", token=token)
    return render_template("classroom/invitation-link.html", link=link, days=inviting.LIFETIME.days)


@blueprint.post("/invitations/cancel")
def cancel() -> ResponseReturnValue:
    owner = teacher()
    with database().write() as connection:
        invitations.delete_made_by(connection, owner.id)
    return redirect(url_for(".page", done="canceled"), 303)


def render_page(**errors: str) -> str:
    with database().read() as connection:
        names, unused = teachers.names(connection), invitations.count_open(connection, time.time())
    source = database()
    return render_template(
        "classroom/owner.html",
        names=names,
        unused=unused,
        days=inviting.LIFETIME.days,
        restore_command=isinstance(source, SQLite) and source.recovery.restore_command("FILE"),
        snapshot_day=newest_snapshot_day(),
        kept_days=snapshot_files.KEPT_DAYS,
        **errors,
    )


def newest_snapshot_day() -> date | None:
    if isinstance(source := database(), SQLite):
        with suppress(OSError, IndexError):
            return snapshot_files.oldest_first(source.path)[-1].day
    return None
