"""The one rate limiter: how much a player, account, browser or address may do in a period."""

import time
from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from app.store.queries import rows
from app.store.queries.prepared import Prepared
from app.store.tables import quotas

DROP_ENDED = Prepared(quotas.delete().where(quotas.c.resets_at <= bindparam("now")))
USED_UP = select(quotas.c.key, quotas.c.resets_at).where(
    quotas.c.used == bindparam("limit"), quotas.c.resets_at > bindparam("now")
)


class Usage(NamedTuple):
    used: int
    resets_at: float


class Quota(NamedTuple):
    """An amount that can be spent in a period, which starts when the first of it is."""

    name: str
    limit: int
    seconds: int

    def key(self, who: str) -> str:
        return rows.id_from(self.name, who)

    def used(self, connection: Connection, who: str) -> int:
        usage = rows.get(connection, quotas, Usage, key=self.key(who))
        return usage.used if usage and time.time() < usage.resets_at else 0

    def spend(self, connection: Connection, who: str, amount: int = 1) -> bool:
        """Count an amount and return True, unless that would pass the limit."""
        now, used = time.time(), self.used(connection, who)
        if used + amount > self.limit:
            return False
        if used:
            rows.change(connection, quotas, self.key(who), used=used + amount)
        else:
            DROP_ENDED.write(connection, {"now": now})
            resets_at = now + self.seconds
            rows.put(connection, quotas, key=self.key(who), used=amount, resets_at=resets_at)
        return True

    def reset(self, connection: Connection, who: str) -> None:
        rows.delete(connection, quotas, key=self.key(who))

    def used_up_by(self, connection: Connection, some: Iterable[str]) -> dict[str, float]:
        """Find those of these who have nothing left, each with the time when their period ends."""
        ends = dict(connection.execute(USED_UP, {"limit": self.limit, "now": time.time()}).all())
        return {who: ends[key] for who in some if (key := self.key(who)) in ends}


def shift(connection: Connection, seconds: float) -> None:
    """Move the end of every period, as the clock has been moved."""
    connection.execute(quotas.update().values(resets_at=quotas.c.resets_at + seconds))
