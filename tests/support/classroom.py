"""Running a class through its real pages, as a teacher and as students.

Those who are only there for a test to begin with are made through the store: see `signed_in`.
"""

import csv
import io
import re
import secrets
import time
from collections import defaultdict
from urllib.parse import urlsplit

from flask import session
from flask_wtf.csrf import generate_csrf

from app.classroom.logic.people import accounts, members
from app.engine.catalog import CATALOG
from app.play import flow
from app.store.queries import classes, plays, students
from app.web import identity
from tests.support.moves import NEEDED, needed_query, right_answer, wrong_move
from tests.support.player import SCRIPT, Player, Tab

PASSWORD = "correct horse"
ACTIVITY_FIELDS = defaultdict(set)
"""The names that have been seen in each game's form for a new activity."""


def signed_in(role, app, account_of):
    """A new browser, signed in with no page opened. `account_of` takes a connection."""
    person = role(app.test_client())
    with person.client.session_transaction() as cookie, app.test_request_context():
        with app.extensions["database"].write() as connection:
            account = account_of(connection)
            identity.sign_in(connection, account)
        person.token = generate_csrf()
        cookie.update(session)
    return person, account


class Teacher(Player):
    def __init__(self, client, database=None):
        super().__init__(client)
        self.database = database

    @classmethod
    def add(cls, client, database, name="Teacher A"):
        """Make an account, and sign in on its page, which works for a real server too."""
        teacher = cls(client, database)
        teacher.id = accounts.add(database, name, PASSWORD).id
        assert teacher.sign_in(name, PASSWORD).text("#teacher") == name
        return teacher

    @classmethod
    def stored(cls, app, name="Teacher A"):
        """Make a teacher who is signed in, through the store."""
        hashed = accounts.hashed(PASSWORD)
        teacher, account = signed_in(
            cls, app, lambda writing: accounts.create(writing, name, hashed)
        )
        teacher.id, teacher.database = account.id, app.extensions["database"]
        return teacher

    def sign_in(self, name, password):
        return self.submit(self.open("/teacher/login"), "#login", name=name, password=password)

    def invite(self):
        """As the owner, make an invitation. Returns its link's path."""
        page = self.submit(self.open("/teacher/owner"), "#invite")
        return urlsplit(page.attribute("#invitation-link", "value")).path

    def new_class(self, name="Period 3"):
        page = self.submit(self.open("/teacher/"), "#new-class", name=name)
        return Room(self, page.url, page.text("#join-code"))

    def stored_class(self, name="Period 3"):
        """Make a class through the store."""
        with self.database.write() as connection:
            made = members.new_class(connection, self.id, name)
        return Room(self, f"/teacher/classes/{made.id}", made.code)


class Room:
    def __init__(self, teacher, url, code):
        self.teacher, self.url, self.id, self.code = teacher, url, url.split("/")[-1], code

    page = property(lambda self: self.teacher.open(self.url))
    names = property(lambda self: self.page.texts(".student-name"))

    def change(self, **settings):
        page = self.teacher.open(f"{self.url}/settings")
        return self.teacher.submit(page, "#class-settings", **settings)

    def preview(self, data=None, **pasted):
        file = {} if data is None else {"roster": (io.BytesIO(data), "roster")}
        return self.teacher.submit(self.page, "#roster", **file, **pasted)

    def add(self, *names, **options):
        return self.teacher.submit(
            self.preview(pasted="Al"), "#roster-confirm", names="\n".join(names), **options
        )

    def enroll(self, *names):
        """Put names on the class's list, through the store."""
        with self.teacher.database.write() as connection:
            members.enroll(connection, classes.get(connection, self.id), names)

    def id_of(self, name):
        with self.teacher.database.read() as connection:
            [found] = (each for each in students.in_class(connection, self.id) if each.name == name)
        return found.id

    def report_on(self, name):
        return self.teacher.open(f"/teacher/students/{self.id_of(name)}")

    def edit(self, name):
        return self.teacher.open(f"/teacher/students/{self.id_of(name)}/edit")

    def confirm(self, page):
        return self.teacher.submit(page, "#confirm")

    def remove(self, name):
        return self.confirm(self.teacher.follow(self.edit(name), "#delete"))

    def ask_to_merge(self, name, into):
        return self.teacher.submit(self.edit(name), "#merge", into=self.id_of(into))

    def merge(self, name, into):
        return self.confirm(self.ask_to_merge(name, into))

    def release(self, name, work_to=None):
        page = self.teacher.submit(self.edit(name), "#release")
        return self.teacher.submit(page, "#confirm", work_to=self.id_of(work_to) if work_to else "")

    def activity_form(self, slug):
        """The form for a new activity, to which a game's card leads."""
        return self.teacher.open(f"{self.url}/activities/{slug}{needed_query(slug)}")

    def ask_to_open(self, slug, **options):
        return self.teacher.submit(self.activity_form(slug), "#new-activity", **options)

    def open(self, slug, **options):
        """Send only these fields of the form, so that the others have their defaults."""
        if not (known := ACTIVITY_FIELDS[slug]).issuperset(options):
            known |= self.activity_form(slug).names("#new-activity")
            assert known.issuperset(options), f"the form has no field {set(options) - known}"
        if slug == "own-questions" and "set" not in options:  # only the page has a default
            options["set"] = self.activity_form(slug).fields("#new-activity")["set"]
        hidden = {"csrf_token": self.teacher.token, "batch": secrets.token_hex(8)}
        hidden |= NEEDED.get(slug, {})
        sent = self.teacher.post(f"{self.url}/activities/{slug}", hidden | options, then_look=False)
        assert sent.status == 303, sent.text("#error")
        return Activity(self.teacher, sent.response.location)

    def plan(self, slug, **options):
        """Set an activity that does not open now."""
        before = self.page.select("#planned .edit")
        form = self.activity_form(slug)
        page = self.teacher.press(form, "#new-activity", "when", "later", **options)
        [link] = [each for each in page.select("#planned .edit") if each not in before]
        return Activity(self.teacher, link["href"].removesuffix("/edit"))

    def set_unit(self, name, kind="games", **options):
        form = self.teacher.submit(self.page, "#new-unit", **{"unit": name, "as": kind})
        page = self.teacher.submit(form, "#new-unit", **options)
        assert page.status == 200, page.text("#error")
        return Unit(self.teacher, page.url)

    def give_extra_time(self, name, extra_time):
        return self.teacher.submit(self.edit(name), "#supports", extra_time=extra_time)

    gradebook = property(lambda self: self.teacher.open(f"{self.url}/gradebook"))

    def mark_page(self, activity, name):
        return self.teacher.open(f"{activity.url}/marks/{self.id_of(name)}")

    def change_mark(self, activity, name, **decided):
        return self.teacher.submit(self.mark_page(activity, name), "#change-mark", **decided)

    def decided(self, activity, name):
        """The teacher's own mark, excusal and comment in one cell."""
        form = self.mark_page(activity, name).fields("#change-mark")
        return form["mark"][0], "is_excused" in form, form["comment"][0]

    def marks(self):
        data = self.teacher.client.get(f"{self.url}/gradebook.csv").data
        return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


