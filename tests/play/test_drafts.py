"""Code is saved as it is typed, and no tab, device or late request loses another's."""

import pytest

from app.engine.coding.parsing import MAX_PASTED
from app.store.queries.drafts import MAX_REPLACED
from tests.support.editor import Editor
from tests.support.solutions import SOLUTIONS

pytestmark = [pytest.mark.both_databases, pytest.mark.usefixtures("stand_in_runtime")]


@pytest.fixture(params=["task", "scratch"])
def editor(request, player):
    is_task = request.param == "task"
    return Editor.start(player, "bishop") if is_task else Editor(player, player.open("/python"))


def test_code_is_there_after_a_reload_as_it_was_typed(editor):
    for source in ["x = 1", "\n\tprint('</script>é😀\"')  \n\n", ""]:
        editor.save(source)
        assert editor.again().source == source
    assert editor.versions == []


def test_a_save_that_arrives_late_or_twice_changes_nothing(editor):
    editor.save("newer", sequence=2)
    editor.save("older", sequence=1)
    editor.save("newer", sequence=2)
    assert (editor.again().source, editor.versions) == ("newer", [])


def test_a_save_that_is_sent_again_does_not_replace_what_was_written_since(editor):
    editor.save("half done", sequence=1, base="")
    editor.again().save("finished")
    reply = editor.save("half done", sequence=1, base="").json
    assert (editor.again().source, editor.versions) == ("finished", [])
    assert (reply["newer"], reply["is_conflict"]) == ("finished", False)


def test_a_conflict_replaces_nothing_and_keeps_both(editor):
    other = editor.again()
    editor.save("first")
    replies = [other.save("second", sequence=1, base="").json for _ in range(2)]
    assert (editor.again().source, editor.versions) == ("first", ["second"])
    assert [(each["newer"], each["is_conflict"]) for each in replies] == [("first", True)] * 2


def test_code_that_the_student_replaces_becomes_an_earlier_version(editor):
    editor.save("chosen", keep=["one", "two", "one", " "])
    assert (editor.again().source, sorted(editor.versions)) == ("chosen", ["one", "two"])


def test_saving_the_same_code_elsewhere_makes_no_conflict(editor):
    editor.save("same")
    other = editor.again()
    editor.again().save("same")
    other.save("changed")
    assert (editor.again().source, editor.versions) == ("changed", [])


def test_only_the_newest_replaced_versions_are_kept(editor):
    for count in range(MAX_REPLACED + 3):
        editor.save(f"v{count}", writer=f"tab{count}", base="")
    assert editor.versions == [f"v{count}" for count in range(MAX_REPLACED + 2, 2, -1)]


def test_code_past_the_limit_is_refused_and_the_last_is_kept(editor):
    editor.save("x = 1")
    refused = editor.save("#" * (MAX_PASTED + 1))
    assert (refused.status_code, "up to 20,000" in refused.json["error"]) == (422, True)
    assert editor.again().source == "x = 1"


def test_a_null_character_which_postgresql_refuses_is_replaced(editor):
    editor.save("a\0b")
    assert editor.again().source == "a\ufffdb"


def test_code_follows_a_student_to_another_device_and_goes_with_them(
    room, join, newcomer, database
):
    ann, activity = join("Ann"), room.open("bishop-code")
    editors = Editor.of(ann.start_activity(activity)), Editor(ann, ann.open("/python"))
    (elsewhere := newcomer()).join(room.code, "Ann", pin=ann.pin)
    for editor in editors:
        editor.save("older")
        editor.save("mine", keep="older")
        assert editor.again(elsewhere).source == "mine"
    room.remove("Ann")
    with database.read() as connection:
        for table in ("drafts", "replaced_drafts"):
            assert connection.exec_driver_sql(f"SELECT count(*) FROM {table}").scalar() == 0


def test_merging_two_students_keeps_both_scratch_programs(room, join):
    editors = [Editor(each, each.open("/python")) for each in map(join, ["Ann", "Annie"])]
    for editor, source in zip(editors, ["kept", "given"], strict=True):
        editor.save(source)
    room.merge("Annie", "Ann")
    assert (editors[0].again().source, editors[0].versions) == ("kept", ["given"])


def test_each_checked_version_is_kept(player):
    editor, bishop = Editor.start(player, "bishop"), SOLUTIONS["bishop"]
    sources = [bishop.with_fault("same-square"), bishop.code]
    for source in sources:
        editor.check(source)
    assert editor.versions == [each.strip() for each in sources[::-1]]
