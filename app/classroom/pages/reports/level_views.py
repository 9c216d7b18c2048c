"""The page of each student's levels, from which a teacher opens Find my level."""

from flask import Blueprint, render_template

from app.classroom.shared.guard import own_class
from app.engine.curriculum.domains import STRANDS
from app.extensions import database
from app.play import levels
from app.store.queries import students

blueprint = Blueprint("levels", __name__, url_prefix="/classes/<class_id>")


@blueprint.get("/levels")
def page(class_id: str) -> str:
    with database().read() as connection:
        class_, members = own_class(connection, class_id), students.in_class(connection, class_id)
        starts = levels.starts(connection, [each.id for each in members])
    return render_template(
        "classroom/levels.html", class_=class_, students=members, starts=starts, strands=STRANDS
    )
