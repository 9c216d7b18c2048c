"""Recess: math, word and logic games for a class, served from one laptop."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from flask import Flask

__all__ = ["create_app"]


def create_app(config: Mapping[str, Any] | None = None) -> "Flask":
    """Build the app. `config` overrides the environment, and its `DATA_DIR` names the data folder.

    The folder, the database and the secret key are created if they are missing.
    """
    # Imported here, so that `import app.engine` loads neither Flask nor a database.
    from flask import Flask

    from app import extensions, resources, web
    from app.classroom import blueprints as classroom
    from app.classroom.access import access_rule, keep_workbench_closed
    from app.config import DEFAULTS, from_environment
    from app.play import blueprints as play
    from app.together.arcade import room_views as arcade_rooms
    from app.together.arcade import views as arcade
    from app.together.friends import views as friends
    from app.together.self_paced import views as self_paced
    from app.web import body_limit

    app = Flask(
        __name__,
        template_folder=resources.folder("templates"),
        static_folder=resources.folder("static"),
    )
    app.config.update({**DEFAULTS, **from_environment(), **(config or {})})
    body_limit.init_app(app)
    extensions.init_app(app)
    web.init_app(app)
    play.init_app(
        app,
        access=access_rule,
        open_room=self_paced.open_room,
        before_workbench=keep_workbench_closed,
    )
    for module in (friends, self_paced, arcade_rooms, arcade):
        app.register_blueprint(module.blueprint)
    classroom.init_app(app)
    return app
