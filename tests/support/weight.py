"""What a page costs a browser that has never been to Recess."""

import gzip
import re

from lxml import etree

MOST_BYTES, MOST_IN_THE_ARCADE = 50_000, 150_000
GZIP = {"Accept-Encoding": "gzip"}
EDITOR = ("/static/runtime/", "/static/js/python/")  # which the limit does not include
ASSETS = etree.XPath("//script/@src | //link/@href")
CHARACTERS = re.compile(rb'"(/characters/[^"]+)"')


def sent(response):
    return len(response.data) + len(str(response.headers))


class Scale:
    """Weighs pages as they are sent, with their scripts, styles, characters and headers."""

    def __init__(self, player, language="en"):
        self.client, self.assets = player.client, {}
        self.headers = GZIP | {"Accept-Language": language}

    def weigh(self, url, status=200):
        page = self.client.get(url, headers=self.headers)
        assert page.status_code == status, url
        html = gzip.decompress(page.data) if page.content_encoding else page.data
        pictures = {each.decode() for each in CHARACTERS.findall(html)}
        return sent(page) + sum(map(self.asset, [*ASSETS(etree.HTML(html)), *pictures]))

    def asset(self, url):
        assert re.match(r"/\w", url), "it asks another host"
        if url not in self.assets:
            response = self.client.get(url, headers=GZIP)
            assert response.status_code == 200, url
            self.assets[url] = 0 if any(part in url for part in EDITOR) else sent(response)
        return self.assets[url]
