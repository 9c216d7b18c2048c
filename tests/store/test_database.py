import os
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from app import resources
from app.store.database import upgrade
from app.store.database.folder import open_database, secret_key
from app.store.errors import StoreError
from app.store.tables import imported_words, metadata
from tests.support.command import recess

NEXT_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "next", "{head}"

def upgrade():
    with op.batch_alter_table("plays", recreate="always") as batch:
        batch.add_column(sa.Column("extra", sa.Text))
    {more}
"""


def scalar(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(sql).fetchone()[0]


def files(folder):
    while_open = ("-wal", "-shm", "-count")
    return sorted(path.name for path in folder.iterdir() if not path.name.endswith(while_open))


@pytest.fixture
def next_release(player, database, tmp_path, monkeypatch):
    """Open a database with one move in it, as a release with one more migration would."""
    player.start("hot-cold", number=1).answer(50)
    head = scalar(database.path, "SELECT version_num FROM alembic_version")
    database.close()
    scripts = shutil.copytree(resources.PACKAGE / "store" / "migrations", tmp_path / "migrations")

    def run(more=""):
        (scripts / "versions" / "next.py").write_text(NEXT_MIGRATION.format(head=head, more=more))
        with monkeypatch.context() as patch:
            patch.setattr(upgrade, "SCRIPTS", str(scripts))
            open_database(database.path.parent).close()

    return run


def test_the_migrations_build_the_declared_tables(database):
    with database.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_every_connection_is_durable_and_checks_its_keys(database, real_pragmas, monkeypatch):
    monkeypatch.setattr("app.store.database.sqlite.PRAGMAS", real_pragmas)
    with database.read() as connection:
        names = ["journal_mode", "synchronous", "fullfsync", "foreign_keys", "secure_delete"]
        values = [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in names]
    assert values == ["wal", 2, 1, 1, 1]


def test_writers_in_several_processes_lose_no_update(data_folder):
    def increment(database):
        with database.write() as connection:
            count = connection.exec_driver_sql("PRAGMA application_id").scalar()
            connection.exec_driver_sql(f"PRAGMA application_id = {count + 1}")

    with ExitStack() as stack, ThreadPoolExecutor(8) as pool:
        # Each has its own lock and connections, as each process does.
        databases = [stack.enter_context(closing(open_database(data_folder))) for _ in range(4)]
        list(pool.map(increment, databases * 50))
    assert scalar(databases[0].path, "PRAGMA application_id") == 200


def test_a_connection_that_an_upgrade_used_is_not_used_again(database):
    upgrade.upgrade(database)
    with database.read() as connection:
        assert connection.exec_driver_sql("PRAGMA foreign_keys").scalar() == 1


def test_rebuilding_a_table_keeps_its_children_and_leaves_no_backup(next_release, database):
    next_release()
    assert scalar(database.path, "SELECT count(*) FROM moves JOIN plays WHERE extra IS NULL") == 1
    assert files(database.path.parent) == ["recess.sqlite3", "secret-key"]


def test_an_upgrade_that_fails_its_check_changes_nothing(next_release, database):
    with pytest.raises(StoreError, match="failed its check"):
        next_release('op.execute("DELETE FROM plays")')
    backup = database.path.with_name("recess.sqlite3.before-upgrade")
    for path in (database.path, backup):
        assert scalar(path, "SELECT count(*) FROM plays") == 1
        assert scalar(path, "SELECT version_num FROM alembic_version") != "next"


def test_a_database_from_a_newer_release_is_refused_and_left_alone(next_release, database):
    next_release()
    before = database.path.read_bytes()
    with pytest.raises(StoreError, match="saved by a newer Recess"):
        open_database(database.path.parent)
    assert database.path.read_bytes() == before


def test_a_file_that_is_no_database_is_refused_and_left_alone(tmp_path):
    path = tmp_path / "recess.sqlite3"
    path.write_text("my homework " * 100)
    with pytest.raises(StoreError, match="not a database"):
        open_database(tmp_path)
    assert path.read_text() == "my homework " * 100


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_only_the_owner_can_read_the_data(player, database):
    player.start("wordle")
    folder = database.path.parent
    modes = {path.name: path.stat().st_mode & 0o077 for path in [folder, *folder.iterdir()]}
    assert len(modes) == 6
    assert set(modes.values()) == {0}


def test_each_folder_has_its_own_key_and_keeps_it(app, database, data_folder, tmp_path):
    assert secret_key(data_folder, database) == app.secret_key
    assert secret_key(tmp_path, database) == secret_key(tmp_path, database) != app.secret_key


@pytest.mark.slow
def test_the_environment_gives_the_key_and_the_database(make_app, tmp_path, monkeypatch):
    monkeypatch.setenv("RECESS_SECRET_KEY", "shared")
    monkeypatch.setenv("RECESS_DATABASE_URL", f"sqlite:///{tmp_path / 'elsewhere.db'}")
    assert make_app().secret_key == "shared"
    assert (files(tmp_path / "data"), files(tmp_path)) == ([], ["data", "elsewhere.db"])


@pytest.mark.slow
def test_a_folder_may_have_any_name(make_app, tmp_path):
    folder = tmp_path / "Zoë's 100% #1 class"
    assert make_app(DATA_DIR=str(folder)).test_client().get("/healthz").status_code == 200
    assert files(folder) == ["recess.sqlite3", "secret-key"]


@pytest.mark.skipif(os.name == "nt", reason="Windows allows few of these in a name")
@pytest.mark.parametrize("name", ["what?mode=memory", "a%20b#c", "Łukasz", "back\\slash", "file:x"])
def test_a_folder_whose_name_means_something_in_a_uri_opens_again(data_folder, name):
    folder = data_folder.rename(data_folder.with_name(name))
    open_database(Path(f"/{folder}")).close()  # with two slashes, as before a host's name
    assert (files(folder.parent), files(folder)) == ([name], ["recess.sqlite3", "secret-key"])


@pytest.fixture
def says_network_drive(data_folder, tmp_path):
    """Whether each command that saves refuses the data folder as a network drive."""
    recess("backup", saved := tmp_path / "saved", "--data-dir", data_folder)
    (words := tmp_path / "words").write_text("zzxxq")
    commands = (["words", "import", words], ["restore", saved])
    return lambda: {
        "on a network drive" in recess(*each, "--data-dir", data_folder).output for each in commands
    }


@pytest.mark.parametrize(
    ("real", "is_share"),
    [
        (r"\\server\share", True),
        ("//server/share/x", True),
        (r"\\?\UNC\server\share", True),
        (r"C:\Recess", False),
        (r"\\?\C:\Recess", False),
        (r"\\.\D:\Recess", False),
    ],
)
def test_a_folder_is_refused_if_windows_resolves_it_to_a_share(
    says_network_drive, data_folder, monkeypatch, real, is_share
):
    """As it does a folder on a mapped drive, such as H:."""

    def resolve(path, usual=Path.resolve, **options):
        return PureWindowsPath(real, path.name) if path.parent == data_folder else usual(path)

    monkeypatch.setattr(Path, "resolve", resolve)
    assert says_network_drive() == {is_share}


@pytest.mark.parametrize(
    ("outer", "inner", "is_share"),
    [
        ("ext4", "cifs", True),
        ("apfs", "smbfs", True),
        ("ext4", "nfs4", True),
        ("nfs", "xfs", False),
    ],
)
def test_a_mounted_share_is_refused_but_can_be_backed_up(
    says_network_drive, data_folder, tmp_path, monkeypatch, outer, inner, is_share
):
    mounts = {tmp_path.anchor: outer, str(tmp_path.resolve()): inner, f"{data_folder}-2": "nfs"}
    found = [SimpleNamespace(mountpoint=place, fstype=kind) for place, kind in mounts.items()]
    monkeypatch.setattr("psutil.disk_partitions", lambda all: found)
    assert says_network_drive() == {is_share}
    assert recess("backup", tmp_path / "again", "--data-dir", data_folder).exit_code == 0


def test_an_index_that_lacks_a_row_is_found_at_the_start(player, database):
    player.start("pi")
    database.close()
    with closing(sqlite3.connect(database.path)) as connection:
        connection.executescript(
            "CREATE INDEX hidden ON plays (game) WHERE 0; PRAGMA writable_schema=ON;"
            "UPDATE sqlite_master SET sql = replace(sql, ' WHERE 0', '') WHERE name = 'hidden'"
        )
    with pytest.raises(StoreError, match="damaged"):
        open_database(database.path.parent)


def test_a_file_that_another_program_holds_is_not_called_damaged(data_folder, monkeypatch):
    monkeypatch.setattr("app.store.disk.sqlite_file.BUSY_SECONDS", 0)
    with closing(sqlite3.connect(data_folder / "recess.sqlite3")) as other:
        other.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE")
        with pytest.raises(StoreError, match=r"locked\), so close the other program"):
            open_database(data_folder)


@pytest.mark.parametrize("name", ["recess.sqlite3", "recess.sqlite3-wal"])
def test_a_file_that_cannot_be_opened_is_not_called_damaged(data_folder, name):
    (data_folder / name).unlink(missing_ok=True)
    (data_folder / name).mkdir()
    with pytest.raises(StoreError, match="choose another folder"):
        open_database(data_folder)


def test_a_copy_that_a_kill_left_after_an_upgrade_goes_at_the_next_start(database):
    shutil.copyfile(database.path, database.path.with_name("recess.sqlite3.before-upgrade"))
    open_database(database.path.parent).close()
    assert files(database.path.parent) == ["recess.sqlite3", "secret-key"]


@pytest.fixture
def checkpoints(database, monkeypatch):
    """For each checkpoint that Recess asks for, whether another process could have written."""
    found, connect = [], sqlite3.connect

    def try_to_write(statement):
        if "wal_checkpoint" in statement:
            with closing(connect(database.path, timeout=0)) as other:
                try:
                    other.execute("BEGIN IMMEDIATE")
                    found.append("unlocked")
                except sqlite3.OperationalError:
                    found.append("locked")

    def traced(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_trace_callback(try_to_write)
        return connection

    monkeypatch.setattr(sqlite3, "connect", traced)
    return found


def test_no_other_process_can_write_during_a_checkpoint(checkpoints, player, database):
    play_id = player.start("pi").url.split("/")[-1].encode()
    log = database.path.with_name("recess.sqlite3-wal")
    assert play_id in log.read_bytes()
    database.checkpoint()
    assert checkpoints == ["locked"]
    assert (play_id in log.read_bytes(), play_id in database.path.read_bytes()) == (False, True)


def test_a_full_log_is_folded_only_under_the_lock_and_stays_small(checkpoints, database):
    sizes = {database.path.stat().st_size}
    for number in range(14):
        with database.write() as connection:
            connection.execute(imported_words.insert(), {"word": str(number) + "x" * 500_000})
        sizes.add(database.path.stat().st_size)
    assert checkpoints == ["locked"] * (len(sizes) - 1) != []
    assert database.path.with_name("recess.sqlite3-wal").stat().st_size < 6 * 2**20
