"""The app's configuration, before `create_app`'s own argument overrides it."""

import os
from datetime import timedelta

MAX_REQUEST = 1024 * 1024
MAX_UPLOAD = 25 * MAX_REQUEST  # for a teacher's picture, or file of questions
FROM_ENVIRONMENT = ("DATA_DIR", "DATABASE_URL", "PUBLIC_URL", "SECRET_KEY")

DEFAULTS = {
    "CHECKED": False,  # whether the process that started this one has read the database through
    "DATA_DIR": None,
    "DATABASE_URL": None,
    "NETWORK_URL": None,  # where other devices find this server, if it knows
    "PUBLIC_URL": None,  # where everyone finds it, if it is behind a proxy
    "STEADY_URL": None,  # its .local name, if it announces one
    "RUN_ID": None,  # the same in every worker, and new at each start
    "MAX_CONTENT_LENGTH": MAX_REQUEST,
    "MAX_FORM_MEMORY_SIZE": MAX_REQUEST,
    # A school year, for the cookie and so for any form that was loaded with it.
    "PERMANENT_SESSION_LIFETIME": timedelta(days=366),
    "WTF_CSRF_TIME_LIMIT": None,
    # Otherwise a slow response could put back a cookie that a later one had changed.
    "SESSION_REFRESH_EACH_REQUEST": False,
    "SESSION_COOKIE_SAMESITE": "Lax",
}


def from_environment() -> dict[str, str]:
    return {name: value for name in FROM_ENVIRONMENT if (value := os.getenv(f"RECESS_{name}"))}
