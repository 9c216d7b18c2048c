"""A set that any release exported opens, whole, in this one."""

import json
from io import BytesIO
from zipfile import ZipFile

import pytest

from tests.store.make_fixture import FIXTURES
from tests.support.sets import Set

pytestmark = pytest.mark.both_databases


@pytest.mark.parametrize(
    ("version", "last"),
    [
        (1, ("Which shape?", ["Square"])),
        (2, ("A prime?", ["2", "3"])),
        (3, ("¿Cuánto es 1 500 m en km?", ["1,500 km"])),
    ],
)
def test_every_version_of_an_exported_set_opens_whole(teacher, version, last):
    exported = FIXTURES / f"set-{version}.recess"
    brought = Set.imported(teacher, exported.read_bytes())
    assert brought.questions[-1] == last
    with ZipFile(exported) as then, ZipFile(BytesIO(brought.download("#set-file"))) as now:
        assert now.namelist() == then.namelist()
        contents = json.loads(then.read("set.json"))
        assert json.loads(now.read("set.json")) == contents
