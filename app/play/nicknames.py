"""Nicknames for a class that uses no real names. There are more than a class can have students."""

import secrets
from collections.abc import Container

ADJECTIVES = """
    Amber Bold Brave Bright Calm Clever Cosmic Curious Daring Dashing Eager Electric Epic Fearless
    Friendly Gentle Golden Happy Honest Jolly Keen Kind Lively Lucky Lunar Merry Mighty Nimble Noble
    Polar Quick Rapid Royal Silver Solar Speedy Stellar Sunny Swift Wise
"""
ANIMALS = """
    Alpaca Badger Bison Cheetah Condor Coyote Crane Dolphin Dragon Eagle Falcon Finch Gazelle Gecko
    Hawk Hedgehog Heron Ibis Jaguar Koala Lemur Leopard Lion Llama Lynx Meerkat Narwhal Ocelot Orca
    Otter Owl Panda Penguin Puffin Raven Robin Tiger Toucan Wolf Zebra
"""
NICKNAMES = {
    name.lower(): name
    for name in (f"{first} {last}" for first in ADJECTIVES.split() for last in ANIMALS.split())
}


def new_nickname(taken_keys: Container[str]) -> str:
    return secrets.choice([name for key, name in NICKNAMES.items() if key not in taken_keys])
