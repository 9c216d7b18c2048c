"""The tables. A change here needs a migration and a new fixture (docs/architecture.md).

Times are seconds since the Unix epoch.
"""

from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Dialect,
    Double,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    TypeDecorator,
    UniqueConstraint,
    false,
    true,
    types,
)


class WithoutNul(TypeDecorator[str]):
    """PostgreSQL refuses a NUL even in a value to look up, and anyone can put one in a URL."""

    impl, cache_ok = types.Text, True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and str(value).replace("\0", "\ufffd")


Text = types.Text().with_variant(WithoutNul(), "postgresql")

# SQLite can only alter a constraint that has a name.
metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)


def parent(name: str, target: str, *, nullable: bool = False, **options: Any) -> Column[str]:
    """Make a column that refers to a row with which this one is deleted."""
    return Column(name, Text, ForeignKey(target, ondelete="CASCADE"), nullable=nullable, **options)


players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("created_at", Double, nullable=False),
    Column("grade", Integer),  # at school, from them or their teacher. Empty for their class's
    Column("grade_given_at", Double),
    Column("character", Text),  # the parts that they have chosen. Empty until they choose
)

teachers = Table(
    "teachers",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("name_key", Text, nullable=False, unique=True),  # the name as it is compared
    Column("password_hash", Text, nullable=False),
    # A cookie must carry this, so a new one signs every device out.
    Column("stamp", Text, nullable=False),
    Column("is_owner", Boolean, nullable=False, server_default=false()),
    Column("language", Text),  # empty for their browser's
    Column("aids", Text, nullable=False, server_default=""),  # as a student's
)

# One-time links with which a colleague makes an account. `teacher_id` is who made the link.
invitations = Table(
    "invitations",
    metadata,
    Column("token_hash", Text, primary_key=True),
    parent("teacher_id", "teachers.id"),
    Column("expires_at", Double, nullable=False),
)

classes = Table(
    "classes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("teacher_id", Text, ForeignKey("teachers.id"), nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("code", Text, nullable=False, unique=True),
    Column("naming", Text, nullable=False),
    Column("locked", Boolean, nullable=False),
    Column("reached_at", Double),  # by a device other than the server
    Column("is_archived", Boolean, nullable=False, server_default=false()),
    Column("language", Text),  # that its students start in. Empty for each browser's
    Column("number_style", Text, nullable=False, server_default="point"),
    Column("grade", Integer),  # at school, if the teacher has given one
    # Whether its students see coins, badges, the class goal, characters and ghosts.
    Column("has_rewards", Boolean, nullable=False, server_default=true()),
)

students = Table(
    "students",
    metadata,
    parent("id", "players.id", primary_key=True),
    Column("class_id", Text, ForeignKey("classes.id"), nullable=False),
    Column("name", Text, nullable=False),
    Column("name_key", Text, nullable=False),
    Column("pin", Text, nullable=False),  # not hashed, since the teacher prints it
    Column("stamp", Text, nullable=False),
    Column("claimed", Boolean, nullable=False),  # a roster's name is not, until its first use
    # The visitor who has just taken this name, until they have been shown its PIN.
    Column("newcomer", Text),
    Column("seen_at", Double),
    Column("extra_time", Text, nullable=False, server_default="1"),
    Column("has_card", Boolean, nullable=False, server_default=false()),  # with the PIN on it
    Column("joined_at", Double, nullable=False, server_default="0"),  # when the name was added
    Column("language", Text),  # empty for their class's
    Column("aids", Text, nullable=False, server_default=""),  # to reading, with spaces between
    UniqueConstraint("class_id", "name_key"),
)

# A browser that asks the teacher to let it in under a name, without the PIN.
join_requests = Table(
    "join_requests",
    metadata,
    Column("id", Text, primary_key=True),
    Column("visitor", Text, nullable=False, unique=True),
    parent("student_id", "students.id", index=True),
    Column("number", Integer, nullable=False),
    Column("expires_at", Double, nullable=False),
    Column("is_granted", Boolean, nullable=False),
)

