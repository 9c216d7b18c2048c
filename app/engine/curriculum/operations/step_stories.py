"""The wording and the numbers of the stories that take several steps."""

from typing import NamedTuple

from app.engine.messages import Message, _


class StepStory(NamedTuple):
    text: Message
    calculation: str
    """It names the text's placeholders, and has a space between its tokens."""
    ranges: dict[str, tuple[int, int]]
    """The least and the most that each number can be."""
    found: tuple[Message, ...]
    """What each step finds."""


STORIES = {
    "bus": StepStory(
        _(
            "A bus has {riders} riders. At a stop, {off} get off and {on} get on. "
            "How many riders are there now?"
        ),
        "( riders − off ) + on",
        {"riders": (31, 54), "off": (11, 28), "on": (11, 19)},
        (_("Riders who stay on"), _("Riders now")),
    ),
    "book": StepStory(
        _(
            "A book has {pages} pages. You read {first} pages one week and {second} the next. "
            "How many pages are left?"
        ),
        "pages − ( first + second )",
        {"pages": (120, 260), "first": (41, 68), "second": (21, 39)},
        (_("Pages read"), _("Pages left")),
    ),
    "cans": StepStory(
        _(
            "Class A collects {first} cans and Class B collects {second}. "
            "Their goal is {goal} cans in all. How many more do they need?"
        ),
        "goal − ( first + second )",
        {"first": (205, 289), "second": (112, 198), "goal": (550, 800)},
        (_("Cans collected"), _("Cans still needed")),
    ),
    "stickers": StepStory(
        _(
            "You buy {packs} packs of {each} stickers. You give away {given} stickers. "
            "How many are left?"
        ),
        "( packs × each ) − given",
        {"packs": (3, 6), "each": (5, 10), "given": (3, 8)},
        (_("Stickers bought"), _("Stickers left")),
    ),
    "hall": StepStory(
        _(
            "A hall has {rows} rows of {each} chairs, and {extra} more chairs at the back. "
            "How many chairs are there in all?"
        ),
        "( rows × each ) + extra",
        {"rows": (4, 9), "each": (6, 9), "extra": (11, 24)},
        (_("Chairs in rows"), _("Chairs in all")),
    ),
    "rolls": StepStory(
        _(
            "A baker makes {rolls} rolls, and sells {bags} bags of {each} rolls. "
            "How many rolls are left?"
        ),
        "rolls − ( bags × each )",
        {"rolls": (61, 99), "bags": (4, 9), "each": (4, 8)},
        (_("Rolls sold"), _("Rolls left")),
    ),
    "teams": StepStory(
        _(
            "Class A has {first} students and Class B has {second}. "
            "Together they make teams of {each}. How many teams are there?"
        ),
        "( first + second ) ÷ each",
        {"first": (24, 30), "second": (17, 23), "each": (5, 9)},
        (_("Students in all"), _("Teams made")),
    ),
    "apples": StepStory(
        _(
            "You pick {apples} apples and keep {kept}. "
            "You share the rest equally among {friends} friends. How many does each friend get?"
        ),
        "( apples − kept ) ÷ friends",
        {"apples": (25, 53), "kept": (3, 12), "friends": (5, 9)},
        (_("Apples to share"), _("Apples for each friend")),
    ),
    "album": StepStory(
        _(
            "An album has {pages} pages. You put in {photos} photos, {each} on each page. "
            "How many pages stay empty?"
        ),
        "pages − ( photos ÷ each )",
        {"pages": (12, 24), "photos": (16, 42), "each": (4, 6)},
        (_("Pages used"), _("Pages left")),
    ),
    "beads": StepStory(
        _(
            "You have {bags} bags of {each} beads. You use {used} beads for a necklace. "
            "How many beads are left?"
        ),
        "( bags × each ) − used",
        {"bags": (4, 9), "each": (28, 62), "used": (41, 89)},
        (_("Beads in all"), _("Beads left")),
    ),
    "theater": StepStory(
        _(
            "A theater has {rows} rows of {each} seats. People sit in {taken} seats. "
            "How many seats are empty?"
        ),
        "( rows × each ) − taken",
        {"rows": (16, 32), "each": (18, 34), "taken": (125, 280)},
        (_("Seats in all"), _("Empty seats")),
    ),
    "stadium": StepStory(
        _(
            "A stadium has {seats} seats. {adults} adults and {children} children come to a game. "
            "How many seats are empty?"
        ),
        "seats − ( adults + children )",
        {"seats": (7500, 9900), "adults": (3100, 4400), "children": (1200, 2900)},
        (_("People at the game"), _("Empty seats")),
    ),
    "pencils": StepStory(
        _(
            "A school buys {boxes} boxes of {each} pencils. {classes} classes share them equally. "
            "How many pencils does each class get?"
        ),
        "( boxes × each ) ÷ classes",
        {"boxes": (12, 25), "each": (12, 36), "classes": (4, 9)},
        (_("Pencils in all"), _("Pencils for each class")),
    ),
    "peaches": StepStory(
        _(
            "A farm picks {first} peaches one day and {second} the next. "
            "They go in boxes of {each}. How many boxes are filled?"
        ),
        "( first + second ) ÷ each",
        {"first": (310, 580), "second": (140, 295), "each": (4, 9)},
        (_("Peaches in all"), _("Boxes filled")),
    ),
    "cards": StepStory(
        _(
            "A store has {large} large boxes of {many} cards "
            "and {small} small boxes of {few} cards. "
            "How many cards is that in all?"
        ),
        "( large × many ) + ( small × few )",
        {"large": (3, 9), "many": (48, 96), "small": (3, 9), "few": (16, 36)},
        (_("Cards in the large boxes"), _("Cards in the small boxes"), _("Cards in all")),
    ),
    "cookies": StepStory(
        _(
            "A club bakes {trays} trays of {each} cookies. "
            "It keeps {kept} cookies, and puts the rest in bags of {size}. "
            "How many bags are filled?"
        ),
        "( ( trays × each ) − kept ) ÷ size",
        {"trays": (6, 14), "each": (16, 24), "kept": (11, 21), "size": (3, 8)},
        (_("Cookies baked"), _("Cookies for the bags"), _("Bags filled")),
    ),
    "reading": StepStory(
        _(
            "A book has {pages} pages. You read {each} pages a day for {days} days. "
            "To finish in {more} more days, how many pages a day must you read?"
        ),
        "( pages − ( days × each ) ) ÷ more",
        {"pages": (190, 280), "each": (12, 24), "days": (3, 7), "more": (5, 9)},
        (_("Pages read"), _("Pages left"), _("Pages a day")),
    ),
}
GRADE_3 = (
    ("bus", "book", "stickers"),
    ("cans", "stickers", "hall", "rolls", "apples"),
    ("rolls", "teams", "apples", "album"),
)
GRADE_4 = (
    ("theater", "stadium", "peaches"),
    ("theater", "pencils", "peaches", "cards"),
    ("cards", "cookies", "reading"),
)
"""The stories of each grade, by level."""
