"""Limits on how much one player, browser or address may do in a period."""

import time
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from app.store.queries import rows
from app.store.queries.prepared import Prepared
from app.store.tables import quotas

USAGE = rows.prepare_lookup(select(quotas.c.used, quotas.c.resets_at), quotas.c.key)
ADD = Prepared(quotas.insert())
THEIRS = quotas.c.key == bindparam("spender")
ADD_USE = Prepared(quotas.update().where(THEIRS).values(used=bindparam("total")))
DROP_ENDED = Prepared(quotas.delete().where(THEIRS | (quotas.c.resets_at <= bindparam("now"))))


class Quota(NamedTuple):
    """An amount that can be spent in a period, which starts when the first of it is."""

    name: str
    limit: int
    seconds: int

    def used(self, connection: Connection, who: str) -> int:
        now = time.time()
        found = USAGE(connection, key=rows.id_from(self.name, who))
        return next((used for used, end in found if now < end), 0)

    def spend(self, connection: Connection, who: str, amount: int = 1) -> bool:
        """Count an amount and return True, unless that would pass the limit."""
        key, now, used = rows.id_from(self.name, who), time.time(), self.used(connection, who)
        if used + amount > self.limit:
            return False
        if used:
            ADD_USE(connection, spender=key, total=used + amount)
        else:
            DROP_ENDED(connection, spender=key, now=now)
            ADD(connection, key=key, used=amount, resets_at=now + self.seconds)
        return True


def shift(connection: Connection, seconds: float) -> None:
    """Move the end of every period, as the clock has been moved."""
    connection.execute(quotas.update().values(resets_at=quotas.c.resets_at + seconds))
