import re

import pytest

from app.engine.catalog import PUBLIC
from tests.support.classroom import Activity
from tests.support.moves import opening, script
from tests.support.samples import sampled


@pytest.fixture
def ann(join):
    return join("Ann")


@pytest.mark.slow
@pytest.mark.both_databases
@pytest.mark.parametrize("slug", sampled(PUBLIC, "wordle", "the-game", "pi", "pi-code"))
def test_every_entry_can_be_set_played_and_marked(slug, room, ann, context):
    game = PUBLIC[slug]
    options = {"target": 3} if game.problems else {}
    activity = room.open(game.slug, number=7, **options)
    tab = ann.start_activity(activity)
    tab.answer(*opening(game, 7, context), *script(game, 7, context, wrong=0))
    assert not tab.page.select("form#again, #share-url, #share-link")
    assert ann.follow(tab.page, "#back").text(".activity .mark") == "100"
    assert activity.marks() == {"Ann": "100"}
    assert activity.board.texts("#done-list bdi") == ["Ann"]
    assert activity.projector.text("#finished") == "1 of 1"
    assert room.report_on("Ann").text("#average") == "100"


def test_a_late_joiner_finds_every_open_activity(room, join):
    first, second, closed = (room.open("pi", title=title) for title in ("One", "Two", "Three"))
    closed.press("close")
    page = join("Late").open("/class")
    assert [form["id"] for form in page.select(".activity")] == [
        f"activity-{each.id}" for each in (second, first)
    ]


@pytest.mark.parametrize(("options", "deals"), [({}, 3), ({"deal": "same"}, 1), ({"number": 5}, 1)])
def test_everyone_has_their_own_deal_unless_told(room, join, peek, options, deals):
    activity = room.open("factors", **options)
    plays = [peek.at(join(name).start_activity(activity)) for name in "ABC"]
    assert len({str(play.row.deal) for play in plays}) == deals


@pytest.mark.slow
@pytest.mark.parametrize("options", [{}, {"number": 123456789}])
def test_only_a_students_own_game_number_is_shown_and_only_after_closing(room, ann, peek, options):
    activity = room.open("math-contest", **options)
    tab = ann.start_activity(activity)
    pages = [
        tab.page,
        peek.answer(tab, "++++").page,
        *map(ann.open, ["/", "/class", "/math-contest/"]),
    ]
    number = str(peek.at(tab).row.number)
    assert not any(number in page.response.text for page in [*pages, activity.projector])
    activity.press("close")
    # One that the class shares stays hidden, or a classmate could rehearse before a reopening.
    assert tab.reload().text("#share-link") == (None if options else f"Game number {number}")
    assert not options or number not in tab.page.response.text


def test_a_problems_number_is_hidden_too(room, ann):
    child = ann.start_activity(room.open("the-game", deal="same")).choose("hot-cold").give_up()
    assert not re.search(r"Game (number )?\d", child.page.response.text)


def test_one_attempt_leads_back_to_the_same_play(room, ann, peek):
    activity = room.open("factors")
    tab = ann.start_activity(activity)
    assert ann.start_activity(activity).url == tab.url
    assert ann.start_activity(activity).give_up().url == ann.start_activity(activity).url


@pytest.mark.slow
def test_of_many_attempts_each_is_new_and_the_best_counts(room, ann, peek):
    activity = room.open("factors", attempts="many")
    tabs = [peek.answer(ann.start_activity(activity), each) for each in ("+----", "+++--", "-")]
    assert len({peek.at(tab).row.number for tab in tabs}) == 3
    assert activity.marks() == {"Ann": "60"}
    assert "Best of 3" in activity.report.text("summary small")


@pytest.mark.parametrize(
    ("slug", "options"),
    [
        ("factors", {"deal": "same"}),
        ("factors", {"number": "4"}),
        ("wordle", {"word": "zzzzz"}),
        ("the-game", {"phrases": "Hello"}),
        ("the-game", {"players": "together"}),
    ],
)
def test_a_shared_deal_or_a_teachers_word_allows_one_attempt(room, slug, options):
    page = room.ask_to_open(slug, attempts="many", **options)
    assert (page.status, room.page.texts(".assigned")) == (422, [])
    assert "Allow one attempt" in page.text("#error")
    assert all(page.fields("#new-activity")[name] == [value] for name, value in options.items())