# An ordered list of activities. Its times are theirs.
units = Table(
    "units",
    metadata,
    Column("id", Text, primary_key=True),
    parent("class_id", "classes.id"),
    Column("batch", Text, nullable=False),
    Column("title", Text, nullable=False),  # empty unless the teacher typed one
    Column("worksheet", Text, nullable=False, server_default=""),  # that it was made from, if any
    UniqueConstraint("batch", "class_id"),
)

activities = Table(
    "activities",
    metadata,
    Column("id", Text, primary_key=True),
    parent("class_id", "classes.id"),
    # Common to those that one form opened, so that a form sent twice opens them once.
    Column("batch", Text, nullable=False),
    Column("title", Text, nullable=False),  # empty for its game's
    Column("game", Text, nullable=False),
    Column("settings", JSON, nullable=False),
    Column("number", BigInteger),  # empty if everyone has their own deal
    Column("number_drawn", Boolean, nullable=False),
    Column("many_attempts", Boolean, nullable=False),
    Column("minutes", Integer),
    Column("closes_workbench", Boolean, nullable=False),
    Column("shows_names", Boolean, nullable=False),
    Column("is_open", Boolean, nullable=False),
    Column("created_at", Double, nullable=False),  # for a planned one, moved to when it opens
    Column("opened_at", Double, nullable=False),
    Column("is_planned", Boolean, nullable=False, server_default=false()),  # never yet opened
    # Each of these two is emptied once it has been acted on.
    Column("opens_at", Double, index=True),
    Column("closes_at", Double, index=True),
    Column("due_at", Double),
    Column("is_for_chosen", Boolean, nullable=False, server_default=false()),
    Column("is_counted", Boolean, nullable=False, server_default=true()),  # toward the average
    Column("extra_minutes", Integer, nullable=False, server_default="0"),  # given to everyone
    # No foreign key, since SQLite could add one only by rebuilding this table under its plays.
    Column("unit_id", Text, index=True),
    Column("position", Integer, nullable=False, server_default="0"),
    Column("is_bonus", Boolean, nullable=False, server_default=false()),
    Column("counts_missing", Boolean, nullable=False, server_default=true()),  # as 0, once closed
    Column("closed_at", Double),  # when it last closed
    Column("ran_out_at", Double),  # its closing time, once that has passed
    Column("closed_spans", JSON),  # each earlier closing, with the reopening that ended it
    Column("own_terms", Text, nullable=False, server_default=""),  # in which it has left its unit
    # Its opening time, set aside while its unit is closed or its class is archived.
    Column("held_opens_at", Double),
    Column("time_zone", Text),  # in which its times were set. Empty for the server's
    Column("is_revealed", Boolean, nullable=False, server_default=false()),  # its shared phrase
    UniqueConstraint("batch", "class_id"),
    Index(None, "class_id", "is_open", "created_at"),
)

# What a teacher has decided for one student in one activity. Most students have no row.
assignments = Table(
    "assignments",
    metadata,
    parent("activity_id", "activities.id", primary_key=True),
    parent("student_id", "students.id", primary_key=True, index=True),
    Column("is_chosen", Boolean, nullable=False),
    Column("attempts_allowed", Integer, nullable=False),
    Column("mark", Integer),  # which stands in place of the one that was earned
    Column("is_excused", Boolean, nullable=False),
    Column("comment", Text, nullable=False),
    Column("marked_at", Double),
    Column("unread", Boolean, nullable=False),
    Column("set_at", Double),  # when it was set for them, if it had closed by then
)

# One row, which every running server renews. A gap in it is an outage.
heartbeat = Table(
    "heartbeat",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("beat_at", Double, nullable=False),
)

