"""Every part of a character, with its price in coins.

Ids are stored, so they never change. Each is drawn by the macro of that name in
templates/characters/, in its kind's file.
"""

from typing import NamedTuple

from app.engine.messages import Text, pgettext


class Part(NamedTuple):
    id: str
    name: Text
    price: int = 0


class Rack(NamedTuple):
    """The parts of one kind, the cheapest first."""

    title: Text
    parts: tuple[Part, ...]


NOTHING = Part("", pgettext("character part", "Nothing"))
BODIES = (
    Part("fox", pgettext("character part", "Fox")),
    Part("frog", pgettext("character part", "Frog")),
    Part("cat", pgettext("character part", "Cat")),
    Part("owl", pgettext("character part", "Owl")),
    Part("bear", pgettext("character part", "Bear")),
    Part("rabbit", pgettext("character part", "Rabbit"), 60),
    Part("alien", pgettext("character part", "Alien"), 120),
    Part("shark", pgettext("character part", "Shark"), 200),
    Part("axolotl", pgettext("character part", "Axolotl"), 300),
    Part("yeti", pgettext("character part", "Yeti"), 450),
    Part("dragon", pgettext("character part", "Dragon"), 1000),
)
COLORS = (
    Part("coral", pgettext("character part", "Coral")),
    Part("yellow", pgettext("character part", "Yellow")),
    Part("green", pgettext("character part", "Green")),
    Part("blue", pgettext("character part", "Blue")),
    Part("violet", pgettext("character part", "Violet")),
    Part("pink", pgettext("character part", "Pink")),
    Part("teal", pgettext("character part", "Turquoise"), 20),
    Part("cherry", pgettext("character part", "Cherry"), 40),
    Part("snow", pgettext("character part", "Snow"), 80),
    Part("storm", pgettext("character part", "Storm"), 150),
)
EYES = (
    Part("round", pgettext("character part", "Round")),
    Part("bright", pgettext("character part", "Bright")),
    Part("chill", pgettext("character part", "Chill")),
    Part("fierce", pgettext("character part", "Fierce")),
    Part("happy", pgettext("character part", "Happy"), 15),
    Part("wink", pgettext("character part", "Wink"), 25),
    Part("glasses", pgettext("character part", "Glasses"), 30),
    Part("cyclops", pgettext("character part", "Cyclops"), 80),
    Part("shades", pgettext("character part", "Sunglasses"), 120),
    Part("stars", pgettext("character part", "Stars"), 200),
    Part("visor", pgettext("character part", "Visor"), 400),
)
MOUTHS = (
    Part("smile", pgettext("character part", "Smile")),
    Part("laugh", pgettext("character part", "Laugh")),
    Part("smirk", pgettext("character part", "Smirk")),
    Part("grin", pgettext("character part", "Grin")),
    Part("buckteeth", pgettext("character part", "Big teeth"), 15),
    Part("tongue", pgettext("character part", "Tongue"), 25),
    Part("fangs", pgettext("character part", "Fangs"), 50),
    Part("roar", pgettext("character part", "Roar"), 90),
    Part("mustache", pgettext("character part", "Mustache"), 140),
    Part("bubble", pgettext("character part", "Bubble gum"), 220),
)
HATS = (
    NOTHING,
    Part("cap", pgettext("character part", "Cap")),
    Part("beanie", pgettext("character part", "Beanie")),
    Part("flower", pgettext("character part", "Flower")),
    Part("party", pgettext("character part", "Party hat"), 20),
    Part("headphones", pgettext("character part", "Headphones"), 60),
    Part("chef", pgettext("character part", "Chef"), 90),
    Part("cowboy", pgettext("character part", "Cowboy"), 130),
    Part("pirate", pgettext("character part", "Pirate"), 200),
    Part("viking", pgettext("character part", "Viking"), 280),
    Part("wizard", pgettext("character part", "Wizard"), 400),
    Part("halo", pgettext("character part", "Halo"), 600),
    Part("crown", pgettext("character part", "Crown"), 1500),
)
OUTFITS = (
    NOTHING,
    Part("scarf", pgettext("character part", "Scarf")),
    Part("stripes", pgettext("character part", "Stripes")),
    Part("hoodie", pgettext("character part", "Hoodie")),
    Part("jersey", pgettext("character part", "Jersey"), 30),
    Part("overalls", pgettext("character part", "Overalls"), 50),
    Part("karate", pgettext("character part", "Karate"), 100),
    Part("tuxedo", pgettext("character part", "Tuxedo"), 180),
    Part("cape", pgettext("character part", "Superhero"), 300),
    Part("armor", pgettext("character part", "Armor"), 500),
    Part("jetpack", pgettext("character part", "Jetpack"), 1200),
)
HELD = (
    NOTHING,
    Part("pencil", pgettext("character part", "Pencil")),
    Part("balloon", pgettext("character part", "Balloon"), 20),
    Part("cone", pgettext("character part", "Ice cream"), 35),
    Part("pizza", pgettext("character part", "Pizza"), 50),
    Part("ball", pgettext("character part", "Basketball"), 80),
    Part("potion", pgettext("character part", "Potion"), 130),
    Part("wand", pgettext("character part", "Magic wand"), 220),
    Part("guitar", pgettext("character part", "Guitar"), 350),
    Part("sword", pgettext("character part", "Sword"), 550),
    Part("trophy", pgettext("character part", "Trophy"), 2000),
)
RACKS = {
    "body": Rack(pgettext("kind of character part", "Creature"), BODIES),
    "color": Rack(pgettext("kind of character part", "Color"), COLORS),
    "eyes": Rack(pgettext("kind of character part", "Eyes"), EYES),
    "mouth": Rack(pgettext("kind of character part", "Mouth"), MOUTHS),
    "hat": Rack(pgettext("kind of character part", "Hat"), HATS),
    "outfit": Rack(pgettext("kind of character part", "Outfit"), OUTFITS),
    "held": Rack(pgettext("kind of character part", "In hand"), HELD),
}
"""By kind."""
PARTS = {part.id: part for rack in RACKS.values() for part in rack.parts}
KIND_OF = {part.id: kind for kind, rack in RACKS.items() for part in rack.parts if part.id}
PAINTS = {
    "coral": "#ff9273",
    "yellow": "#ffc83d",
    "green": "#66d899",
    "blue": "#74c7ff",
    "violet": "#bda8ff",
    "pink": "#ffb8dc",
    "teal": "#3fd6d0",
    "cherry": "#ff6673",
    "snow": "#f1f3ff",
    "storm": "#9098b8",
}