@pytest.mark.parametrize(
    ("slug", "options", "words"),
    [
        ("pi", {"minutes": "0"}, "1 to 180"),
        ("pi", {"rounds": "21"}, "1 to 20"),
        ("pi", {"title": "x" * 61}, "60 characters"),
        ("pi", {"batch": "?"}, "Reload"),
        ("math-contest", {"start_range": "80", "top_range": "10"}, "below the starting range"),
        ("wordle", {"word": "four"}, "five letters"),
        ("the-game", {"phrases": "Hello\nOh"}, "Phrase 2 needs 4 letters"),
        ("the-game", {"phrases": "Привет мир"}, "not A to Z"),
        ("the-game", {"phrases": "x" * 81}, "80 characters"),
        ("the-game", {"phrases": "a" + "\u0301" * 50_000 + "\u0316" * 50_000}, "80 characters"),
        ("the-game", {"phrases": "Hello\n" * 101}, "100 phrases"),
        ("the-game", {"players": "together", "minutes": "5"}, "until you close it"),
    ],
)
def test_a_bad_option_gets_a_sentence(room, slug, options, words):
    page = room.ask_to_open(slug, **options)
    assert page.status == 422
    assert words in page.text("#error")


def test_a_teachers_word_need_not_be_in_the_list_and_is_on_no_page(room, ann):
    activity = room.open("wordle", word=" ZZXXQ ")
    tab = ann.start_activity(activity).answer("crane")
    pages = [tab.page, ann.open("/class"), activity.board, activity.projector, room.page]
    assert not any("zzxxq" in page.response.text.lower() for page in pages)
    assert (tab.answer("zzxxq").status, activity.report.text("#secret p")) == ("won", "zzxxq")
    assert activity.report.texts("summary :is(b, small)") == ["100", "2 guesses"]
    activity.press("close")
    assert tab.reload().text("#share-link") is None


@pytest.mark.parametrize(
    ("options", "pattern", "mark", "note"),
    [
        ({}, "++-++", "80", "Level 3 of 3"),
        ({}, "-----", "0", "Level 1 of 3"),
        ({"rounds": 8}, "+", "13", "Level 1 of 3 · Unfinished"),
        ({"mode": "survival"}, "+-+++-+-", "63", "Level 3 of 3"),
    ],
)
def test_a_quizs_mark_is_the_percent_right_with_the_highest_level(
    room, ann, peek, options, pattern, mark, note
):
    activity = room.open("temperature", **options)
    peek.answer(ann.start_activity(activity), pattern)
    assert activity.report.texts("summary :is(b, small)") == [mark, note]


def test_giving_up_early_gains_nothing_and_only_looking_is_no_attempt(room, join, peek):
    activity = room.open("temperature")
    peek.answer(join("Ann").start_activity(activity), "+").give_up()
    join("Bo").start_activity(activity).give_up()
    join("Cy").start_activity(activity)
    assert activity.marks() == {"Ann": "20", "Bo": "0", "Cy": ""}


def test_a_lost_guessing_game_is_marked_0(room, ann, peek):
    activity = room.open("hot-cold")
    peek.answer(ann.start_activity(activity), "-" * 10)
    assert activity.report.texts("summary :is(b, small)") == ["0", "10 guesses · Lost"]


def test_closing_pauses_a_play_and_reopening_resumes_it(room, ann, join):
    activity, bo = room.open("math-contest", number=1), join("Bo")
    tab, bos_page = ann.start_activity(activity).answer(-3), bo.open("/class")
    old = tab.page
    activity.press("close")
    assert (tab.answer(33).error, tab.score) == ("This is paused, so “33” was not counted.", "10")
    assert tab.text("#paused")
    assert ann.submit(old, "#give-up").text("#outcome") is None
    assert "just been closed" in bo.submit(bos_page, ".activity").text(".notice")
    activity.press("reopen")
    assert tab.reload().answer(33).score == "20"


def test_time_runs_out_for_each_student_from_their_own_start(clock, room, ann, join):
    activity = room.open("math-contest", number=1, minutes=2)
    tab = ann.start_activity(activity).answer(-3)
    assert re.fullmatch("Time left: (2:00|1:[345]\\d)", tab.text("#clock"))
    clock(minutes=2, seconds=1)
    assert (tab.answer(33).status, tab.score) == ("timed-out", "10")
    assert join("Bo").start_activity(activity).answer(-3).score == "10"
    assert activity.report.texts("summary small")[0] == "Range 1 to 10 · Out of time"
    assert activity.marks() == {"Ann": "25", "Bo": "25"}


def test_the_clock_stands_still_while_an_activity_is_closed(clock, room, ann, peek):
    activity = room.open("the-game", minutes=10)
    game = ann.start_activity(activity)
    child = game.choose("factors")
    clock(minutes=5)
    activity.press("close")
    clock(days=1)
    activity.press("reopen")
    assert (
        peek.answer(child.reload(), "+")
        .text("#clock")
        .startswith(("Time left: 5:00", "Time left: 4:"))
    )
    clock(minutes=5, seconds=1)
    assert (child.reload().status, game.reload().status) == ("timed-out", "timed-out")


