"""Two small apps to measure Recess against. In each, a move is a POST, a redirect and a page."""

from flask import Flask, redirect, render_template, request, session
from flask.typing import ResponseReturnValue
from flask_session import Session
from flask_sqlalchemy import SQLAlchemy
from flask_wtf import FlaskForm
from jinja2 import DictLoader
from wtforms import IntegerField

PAGE = """<!doctype html><title>Quiz</title><p>Score: {{ score }}</p>
<form id="move" method="post" action="/">{{ token }}
<label id="prompt">{{ score }} + 1 =</label><input name="answer"></form>"""


def base() -> Flask:
    app = Flask(__name__)
    app.jinja_loader = DictLoader({"page.html": PAGE})
    app.add_url_rule("/healthz", "healthz", lambda: "ok")
    return app


def bare() -> Flask:
    """It keeps no state at all."""
    app = base()

    @app.route("/", methods=["GET", "POST"])
    def page() -> ResponseReturnValue:
        if request.method == "POST" and request.form["answer"]:
            return redirect("/", 303)
        return render_template("page.html", score=0)

    return app


class AnswerForm(FlaskForm):
    answer = IntegerField()


def usual(folder: str) -> Flask:
    """Flask-WTF, with the score in Flask-Session on SQLite, all on their defaults."""
    app = base()
    app.config.update(
        SECRET_KEY="benchmark", SQLALCHEMY_DATABASE_URI=f"sqlite:///{folder}/usual.db"
    )
    app.config.update(SESSION_TYPE="sqlalchemy", SESSION_SQLALCHEMY=SQLAlchemy(app))
    Session(app)

    @app.route("/", methods=["GET", "POST"])
    def page() -> ResponseReturnValue:
        form, score = AnswerForm(), session.get("score", 0)
        if form.validate_on_submit():
            session["score"] = score + (form.answer.data == score + 1)
            return redirect("/", 303)
        return render_template("page.html", score=score, token=form.hidden_tag())

    return app
