"""The menus from which a teacher chooses a language or a number style for others."""

from app.engine.messages import Text, _
from app.engine.number_style import NumberStyle
from app.engine.settings import Choice, Option
from app.web.languages.catalogs import languages


def language_choice(otherwise: Text, hint: Text = "", name: str = "language") -> Choice:
    """Offer each language by its own name, after the option of leaving it open."""
    spoken = (Option(each.code, each.name, lang=each.tag) for each in languages().values())
    options = (Option("", otherwise), *spoken)
    return Choice(name=name, label=_("Language"), hint=hint, options=options)


def number_style_choice(first: NumberStyle, hint: Text = "", name: str = "number_style") -> Choice:
    """Offer each number style by an example."""
    styles = sorted(NumberStyle, key=lambda each: each is not first)
    options = tuple(Option(each.value, each.write("1,234.5")) for each in styles)
    return Choice(name=name, label=_("Numbers are written as"), hint=hint, options=options)
