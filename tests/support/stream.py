"""Listening to a page's server-sent events, as its script does."""

from http.client import HTTPConnection


class Stream:
    def __init__(self, server, page, cookie=None):
        [part] = page.html.select("[data-events]")
        self.after = int(part["data-last-change"])
        url = f"{part['data-events']}&after={self.after}"
        self.connection = HTTPConnection("127.0.0.1", server.port, timeout=60)
        cookie = cookie or page.response.request.headers["Cookie"]
        self.connection.request("GET", url, headers={"Cookie": cookie})
        self.response = self.connection.getresponse()

    def close(self):
        self.response.close()
        self.connection.close()

    def next(self):
        """The name and data of the next event that is news, or None once the stream has ended."""
        name, data, _ = (self.response.readline().decode() for _ in range(3))
        name, data = name.removeprefix("event:").strip(), data.removeprefix("data:").strip()
        if name == "ping" or (name == "change" and int(data) <= self.after):
            return self.next()
        return (name, data) if name else None

    def names_until_it_ends(self):
        return [name for name, _ in iter(self.next, None)]