plays = Table(
    "plays",
    metadata,
    Column("id", Text, primary_key=True),
    # Empty for a play that several players share.
    parent("player_id", "players.id", nullable=True),
    parent("parent_id", "plays.id", index=True, nullable=True),
    Column("game", Text, nullable=False),
    Column("version", Integer, nullable=False),  # of the shape of its deal and its moves' data
    # A play has a number, or an occasion such as the date of a word of the day.
    Column("number", BigInteger),
    Column("number_drawn", Boolean, nullable=False),
    Column("occasion", Text),
    Column("seen_before", Boolean, nullable=False),
    Column("settings", Text, nullable=False),  # JSON, kept as text so that it can be grouped by
    Column("deal", JSON, nullable=False),
    Column("status", Text, nullable=False),
    Column("points", Integer, nullable=False),
    Column("maximum", Integer),
    Column("move_count", Integer, nullable=False),
    Column("started_at", Double, nullable=False),
    Column("updated_at", Double, nullable=False),
    parent("activity_id", "activities.id", nullable=True),
    # A time limit is a deadline while the clock runs, and the seconds left while it is stopped.
    Column("deadline", Double, index=True),
    Column("seconds_left", Double),
    # Goes up when stored moves change hands, which outdates any replay that a process has kept.
    Column("rewrites", Integer, nullable=False, server_default="0"),
    Column("room_id", Text),  # where it is raced. No foreign key, since a play outlasts its room
    # Extra time that it kept when its player's was lowered, so that raising that gives no more.
    Column("spare_seconds", Double, nullable=False, server_default="0"),
    # How much of its time limit it had used when that was lifted.
    Column("used_seconds", Double, nullable=False, server_default="0"),
    UniqueConstraint("player_id", "game", "occasion"),
    Index(None, "player_id", "started_at"),
    Index(None, "activity_id", "player_id"),
)

moves = Table(
    "moves",
    metadata,
    parent("play_id", "plays.id", primary_key=True),
    Column("position", Integer, primary_key=True, autoincrement=False),
    # A move in a shared play outlives its player, so that the play still replays.
    Column("player_id", Text, ForeignKey("players.id", ondelete="SET NULL"), index=True),
    Column("turn", Integer, nullable=False),
    # A number fact, such as "8 × 7 =", or else empty. Before format 0012, any question's English.
    Column("question", Text, nullable=False),
    Column("typed", Text, nullable=False),
    Column("data", JSON, nullable=False),
    Column("is_right", Boolean, nullable=False),
    Column("points", Integer, nullable=False),
    Column("skill", Text, nullable=False),
    Column("level", Integer),
    Column("mistake", Text),
    Column("made_at", Double, nullable=False),
    UniqueConstraint("play_id", "player_id", "turn"),
)

# What a player's moves in a skill add up to. app/play/mastery.py keeps it in step with them.
# Its days are in ISO 8601, by the server's time zone.
masteries = Table(
    "masteries",
    metadata,
    parent("player_id", "players.id", primary_key=True),
    Column("skill", Text, primary_key=True),
    Column("turns", Text, nullable=False),  # days, with spaces between them
    Column("due_on", Text),  # empty unless it is secure
    Column("weak_on", Text),  # its last day, if it is weak
    Column("recent", Text, nullable=False),  # a + or a - for each of the latest answers
    Column("streak", Integer, nullable=False),
    Column("streak_began", Text, nullable=False),
    Column("last_day", Text, nullable=False),
    Column("level", Integer, nullable=False),
    Column("mistake", Text),
    Column("answered_at", Double, nullable=False),
    sqlite_with_rowid=False,  # so that a player's rows lie together
)

# All the coins that a player has ever earned. Their balance is that, less their purchases.
purses = Table(
    "purses",
    metadata,
    parent("player_id", "players.id", primary_key=True),
    Column("earned", Integer, nullable=False),
    Column("record", JSON, nullable=False),  # what the rules of coins and badges remember
)

# What a play has paid a player. No foreign key to it, since a live round's play can be replaced.
earnings = Table(
    "earnings",
    metadata,
    parent("player_id", "players.id", primary_key=True),
    Column("play_id", Text, primary_key=True),
    Column("position", Integer, nullable=False),  # of the last move that has been paid for
    Column("coins", Integer, nullable=False),
    Column("latest", Integer, nullable=False),  # those of them that the last move brought
    sqlite_with_rowid=False,
)

# The parts of a character that a player has bought.
purchases = Table(
    "purchases",
    metadata,
    parent("player_id", "players.id", primary_key=True),
    Column("part", Text, primary_key=True),
    Column("price", Integer, nullable=False),
)

