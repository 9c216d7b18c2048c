"""`recess`, on a disk that takes 10 ms longer to flush. Its arguments are those of `recess`."""

import time

from app import cli
from app.store.database.group_commit import SharedTransaction

FLUSH = 0.01


def main() -> None:
    end = SharedTransaction.end

    def end_slowly(transaction: SharedTransaction) -> None:
        time.sleep(FLUSH)  # with the write lock held, as during a real flush
        end(transaction)

    SharedTransaction.end = end_slowly  # type: ignore[assignment, method-assign]
    cli.main()  # the workers are forked, and so inherit it


if __name__ == "__main__":
    main()
