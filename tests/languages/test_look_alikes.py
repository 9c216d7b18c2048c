"""Words that only look like a number or like English, and how a puzzle lists its numbers."""

import pytest

from app.engine.puzzles.factors.task import says_prime

COMMA = {"Accept-Language": "es-ES"}


@pytest.mark.parametrize("printed", ["That's a prime number!", "PRIME", "is_prime", "¡Es prime!"])
def test_the_word_prime_is_the_prime_message(printed):
    assert says_prime(printed)


@pytest.mark.parametrize("printed", ["El primer factor es 1", "Se imprime", "Je supprime 4"])
def test_a_word_that_only_holds_its_letters_is_not(printed):
    assert not says_prime(printed)


@pytest.mark.parametrize(
    ("url", "shown"),
    [
        ("/rotations/solve?first=v1.2, 0.5&second=0.5, v1.2", "[v1.2; 0,5]"),
        ("/rotations/solve?first='a, b', 0.5&second=0.5, 'a, b'", "[a, b; 0,5]"),
        ("/sublists/solve?items=v1.2, 0.5", "[v1.2]; [0,5]; [v1.2; 0,5]; [0,5; v1.2]"),
        ("/sublists/solve?items=v1.2, v1.2, 0.5, 7, 8", "[v1.2; v1.2; 0,5]"),
    ],
)
def test_a_typed_word_is_not_restyled_as_the_numbers_beside_it_are(player, url, shown):
    page = player.open(url, COMMA)
    assert shown in page.text(".steps")
    assert "v1,2" not in page.text("#result")


def test_two_roots_are_listed_with_and(player):
    page = player.open("/quadratics/solve?a=2&b=1&c=-1", COMMA)
    assert page.texts(".steps li")[-1] == "Así que las raíces son -1 y 0,5."
