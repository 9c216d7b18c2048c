"""The engine's messages as plain English, to compare with what a test expects."""

from app.engine.messages import Joined, Message, Series


def english(value):
    """Write out a text, or each one in a list, a tuple or a dict."""
    if isinstance(value, Message | Series | Joined):
        return str(value)
    if isinstance(value, dict):
        return {english(key): english(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return (list if isinstance(value, list) else tuple)(map(english, value))
    return value
