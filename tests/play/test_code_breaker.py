import pytest


@pytest.fixture
def secret(other_player):
    return other_player.start("code-breaker", number=7).give_up().text("#answer-shown")


def clues(page):
    return [(each["data-exact"], each["data-misplaced"]) for each in page.html.select(".guess")]


def test_each_guess_shows_its_counts_and_the_review_what_it_ruled_out(player, secret):
    tab = player.start("code-breaker", number=7).answer(secret[::-1], "hint", secret[0] * 4)
    assert clues(tab.page) == [("0", "4"), ("1", "0")]
    assert tab.feedback == "1 in the right place. 0 in the wrong place."
    assert tab.answer(" ".join(secret)).page.attribute("#outcome", "data-result") == "won"
    review = player.follow(tab.page, "#review")
    assert review.texts(".words-left") == ["360 → 9", "9 → 9", "Found"]  # 9 derangements


def test_an_activity_is_marked_by_whether_the_lock_opened(room, join, secret):
    activity = room.open("code-breaker", number=7)
    join("Ann").start_activity(activity).answer("1111", secret)
    bo = join("Bo").start_activity(activity).answer(*["1111"] * 7)
    assert "7 guesses, and still looking" in activity.board.text("main")
    bo.answer(*["1111"] * 3)
    assert activity.marks() == {"Ann": "100", "Bo": "0"}
