"""A queue in which everyone who is waiting takes turns, however much each has queued."""

from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar

from app.web.identity import Requester

Item = TypeVar("Item")


class FairQueue(Generic[Item]):
    """Round robin among owners, and within each owner among their browsers."""

    def __init__(self) -> None:
        # A dict is in order of insertion, so whoever has had a turn is removed and put back.
        self._owners: dict[str, dict[str, deque[Item]]] = {}
        self._size = 0

    def __len__(self) -> int:
        return self._size

    def push(self, requester: Requester, item: Item) -> None:
        browsers = self._owners.setdefault(requester.owner, {})
        browsers.setdefault(requester.browser, deque()).append(item)
        self._size += 1

    def pop(self, may_go: Callable[[Requester], bool]) -> Item | None:
        """Take the oldest item of the next requester who may go, and send them to the back."""
        for owner, browsers in self._owners.items():
            for browser, items in browsers.items():
                if may_go(requester := Requester(owner, browser)):
                    browsers[browser] = browsers.pop(browser)
                    self._owners[owner] = self._owners.pop(owner)
                    self.discard(requester, item := items[0])
                    return item
        return None

    def pop_excess(self) -> Item:
        """Take the newest item of whoever has queued the most."""
        owner = max(self._owners, key=lambda each: sum(map(len, self._owners[each].values())))
        browsers = self._owners[owner]
        browser = max(reversed(browsers), key=lambda each: len(browsers[each]))
        self.discard(Requester(owner, browser), item := browsers[browser][-1])
        return item

    def discard(self, requester: Requester, item: Item) -> None:
        """Remove an item, if it is still waiting."""
        browsers = self._owners.get(requester.owner, {})
        items = browsers.get(requester.browser)
        if items and item in items:
            items.remove(item)
            self._size -= 1
            if not items:
                del browsers[requester.browser]
            if not browsers:
                del self._owners[requester.owner]
