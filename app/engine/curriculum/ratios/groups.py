"""Stories about two groups that make a whole. Every number in them is at least 2."""

from typing import NamedTuple

from app.engine.messages import Message, _, pgettext


class TwoGroups(NamedTuple):
    """The sentences of one story, whose groups are a and b."""

    names: tuple[Message, Message]
    parts: Message
    whole: Message
    b_to_a: Message
    a_to_whole: Message
    for_every: Message
    out_of: Message
    from_part: Message
    from_whole: Message
    from_difference: Message


GROUPS = (
    TwoGroups(
        (_("Cats"), _("Dogs")),
        _("A shelter has {a} cats and {b} dogs."),
        _("A shelter has {total} animals. Of these, {a} are cats and the rest are dogs."),
        _("What is the ratio of dogs to cats?"),
        _("What is the ratio of cats to all the animals?"),
        _("The shelter has {a} cats for every {b} dogs."),
        _("Of every {total} animals, {a} are cats."),
        _("There are {number} cats. How many dogs are there?"),
        _("There are {number} cats and dogs in all. How many are dogs?"),
        _("There are {number} more dogs than cats. How many cats and dogs are there in all?"),
    ),
    TwoGroups(
        (_("Roses"), _("Tulips")),
        _("A garden has {a} roses and {b} tulips."),
        _("A garden has {total} flowers. Of these, {a} are roses and the rest are tulips."),
        _("What is the ratio of tulips to roses?"),
        _("What is the ratio of roses to all the flowers?"),
        _("The garden has {a} roses for every {b} tulips."),
        _("Of every {total} flowers, {a} are roses."),
        _("There are {number} roses. How many tulips are there?"),
        _("There are {number} roses and tulips in all. How many are tulips?"),
        _("There are {number} more tulips than roses. How many roses and tulips are there in all?"),
    ),
    TwoGroups(
        (pgettext("games", "Lost"), pgettext("games", "Won")),
        _("A team loses {a} games and wins {b}. There are no ties."),
        _("A team plays {total} games. It loses {a} and wins the rest."),
        _("What is the ratio of wins to losses?"),
        _("What is the ratio of losses to all the games?"),
        _("The team loses {a} games for every {b} that it wins."),
        _("Of every {total} games, the team loses {a}."),
        _("It loses {number} games. How many does it win?"),
        _("It plays {number} games in all, with no ties. How many does it win?"),
        _("It has {number} more wins than losses, and no ties. How many games does it play?"),
    ),
    TwoGroups(
        (_("Flutes"), _("Violins")),
        _("A music school has {a} flutes and {b} violins."),
        _("A music school has {total} instruments: {a} are flutes and the rest are violins."),
        _("What is the ratio of violins to flutes?"),
        _("What is the ratio of flutes to all these instruments?"),
        _("The school has {a} flutes for every {b} violins."),
        _("Of every {total} instruments, {a} are flutes."),
        _("There are {number} flutes. How many violins are there?"),
        _("There are {number} flutes and violins in all. How many are violins?"),
        _("There are {number} more violins than flutes. How many instruments is that in all?"),
    ),
)
"""A story's place is stored."""