badges = Table(
    "badges",
    metadata,
    parent("player_id", "players.id", primary_key=True),
    Column("badge", Text, primary_key=True),
    Column("play_id", Text, nullable=False),  # that earned it, and may have been deleted
    Column("is_seen", Boolean, nullable=False),
)

# How far a class has got with its goal, in the last week in which anyone added to it.
class_goals = Table(
    "class_goals",
    metadata,
    parent("class_id", "classes.id", primary_key=True),
    Column("week", Text, nullable=False),  # its Monday
    Column("coins", Integer, nullable=False),
    Column("next_step", Integer, nullable=False),  # the coins at which open pages are next told
    Column("reached_by", Integer, nullable=False),  # the class's size when it was reached, or 0
)

# The latest source that was handed in with a programming task's play.
hand_ins = Table(
    "hand_ins",
    metadata,
    parent("play_id", "plays.id", primary_key=True),
    Column("handed_at", Double),
    Column("notes", JSON, nullable=False),
    Column("source", Text, nullable=False),  # late, so that reports need not read past it
)

# The source that a hand-in held before it was replaced.
earlier_sources = Table(
    "earlier_sources",
    metadata,
    parent("play_id", "plays.id", primary_key=True),
    Column("position", Integer, primary_key=True, autoincrement=False),
    Column("handed_at", Double, nullable=False),
    Column("notes", JSON, nullable=False),
    Column("source", Text, nullable=False),
)

# The code in the page's editor: a play's, or a player's on the scratch page. Its id is theirs.
drafts = Table(
    "drafts",
    metadata,
    Column("id", Text, primary_key=True),
    parent("play_id", "plays.id", index=True, nullable=True),
    parent("player_id", "players.id", index=True, nullable=True),
    # The open page that saved it last, and how many saves that page had made.
    Column("writer", Text, nullable=False),
    Column("sequence", Integer, nullable=False),
    Column("saved_at", Double),
    Column("hints_used", Integer, nullable=False),
    Column("checked", JSON, nullable=False),  # what the last Check said, even if it was no try
    Column("source", Text, nullable=False),
    Column("writers", JSON),  # the last save that was taken from each page
)

# What a teacher's browser found when it ran the code behind a play's points.
rechecks = Table(
    "rechecks",
    metadata,
    parent("play_id", "plays.id", primary_key=True),
    Column("points", Integer, nullable=False),  # the play's, at that time
    Column("code_at", Double, nullable=False),  # when its code had last changed
    Column("agreement", Text, nullable=False),
    Column("found", JSON, nullable=False),
)

# Code that a draft held, when a page that had not seen it saved over it.
replaced_drafts = Table(
    "replaced_drafts",
    metadata,
    Column("id", Integer, primary_key=True),
    parent("draft_id", "drafts.id", index=True),
    Column("saved_at", Double, nullable=False),
    Column("source", Text, nullable=False),
)

# Who has come to a play that a class shares, whether or not they have moved in it.
seats = Table(
    "seats",
    metadata,
    parent("play_id", "plays.id", primary_key=True),
    parent("player_id", "players.id", primary_key=True, index=True),
    Column("taken_at", Double, nullable=False),
)

imported_words = Table(
    "imported_words",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("word", Text, nullable=False, unique=True),
)

# One browser's sign-in to one account. The cookie holds its id.
sign_ins = Table(
    "sign_ins",
    metadata,
    Column("id", Text, primary_key=True),
    parent("student_id", "students.id", index=True, nullable=True),
    parent("teacher_id", "teachers.id", index=True, nullable=True),
    Column("started_at", Double, nullable=False),
)

# How much of a limit someone has used, until its period ends.
quotas = Table(
    "quotas",
    metadata,
    Column("key", Text, primary_key=True),  # a hash, which names nobody
    Column("used", Integer, nullable=False),
    Column("resets_at", Double, nullable=False, index=True),
)

