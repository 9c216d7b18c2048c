import pytest

from tests.support.arcade import HostedGame


@pytest.fixture
def playing(peek, room, join):
    def start(*names, pace="treasure", **options):
        game = HostedGame(peek, room, pace, **options)
        return game, *game.start(*[join(name).start_activity(game.activity) for name in names])

    return start
