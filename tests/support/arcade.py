"""Playing the arcade's games through their pages."""

from dataclasses import replace

from app.engine.modes.arcade.arcade import Arcade
from app.engine.quiz.drill import Drill
from app.engine.quiz.state import State, deal_asking
from app.store.queries import rooms
from app.together.room import find_room
from tests.support.live import Host, phase_of
from tests.support.moves import right_answer, wrong_move
from tests.support.player import SCRIPT, Tab


def start_game(player, link="/arcade/", **chosen):
    """Start a game with bots, or with `friends="1"` open a room."""
    page = player.open(link)
    return Tab(player, player.post("/arcade/", page.fields("#start") | chosen))


class Game:
    """One arcade game, whose stored state a test can read and wind on."""

    def __init__(self, peek, room_id):
        self.peek, self.id = peek, room_id

    @classmethod
    def of(cls, peek, tab):
        return cls(peek, tab.url.rpartition("/")[2])

    @property
    def room(self):
        with self.peek.database.read() as connection:
            return find_room(connection, Arcade, id=self.id)

    def change(self, **fields):
        with self.peek.database.write() as connection:
            room = find_room(connection, Arcade, id=self.id)
            room.save(connection, replace(room.state, **fields))

    def wait(self, seconds):
        """Let some of the game's time pass."""
        self.change(starts_at=self.room.state.starts_at - seconds)

    def seat(self, name=None):
        """Read the seat of the member who has this name, or else of the first."""
        with self.peek.database.read() as connection:
            everyone = rooms.members(connection, self.id)
            return rooms.seat(connection, next(m for m in everyone if name in (None, m.name)))

    def typed(self, name, right):
        drill, game = Drill(**self.seat(name).drill), self.room.game
        state = State(**deal_asking([(drill.level, drill.question)]))
        return right_answer(game, state) if right else wrong_move(game, state, self.peek.context)[0]

    def answer(self, tab, name, right=True):
        return tab.reload(SCRIPT).move(self.typed(name, right), SCRIPT)

    def choose(self, tab, choice=None):
        """Press a button of #choose, the first unless one is named."""
        choice = choice or tab.page.select("#choose [name=choice]")[0]["value"]
        tab.page = tab.player.press(tab.page, "#choose", "choice", choice)
        return tab

    def play(self, tab, name, pattern):
        """Give an answer for each + or -, and go on from each to the next question."""
        for sign in pattern:
            self.answer(tab, name, sign == "+")
            if sign == "-":
                self.wait(10)
            while tab.page.select("#choose"):
                self.choose(tab)
        return tab


class HostedGame(Game):
    def __init__(self, peek, room, pace, slug="math-contest", **options):
        usual = {"set": "sample", "in_order": "on"} if slug == "own-questions" else {}
        self.activity = room.open(slug, pace=pace, **usual | options)
        self.host = Host.of(room.teacher, self.activity.url.rpartition("/")[2])
        super().__init__(peek, self.activity.url.rpartition("/")[2])

    def start(self, *tabs):
        """Start it, skip the countdown, and bring these pages up to date."""
        assert phase_of(self.host.send("next")) == "countdown"
        self.wait(3)
        return [each.reload() for each in tabs]
