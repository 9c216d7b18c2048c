"""Playing through the real pages and forms, as a browser with no scripts would."""

import re
from functools import cached_property
from itertools import pairwise

from bs4 import BeautifulSoup
from lxml import etree
from lxml.html import fragment_fromstring
from werkzeug.datastructures import FileStorage, MultiDict
from werkzeug.test import encode_multipart

from tests.support.moves import Problem, needed_query, opening

SCRIPT = {"Recess-Fragment": "1"}
"""With this header a move is answered in one request, by the page without its frame."""

ID = re.compile(r"#[\w-]+")
# A selector that starts with an id or a class, and looks only inside the elements that have it.
SCOPED = re.compile(r"\w*([#.][\w-]+)[\w.-]*(\[[^]]*\])*( [^,+~(]*)?")
HAS_CLASS = "[contains(concat(' ', normalize-space(@class), ' '), concat(' ', $name, ' '))]"
OUTERMOST = {
    "#": etree.XPath("//*[@id=$name][not(ancestor::*[@id=$name])]"),
    ".": etree.XPath(f"//*{HAS_CLASS}[not(ancestor::*{HAS_CLASS})]"),
}


def keeping_returns(markup):
    """Escape carriage returns, which lxml would drop from what a user typed."""
    return markup.replace("\r", "&#13;")


class Page:
    def __init__(self, response):
        self.response = response
        self.status = response.status_code
        self.url = response.request.full_path.removesuffix("?")
        self._parts = {}

    @cached_property
    def html(self):
        return BeautifulSoup(keeping_returns(self.response.text), "lxml")

    @cached_property
    def _tree(self):
        return etree.HTML(keeping_returns(self.response.text) or "<html>")

    def select(self, selector):
        """The elements that match. Their parents and siblings are only in `html`.

        Making soup of a page takes as long as serving it, so this makes it of only the part
        that the selector starts with.
        """
        if not (scoped := SCOPED.fullmatch(selector)):
            return self.html.select(selector)
        if (scope := scoped[1]) not in self._parts:
            found = OUTERMOST[scope[0]](self._tree, name=scope[1:])
            parts = (etree.tostring(e, method="html", encoding=str, with_tail=False) for e in found)
            self._parts[scope] = BeautifulSoup(keeping_returns("".join(parts)), "lxml")
        soup = self._parts[scope]
        if selector == scope and scope.startswith("#"):
            return [each for each in soup.descendants if each.name and each.get("id") == scope[1:]]
        return soup.select(selector)

    def texts(self, selector):
        return [" ".join(found.get_text().split()) for found in self.select(selector)]

    def text(self, selector):
        """The text of the one element that matches, or None if there is none."""
        [text] = self.texts(selector) or [None]
        return text

    def attribute(self, selector, name):
        [found] = self.select(selector)
        return found.get(name)

    def forms(self, selector):
        """The matches as lxml's elements, since making soup of a form is a tenth of a test."""
        if ID.fullmatch(selector):
            return OUTERMOST["#"](self._tree, name=selector[1:])
        return [fragment_fromstring(keeping_returns(str(each))) for each in self.select(selector)]

    def controls(self, form):
        """Every field and button of this form that has a name."""
        return [each for found in self.forms(form) for each in found.iterfind(".//*[@name]")]

    def names(self, form):
        return {each.get("name") for each in self.controls(form)}

    def fields(self, form):
        """What a browser would send for this form if nothing were touched."""
        sent = {}
        for field in self.controls(form):
            if field.tag == "button" or field.get("type") == "file":
                continue
            if field.tag == "textarea":
                value = (field.text or "").removeprefix("\n")
            elif field.tag == "select":
                options = field.findall(".//option[@selected]") or field.findall(".//option")
                value = options[0].attrib["value"]
            elif field.attrib["type"] in {"checkbox", "radio"} and "checked" not in field.attrib:
                continue
            else:
                value = field.get("value", "")
            sent.setdefault(field.get("name"), []).append(value)
        return sent


