"""Setting, editing, repeating and deleting activities and units."""

from flask import Blueprint

blueprint = Blueprint("activities", __name__)
