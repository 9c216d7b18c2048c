"""The classroom's rules, over the store. Nothing here reads a request or renders a page."""
