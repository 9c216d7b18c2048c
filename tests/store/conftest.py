import pytest

from app.store.database.folder import open_database, secret_key


@pytest.fixture
def restart(app, data_folder):
    """Have the app open a data folder afresh, as a start does. It must hold the same key."""

    def run(folder=data_folder):
        app.extensions["database"].close()
        app.extensions["database"] = database = open_database(folder)
        assert secret_key(folder, database) == app.secret_key

    yield run
    app.extensions["database"].close()