def test_a_play_that_ended_in_time_keeps_its_result(clock, room, ann, peek):
    activity = room.open("hot-cold", minutes=1)
    tab = peek.answer(ann.start_activity(activity), "+")
    clock(hours=1)
    assert (activity.marks(), tab.reload().status) == ({"Ann": "100"}, "won")


def test_one_form_opens_it_for_several_classes_and_one_repeat_covers_them(
    clock, teacher, room, join, peek
):
    other, left_out = teacher.stored_class("Period 5"), teacher.stored_class("Period 6")
    ann, bo = join("Ann"), join("Bo", other)
    first = room.open("factors", deal="same", title="Warm-up", rounds=2, also=[other.id])
    played = [each.submit(each.open("/class"), ".activity") for each in (ann, bo)]
    clock(days=1)
    assert first.press("repeat").url != first.url
    assert [len(each.page.texts(".assigned")) for each in (room, other, left_out)] == [2, 2, 0]
    played += [each.submit(each.open("/class"), ".activity") for each in (ann, bo)]
    assert {(page.text("#way"), page.text("#round")) for page in played} == {("Warm-up", "1 of 2")}
    assert len({peek.at(page).row.number for page in played}) == 4


def test_the_form_sent_twice_opens_one_activity_unless_it_was_changed(teacher, room):
    form = room.activity_form("math-contest")
    urls = [teacher.submit(form, "#new-activity", rounds=n).url for n in (4, 4, 9, 9)]
    assert urls[1::2] == [f"{url}?done=already" for url in urls[::2]]
    assert urls[0] != urls[2]


def test_repeat_with_changes_starts_from_the_same_options(teacher, room):
    options = {
        "word": "zzxxq",
        "hard": "on",
        "minutes": "5",
        "title": "Spelling",
        "close_workbench": "on",
    }
    form = teacher.follow(room.open("wordle", **options).report, "#copy")
    assert {name: form.fields("#new-activity")[name][0] for name in options} == options
    teacher.submit(form, "#new-activity", word="qqxxz")
    assert [each.split()[-1] for each in room.page.texts(".assigned p")] == ["Open", "Closed"]


def test_repeating_does_not_cut_off_another_class_that_got_it_today(clock, teacher, room, join):
    other = teacher.stored_class("Period 5")
    activity, bo = room.open("math-contest", number=1, also=[other.id]), join("Bo", other)
    tab = bo.start_activity(
        Activity(teacher, other.page.attribute(".assigned a:first-child", "href"))
    )
    activity.press("repeat")
    assert tab.answer(-3).score == "10"


def test_an_activity_can_close_the_workbench_to_its_class_while_it_runs(
    teacher, room, ann, join, player
):
    other, form = join("Bo", teacher.stored_class("Period 5")), ann.open("/word-count/solve")
    activity = room.open("factors", close_workbench="on")
    assert [each.open("/factors/solve").status for each in (ann, other, player)] == [403, 200, 200]
    assert ann.submit(form, "#solve", text="a " * 2000).status == 403
    activity.press("close")
    assert ann.open("/factors/solve").status == 200


def test_class_work_is_apart_from_a_students_own_games(room, ann, peek):
    peek.answer(ann.start_activity(room.open("wordle")), "+")
    ann.start_activity(room.open("factors"))
    assert not ann.open("/").select("#unfinished, #bests")


def test_trying_again_does_not_undo_a_finished_attempt(room, ann, peek):
    activity = room.open("factors", attempts="many", rounds=1)
    best = peek.answer(ann.start_activity(activity), "+")
    ann.start_activity(activity)
    assert ann.open("/class").texts(".activity :is(.mark, button)") == ["100", "Keep going"]
    assert activity.board.texts("#playing-list bdi") == ["Ann"]
    report = activity.press("close")
    assert report.texts("#done-count, summary small") == ["1 of 1", "Level 1 of 3 · Best of 2"]
    assert ann.follow(ann.open("/class"), "#earlier a").url == best.url


def test_a_quiz_cut_short_by_closing_has_a_review_that_keeps_the_next_answer(room, ann):
    activity = room.open("math-contest", number=1)
    tab = ann.start_activity(activity).answer(-3, 33, 6)
    activity.press("close")
    review = ann.follow(tab.reload().page, "#review")
    assert (len(review.texts(".round")), bool(review.texts("#practice"))) == (3, True)
    assert "17 + 2" not in review.text("main")