def start_url(slug):
    if slug.endswith("-code"):
        return f"/{slug.removesuffix('-code')}/code"
    return f"/{slug}/{needed_query(slug)}"


class Player:
    def __init__(self, client):
        self.client = client

    @cached_property
    def token(self):
        """The CSRF token that every form in this browser has."""
        return self.open("/join?other=1").fields("#join")["csrf_token"][0]

    def open(self, url, headers=None):
        return Page(self.client.get(url, headers=headers, follow_redirects=True))

    def follow(self, page, link):
        return self.open(page.attribute(link, "href"))

    def submit(self, page, form, headers=None, *, then_look=True, **typed):
        """Fill in a form and send it. Without `then_look`, the page it leads to is not opened."""
        unknown = set(typed) - page.names(form)
        assert not unknown, f"{form} has no field {unknown}"
        [element] = page.forms(form)
        action, data = element.get("action"), page.fields(form) | typed
        if element.get("method") == "get":
            return Page(self.client.get(action, query_string=data, follow_redirects=then_look))
        return self.post(action, data, headers, then_look=then_look)

    def post(self, url, data, headers=None, *, then_look=True):
        sent = {"data": data}
        if any(isinstance(value, tuple) for value in data.values()):
            # In memory, since the test client leaves the temporary file of a large upload open.
            fields = MultiDict(
                {
                    name: FileStorage(*it) if isinstance(it, tuple) else it
                    for name, it in data.items()
                }
            )
            boundary, body = encode_multipart(fields)
            sent = {"data": body, "content_type": f'multipart/form-data; boundary="{boundary}"'}
        return Page(self.client.post(url, headers=headers, follow_redirects=then_look, **sent))

    def press(self, page, form, name, value, **typed):
        """Send a form by the one of its buttons that has this name and value."""
        buttons = [each for each in page.controls(form) if each.tag == "button"]
        assert (name, str(value)) in [(each.get("name"), each.get("value")) for each in buttons]
        return self.submit(page, form, **typed, **{name: value})

    def confirm(self, page, form):
        """Press a button that asks first, and say yes."""
        return self.submit(self.submit(page, form), "#confirm")

    def start(self, slug, **typed):
        page = self.submit(self.open(start_url(slug)), "#start", **typed)
        assert page.status == 200, page.text("#error")
        return Tab(self, page)

    def begin(self, game, number, context, **settings):
        """Start any game, and play its opening."""
        tab = self.start(game.slug, number=number, **settings)
        return tab.answer(*opening(game, number, context, **settings))


class Tab:
    """One play, open in one tab."""

    def __init__(self, player, page):
        self.player = player
        self.page = page
        self.url = page.url

    def answer(self, *answers):
        """Give these answers. One that is followed by another goes as a script sends it."""
        for answer, following in pairwise([*answers, None]):
            if isinstance(answer, Problem):
                solved = self.choose(answer.slug).answer(*answer.answers)
                self.page = self.player.open(solved.page.attribute("#back", "href"))
            else:
                self.move(answer, None if following is None else SCRIPT)
        return self

    def move(self, answer, headers):
        self.page = self.player.submit(self.page, "#move", headers, answer=str(answer))
        return self

    def choose(self, slug):
        """One of this game's problems, in a new tab."""
        return Tab(self.player, self.player.submit(self.page, "#problems", problem=slug))

    def give_up(self):
        self.page = self.player.submit(self.page, "#give-up")
        return self

    def reload(self, headers=None):
        self.page = self.player.open(self.url, headers)
        return self

    def text(self, selector):
        return self.page.text(selector)

    prompt = property(lambda self: self.text("#prompt"))
    feedback = property(lambda self: self.text("#feedback"))
    error = property(lambda self: self.text("#error"))
    score = property(lambda self: self.text("#score"))
    outcome = property(lambda self: self.text("#outcome"))
    status = property(lambda self: self.page.attribute("#outcome", "data-status"))
    typed = property(lambda self: self.page.fields("#move")["answer"][0])
    turn = property(lambda self: int(self.page.attribute("[name=turn]", "value")))