class Activity:
    def __init__(self, teacher, url):
        self.teacher, self.url = teacher, url.split("?")[0]
        self.id = self.url.split("/")[-1]

    board = property(lambda self: self.teacher.open(self.url))
    report = property(lambda self: self.teacher.open(f"{self.url}/report"))
    projector = property(lambda self: self.teacher.open(f"{self.url}/projector"))

    def edit(self, **changes):
        return self.teacher.submit(
            self.teacher.open(f"{self.url}/edit"), "#edit-activity", **changes
        )

    def help(self, form, student_id="", **typed):
        """Press one of the buttons that give more time or another try."""
        return self.teacher.press(
            self.teacher.open(f"{self.url}/help"), form, "student", student_id, **typed
        )

    def press(self, button):
        """Press a button on the report, and say yes if it asks first."""
        page = self.teacher.submit(self.report, f"#{button}-{self.id}")
        return self.teacher.submit(page, "#confirm") if page.select("#confirm") else page

    def marks(self):
        report = self.report
        return dict(zip(report.texts(".subject"), report.texts(".mark"), strict=True))


class Unit:
    def __init__(self, teacher, url):
        self.teacher, self.url, self.id = teacher, url, url.split("/")[-1]
        links = self.page.select("thead a")
        self.items = [
            Activity(teacher, re.match(".*/[0-9a-f]{16}", each["href"])[0]) for each in links
        ]

    page = property(lambda self: self.teacher.open(self.url))

    def press(self, button):
        return self.teacher.submit(self.page, f"#{button}-{self.id}")


def grid(page):
    """A table of marks, as each student's row of cells."""
    rows = (row.select("th, td") for row in page.select("#marks tbody tr"))
    return {name.text: [" ".join(each.text.split()) for each in cells] for name, *cells in rows}


class Student(Player):
    @classmethod
    def stored(cls, app, room, name):
        """Make a student who has joined and has seen their PIN, through the store."""

        def arrive(connection):
            joined = classes.get(connection, room.id)
            account = members.join(connection, joined, name, identity.ensure_visitor())
            students.arrive(connection, account, time.time(), pin_is_shown=True)
            return account

        student, account = signed_in(cls, app, arrive)
        student.pin = account.pin
        return student

    def join(self, code, name, pin=None):
        page = self.submit(self.open("/join?other=1"), "#join", code=code)
        if page.select("#join [name=name]"):
            page = self.submit(page, "#join", name=name)
        if pin is not None:
            page = self.submit(page, "#join", pin=pin)
        if page.url == "/class":
            self.pin = page.text("#pin") or pin
        return page

    name = property(lambda self: self.open("/").text("#student"))

    def start_activity(self, activity):
        """Send the form that the student's page has for an activity."""
        return Tab(self, self.post(f"/class/activities/{activity.id}", {"csrf_token": self.token}))


class Peek:
    """Knows the answers, by reading the database behind a page."""

    def __init__(self, database, context):
        self.database, self.context = database, context

    def at(self, tab):
        with self.database.read() as connection:
            row = plays.get_play(connection, re.search("[0-9a-f]{20}", tab.url)[0])
            return flow.replay(connection, CATALOG[row.game], row)

    def typed(self, tab, right):
        play = self.at(tab)
        if right:
            return right_answer(play.game, play.state)
        return wrong_move(play.game, play.state, self.context)[0]

    def answer(self, tab, pattern):
        """One answer for each + or -."""
        for place, sign in enumerate(pattern, 1):
            tab.move(self.typed(tab, sign == "+"), SCRIPT if place < len(pattern) else None)
        return tab

    def earn(self, tab, *slugs):
        for slug in slugs:
            child = tab.choose(slug)
            while not child.outcome:
                self.answer(child, "+")
            tab.reload()
        return tab
