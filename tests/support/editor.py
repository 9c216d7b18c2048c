"""Doing what the editor's scripts do, with the runner on this Python in place of Pyodide."""

import json
from itertools import count
from textwrap import indent

from tests.runner.asking import Reply, ask
from tests.support.coding import Work
from tests.support.player import Page

WRITERS = count(1)


def with_tests(code, tests):
    return f"{code.strip()}\n\n\ndef my_tests():\n{indent(tests.strip(), '    ')}\n"


def report_on(job, source):
    """Gather what checking.js would. For code that doesn't start, that is only the error."""
    asked = ask("check", source, **{key: job[key] for key in job if key != "files_url"})
    reply = Reply(asked.texts, read=dict)
    if reply.error:
        return {"error": f"{reply.error['kind']}: {reply.error['message']}"}
    return {
        "carried": next(iter(reply.all("carried")), ""),
        "results": reply.all("result"),
        "transcripts": reply.all("transcript"),
        "own_tests": next(iter(reply.all("own_tests")), None),
        "playtest": next(iter(reply.all("playtest")), []),
        "stop": None,
    }


class Editor(Work):
    """One open page. Like the real one, it reads its settings once."""

    def __init__(self, player, page):
        super().__init__(player, page)
        self.settings = json.loads(page.attribute("#workspace", "data-workspace"))
        self.token = page.attribute("#workspace", "data-csrf")
        self.source, self.job = self.settings["source"], self.settings["job"]
        self.base, self.sequence = self.settings.get("saving", {}).get("version"), 0
        self.writer = f"page{next(WRITERS)}"

    def again(self, player=None):
        player = player or self.player
        return Editor(player, player.open(self.url))

    def post(self, url, **data):
        return self.player.client.post(url, data={"csrf_token": self.token, **data})

    def save(self, source, **sent):
        self.sequence += 1
        usual = {"writer": self.writer, "sequence": self.sequence, "base": self.base}
        response = self.post(self.settings["saving"]["url"], source=source, **usual | sent)
        self.base = response.json.get("version", self.base)
        return response

    def send_check(self, source, report):
        return self.post(self.settings["check"], source=source, report=json.dumps(report))

    def check(self, source, **changes):
        response = self.send_check(source, report_on(self.job, source) | changes)
        assert response.status_code == 200, response.text
        self.page = Page(response)
        return self

    @property
    def versions(self):
        page = self.player.open(self.settings["saving"]["versions"])
        return [each.get_text().strip() for each in page.html.select(".listing")]


def due_on(page):
    return json.loads(page.attribute("#rechecks", "data-due")) if page.text("#rechecks") else []


def run_recheck(page, client, url, **changes):
    """Do as recheck.js does for one play."""
    work, token = client.get(url).json, page.attribute("#rechecks", "data-csrf")

    def judge(**sent):
        return client.post(url, data={"csrf_token": token, **work["echo"], **sent}).json

    tried = []
    for source in work["sources"]:
        reports = {name: report_on(work[name], source) | changes for name in ("own", "fresh")}
        data = {name: json.dumps(each) for name, each in reports.items()}
        tried.append(reports["own"] if "error" in reports["own"] else data)
    judge(**max(tried, key=lambda each: judge(**each)["rank"], default={}), is_last="yes")
