import subprocess
import sys

from tests.support.server import ROOT


def test_the_engine_loads_without_flask_a_database_or_numpy():
    code = (
        "import sys, app.engine.catalog; print({'flask', 'sqlalchemy', 'numpy'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT).strip() == b"set()"