def test_a_student_in_a_game_of_their_own_is_told_of_new_class_work(room, join, clock):
    ann, bo = join("Ann"), join("Bo")
    hers, his = ann.start("wordle"), bo.start("wordle")
    before = hers.page.attribute("#stage", "data-pushed")
    activity = room.open("pi", title="Warm-up")
    assert hers.reload().text("#class-work a") == "Warm-up"
    assert hers.page.attribute("#stage", "data-pushed") != before
    assert ann.open("/").text("#class-work a") == "Warm-up"
    ann.start_activity(activity)
    assert (hers.reload().text("#class-work"), his.reload().text("#class-work a")) == (
        None,
        "Warm-up",
    )
    clock(hours=2)
    assert his.reload().text("#class-work") is None


def test_a_whole_class_sees_its_target_and_the_teacher_can_reveal_what_was_left(room, join):
    activity = room.open("the-game", players="together", target=3, phrases="Solar system")
    game = join("Ann").start_activity(activity)
    assert (game.text("#solved"), activity.report.text("#reveal")) == ("0 of 3", None)
    report = activity.press("close")
    assert "Solar" not in game.reload().page.response.text + activity.projector.response.text
    room.teacher.submit(report, "#reveal")
    assert activity.report.text("#revealed b") == "Solar system"


def test_the_class_page_says_who_is_locked_out(room, join, newcomer, clock):
    wrong = "1111" if join("Ann").pin == "0000" else "0000"
    for _ in range(5):
        assert room.page.text(".locked-out") is None
        newcomer().join(room.code, "Ann", wrong)
    assert room.page.text(".locked-out")
    clock(minutes=6)
    assert room.page.text(".locked-out") is None


def test_the_end_of_an_activity_shows_its_mark(room, ann, peek):
    activity = room.open("factors", rounds=6, attempts="many")
    tab = peek.answer(ann.start_activity(activity), "++-+++")
    assert (tab.score, activity.marks()) == ("50", {"Ann": "83"})
    assert tab.text("#mark") == "Mark: 83 out of 100 Your best try counts."
    assert peek.answer(ann.start("factors", rounds=1), "+").text("#mark") is None


def test_the_form_sent_again_after_back_opens_no_second_activity(teacher, room, ann):
    url = teacher.follow(room.page, "#choose-activity").attribute("[data-game=pi]", "href")
    first = teacher.submit(teacher.open(url), "#new-activity")
    again = teacher.submit(teacher.open(url), "#new-activity")
    assert (first.text("#done"), bool(again.text("#done"))) == (None, True)
    assert len(ann.open("/class").texts(".activity")) == 1


def test_a_second_is_opened_by_choosing_the_game_again_and_the_form_says_so(teacher, room, ann):
    room.open("pi")
    form = room.activity_form("pi")
    assert "open for this class already" in form.text("#running")
    teacher.submit(form, "#new-activity")
    assert len(ann.open("/class").texts(".activity")) == 2


@pytest.mark.slow
@pytest.mark.parametrize("of", ["yesterday's", "today's"])
def test_repeating_twice_in_a_day_leaves_each_class_one(clock, teacher, room, ann, join, of):
    other = teacher.stored_class("Period 5")
    students, monday = [ann, join("Bo", other)], room.open("pi", also=other.id)
    clock(days=1)
    tuesday = Activity(teacher, monday.press("repeat").url)
    last = (tuesday if of == "today's" else monday).press("repeat")
    assert [len(each.open("/class").texts(".activity")) for each in students] == [1, 1]
    clock(days=1)
    before = [each.open("/class").attribute(".activity", "id") for each in students]
    Activity(teacher, last.url).press("repeat")
    after = [each.open("/class").attribute(".activity", "id") for each in students]
    assert set(before).isdisjoint(after)


@pytest.mark.slow
@pytest.mark.parametrize("newer", ["Ann", "Twin"])
def test_after_a_merge_the_better_attempt_is_the_one_to_go_on_with(room, join, peek, newer):
    activity, tabs = room.open("factors", rounds=6), {}
    students = {name: join(name) for name in ("Ann", "Twin")}
    for name in sorted(students, key=lambda name: name == newer):
        pattern = "+++" if name == "Ann" else "---"
        tabs[name] = peek.answer(students[name].start_activity(activity), pattern)
    room.merge("Twin", into="Ann")
    assert students["Ann"].open("/class").text(".activity .hint") == "Question 4 of 6, 3 right"
    assert students["Ann"].start_activity(activity).url == tabs["Ann"].url
