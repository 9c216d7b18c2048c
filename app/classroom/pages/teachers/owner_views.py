"""The owner's page, with the backup to download and the invitations."""

from contextlib import suppress
from datetime import date

from flask import Blueprint, abort, current_app, render_template
from flask.typing import ResponseReturnValue

from app.classroom.shared.guard import teacher
from app.classroom.shared.responses import go_to
from app.engine.messages import Text, _
from app.extensions import database
from app.store.backups import snapshots
from app.store.backups.backup import as_bytes
from app.store.database.sqlite import SQLite
from app.store.disk.recovery import restore_command
from app.store.errors import StoreError
from app.store.queries import invitations, teachers
from app.web.responses import download
from app.web.urls import shareable_url

blueprint = Blueprint("owner", __name__, url_prefix="/owner")


@blueprint.before_request
def require_owner() -> None:
    if not teacher().is_owner:
        abort(404)


@blueprint.get("")
def page(**errors: Text) -> str:
    with database().read() as connection:
        names, unused = teachers.names(connection), invitations.count_open(connection)
    command, snapshot_day = None, None
    if isinstance(source := database(), SQLite):
        command = restore_command(source.files, "FILE")
        with suppress(OSError, IndexError):
            snapshot_day = source.files.snapshots()[-1].day
    return render_template(
        "classroom/owner.html",
        names=names,
        unused=unused,
        restore_command=command,
        snapshot_day=snapshot_day,
        kept_days=snapshots.KEPT_DAYS,
        **errors,
    )


@blueprint.post("/backup")
def backup() -> ResponseReturnValue:
    if not isinstance(source := database(), SQLite):
        return go_to(".page")  # which says how PostgreSQL is backed up
    source.check_files()
    try:
        data = as_bytes(source.files)
    except StoreError as error:
        current_app.logger.error("%s", error)
        reason = str(error).partition("\n")[0]
        return page(backup_error=_("No backup was made: {reason}", reason=reason)), 503
    return download(data, "application/zip", f"recess-backup-{date.today()}", "zip")


@blueprint.post("/invitations")
def invite() -> ResponseReturnValue:
    """Make a link and show it, with no redirect, since its token is not stored."""
    owner, limit = teacher(), invitations.MAX_OPEN
    with database().write() as connection:
        if teachers.get(connection, owner.id) != owner:  # replaced or reset a moment ago
            abort(404)
        token = invitations.count_open(connection) < limit and invitations.add(connection, owner.id)
    if not token:
        refusal = _("Up to {most} links can be unused at once, so cancel them first.", most=limit)
        return page(invitation_error=refusal), 422
    link, days = shareable_url("account.invited", token=token), invitations.LIFETIME.days
    return render_template("classroom/invitation-link.html", link=link, days=days)


@blueprint.post("/invitations/cancel")
def cancel() -> ResponseReturnValue:
    owner = teacher()
    with database().write() as connection:
        invitations.delete_made_by(connection, owner.id)
    return go_to(".page", done="canceled")
