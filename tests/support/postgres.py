"""A PostgreSQL server of the tests' own, on loopback."""

import hashlib
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import psycopg

from app.cli.addresses import probe

in_use = None
"""The cluster that `--postgres` has put every app and server on."""


def database_url(folder):
    return in_use.url_for(folder) if in_use else None


def programs():
    """Debian keeps them off the path."""
    return [*sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"))), "pg_ctl"]


class Cluster:
    def __init__(self, pg_ctl):
        self.pg_ctl, self.port = pg_ctl, probe("127.0.0.1", 0)
        self.url = f"postgresql://recess@127.0.0.1:{self.port}/postgres"
        self.user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None

    def __enter__(self):
        self.folder = tempfile.mkdtemp()
        if self.user:  # it refuses to run as root
            shutil.chown(self.folder, self.user)
        self.control("initdb", "-o", "--username=recess --auth=trust --no-sync --encoding=UTF8")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def control(self, *arguments):
        command = [self.pg_ctl, *arguments, "--silent", "--pgdata", f"{self.folder}/data"]
        subprocess.run(command, user=self.user, cwd=self.folder, check=True, timeout=120)

    def start(self):
        """The machine is not going to lose power, so nothing need wait for the disk."""
        options = f"-p {self.port} -h 127.0.0.1 -k '' -c fsync=off -c autovacuum=off"
        self.control("start", "--log", f"{self.folder}/log", "-o", options)

    def stop(self):
        self.control("stop", "--mode", "immediate")

    def url_for(self, folder):
        """A schema for each data folder, which is far quicker to make than a database."""
        schema = "of_" + hashlib.sha256(str(folder).encode()).hexdigest()[:20]
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(f"CREATE SCHEMA IF NOT EXISTS {schema}")
        return f"{self.url}?options=-csearch_path%3D{schema}"