# The latest writes, by which every server process learns which open pages are out of date.
changes = Table(
    "changes",
    metadata,
    Column(
        "id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True, autoincrement=False
    ),
    Column("topics", Text, nullable=False),  # hashes, with spaces between them
)

# A teacher's own questions. `content` is the whole set, and the other columns are copied from it.
question_sets = Table(
    "question_sets",
    metadata,
    Column("id", Text, primary_key=True),
    Column("teacher_id", Text, ForeignKey("teachers.id"), nullable=False, index=True),
    Column("title", Text, nullable=False),
    Column("question_count", Integer, nullable=False),
    Column("updated_at", Double, nullable=False),
    Column("picture_ids", JSON, nullable=False),
    Column("content", JSON, nullable=False),
)

# An activity's own copy of a set. It follows the set's edits only until somebody has started.
set_copies = Table(
    "set_copies",
    metadata,
    parent("activity_id", "activities.id", primary_key=True),
    Column("set_id", Text, primary_key=True, index=True),  # which may have been deleted
    Column("picture_ids", JSON, nullable=False),
    Column("content", JSON, nullable=False),
)

pictures = Table(
    "pictures",
    metadata,
    Column("id", Text, primary_key=True),  # a hash of its teacher and its data
    Column("teacher_id", Text, ForeignKey("teachers.id"), nullable=False, index=True),
    Column("added_at", Double, nullable=False),
    Column("data", LargeBinary, nullable=False),
)

# A wrong answer that the teacher has accepted. `answer_id` is the `mistake` of its moves.
rulings = Table(
    "rulings",
    metadata,
    parent("activity_id", "activities.id", primary_key=True),
    Column("answer_id", Text, primary_key=True),
)

# A place where people play together. A teacher's has its activity's id, and friends' has a code.
rooms = Table(
    "rooms",
    metadata,
    Column("id", Text, primary_key=True),
    parent("activity_id", "activities.id", index=True, nullable=True),
    Column("code", Text, unique=True),
    Column("mode", Text, nullable=False),
    Column("game", Text, nullable=False),
    Column("settings", JSON, nullable=False),
    Column("phase", Text, nullable=False),
    Column("state", JSON, nullable=False),  # the other fields of its mode
    Column("active_at", Double, nullable=False, index=True),
    Column("deal", JSON),  # a live round's. It is late, so that an answer need not read past it
)

room_members = Table(
    "room_members",
    metadata,
    parent("room_id", "rooms.id", primary_key=True),
    parent("player_id", "players.id", primary_key=True, index=True),
    Column("nickname", Text),  # which a student's own name stands in for
    Column("joined_at", Double, nullable=False),
    Column("seen_at", Double, nullable=False),
    Column("team", Integer),
    Column("is_out", Boolean, nullable=False, server_default=false()),  # taken out, or has left
    # A live question does not end early without them.
    Column("is_awaited", Boolean, nullable=False, server_default=false()),
    # As of a round's last reveal. In a room of races they are wins, and in the arcade a score.
    Column("points", Integer, nullable=False, server_default="0"),
    Column("play_id", Text, ForeignKey("plays.id", ondelete="SET NULL"), index=True),  # the latest
    # In an arcade game: their mode's Player, their last question with its move, and their Drill.
    Column("side", JSON),
    Column("last_answer", JSON),
    Column("drill", JSON),
    Index(None, "room_id", "is_awaited"),
)

# A live round's answers. When it ends, each member's are also stored as an ordinary play.
room_answers = Table(
    "room_answers",
    metadata,
    Column("room_id", Text, primary_key=True),
    Column("player_id", Text, primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("typed", Text, nullable=False),  # empty for a member who was silent
    Column("move", JSON, nullable=False),
    Column("seconds", Double, nullable=False),  # as they count for speed
    Column("made_at", Double, nullable=False),
    # These three are set when its question ends.
    Column("team", Integer),
    Column("worth", Integer, nullable=False),  # if it is right, or is accepted later
    Column("points", Integer, nullable=False),
    ForeignKeyConstraint(["room_id", "player_id"], [*room_members.primary_key], ondelete="CASCADE"),
    Index(None, "room_id", "position"),
)
