"""Nicknames for a class that uses no real names. There are more than a class can have students.

A language's catalog has lists of its own, which need not translate the English. They come in two
groups, so that adjectives can agree with the animals of each gender.
"""

import secrets
from collections.abc import Container
from functools import cache

from app.engine.messages import fill, pgettext
from app.web.languages.catalogs import ENGLISH, Language, languages
from app.web.languages.current import translator

NICKNAME = pgettext("nickname", "{adjective} {animal}")
GROUPS = (
    (
        # Translators: twenty or more, all of one gender, and none that is used as an insult.
        pgettext(
            "nickname: animals of the first group",
            "Alpaca|Badger|Bison|Cheetah|Condor|Coyote|Crane|Dolphin|Dragon|Eagle|Falcon|Finch|"
            "Gazelle|Gecko|Hawk|Hedgehog|Heron|Ibis|Jaguar|Koala",
        ),
        # Translators: thirty or more kind words, which agree with the first group's animals.
        pgettext(
            "nickname: adjectives of the first group",
            "Amber|Bold|Brave|Bright|Calm|Clever|Cosmic|Curious|Daring|Dashing|Eager|Electric|Epic|"
            "Fearless|Friendly|Gentle|Golden|Happy|Honest|Jolly|Keen|Kind|Lively|Lucky|Lunar|Merry|"
            "Mighty|Nimble|Noble|Polar|Quick|Rapid|Royal|Silver|Solar|Speedy|Stellar|Sunny|Swift|"
            "Wise",
        ),
    ),
    (
        # Translators: twenty or more, all of one gender, and none that is used as an insult.
        pgettext(
            "nickname: animals of the second group",
            "Lemur|Leopard|Lion|Llama|Lynx|Meerkat|Narwhal|Ocelot|Orca|Otter|Owl|Panda|Penguin|"
            "Puffin|Raven|Robin|Tiger|Toucan|Wolf|Zebra",
        ),
        # Translators: thirty or more kind words, which agree with the second group's animals.
        pgettext(
            "nickname: adjectives of the second group",
            "Amber|Bold|Brave|Bright|Calm|Clever|Cosmic|Curious|Daring|Dashing|Eager|Electric|Epic|"
            "Fearless|Friendly|Gentle|Golden|Happy|Honest|Jolly|Keen|Kind|Lively|Lucky|Lunar|Merry|"
            "Mighty|Nimble|Noble|Polar|Quick|Rapid|Royal|Silver|Solar|Speedy|Stellar|Sunny|Swift|"
            "Wise",
        ),
    ),
)


@cache
def nicknames_in(language: Language) -> tuple[str, ...]:
    wording = language.wording
    return tuple(
        fill(wording(NICKNAME), {"adjective": adjective, "animal": animal}, str.strip)
        for animals, adjectives in GROUPS
        for animal in wording(animals).split("|")
        for adjective in wording(adjectives).split("|")
    )


def new_nickname(taken_keys: Container[str]) -> str:
    """Draw a nickname in the language of whoever is asking, or in English once those run out."""

    def free_in(language: Language) -> list[str]:
        return [name for name in nicknames_in(language) if name.lower() not in taken_keys]

    return secrets.choice(free_in(translator().language) or free_in(languages()[ENGLISH]))
