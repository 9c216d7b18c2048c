"""The language of a browser's last page, for the pages that must do without the database."""

from flask import Response, g, request

from app.web.languages.catalogs import languages
from app.web.languages.current import browsers_translator
from app.web.languages.translator import Translator

COOKIE = "last_language"
"""It is set only where an account's language differs from the browser's."""


def last_translator() -> Translator:
    """Pick the language of this browser's last page, from its headers alone."""
    language, number_style = browsers_translator()
    return Translator(languages().get(request.cookies.get(COOKIE, ""), language), number_style)


def note_language(response: Response) -> Response:
    """Have the browser remember the language of this response, if that is news."""
    used: Translator | None = g.get("translator")
    if used and used.language is not last_translator().language:
        if used.language is browsers_translator().language:
            response.delete_cookie(COOKIE)
        else:
            response.set_cookie(COOKIE, used.language.code, httponly=True, samesite="Lax")
    return response
