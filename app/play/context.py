"""What a request knows of the world outside its play."""

from datetime import date

from sqlalchemy import Connection

from app.engine.game import Context
from app.play.words import suggestions, word_lists


def context(connection: Connection) -> Context:
    lists = word_lists()
    return Context(lists.answers, lists.guesses(connection), date.today(), suggestions())
