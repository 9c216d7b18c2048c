"""What a set of 500 questions costs to preview, save, open and play.

python benchmarks/sets.py [--runs N]
"""

import io
import itertools
import re
import sys
import tempfile
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from flask.testing import FlaskClient

from app import create_app
from app.classroom.logic.people import accounts
from app.files import spreadsheets
from app.web.mathml import formula
from benchmarks.lesson import signed_in
from benchmarks.timing import Jobs, report, request, runs_asked_for

COUNT = 500
HEADINGS = ["Question", "Correct Answer", *(f"Incorrect Answer {n}" for n in "123")]


def rows(question: str) -> spreadsheets.Cells:
    answers = ["The right one, {0}", "A wrong one, {0}", "Another, {0}", "A third, {0}"]
    return [HEADINGS, *([each.format(n) for each in [question, *answers]] for n in range(COUNT))]


def preview(client: FlaskClient, data: bytes) -> dict[str, str]:
    """Upload a file, and return the hidden fields of its preview."""
    formula.cache_clear()
    text = client.post("/teacher/sets/", data={"file": (io.BytesIO(data), "set")}).text
    if text.count('class="question-text"') != COUNT:
        sys.exit("The preview lacks some questions.")
    return dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', text))


def main() -> None:
    runs = runs_asked_for(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        app = create_app({"DATA_DIR": folder, "DATABASE_URL": None, "WTF_CSRF_ENABLED": False})
        database = app.extensions["database"]
        teacher = accounts.add(database, "Teacher", "never typed")
        with app.app_context(), database.write() as connection:
            client = signed_in(app, connection, teacher)
        plain = rows("Which of these four is the answer to question {0}?")
        formulas = spreadsheets.as_csv(rows(r"What is \(\frac{{x^2 + {0}}}{{3}}\)?"))
        fields, titles = preview(client, spreadsheets.as_csv(plain)), map(str, itertools.count())

        def save() -> str:
            data = fields | {"title": next(titles)}
            return client.post("/teacher/sets/confirm", data=data).location.split("?")[0]

        url = save()
        play, turns = client.post(f"{url}/try").location, itertools.count(1)

        def answer() -> None:
            data = {"turn": str(turn := next(turns)), "answer": f"Another, {turn - 1}"}
            request(client, play, data, 200)

        jobs: Jobs = {
            "home page": partial(request, app.test_client(), "/", None, 200),
            "preview, CSV": partial(preview, client, spreadsheets.as_csv(plain)),
            "preview, xlsx": partial(preview, client, spreadsheets.as_xlsx(plain)),
            "preview, a formula in each": partial(preview, client, formulas),
            "save": save,
            "open": partial(request, client, url, None, 200),
            "answer, and the next page": answer,
        }
        report(jobs, runs)
        database.close()


if __name__ == "__main__":
    main()
