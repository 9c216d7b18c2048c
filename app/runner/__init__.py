"""Runs, checks and traces a student's code, inside Pyodide in the browser.

The page's worker calls `jobs.handle`. The server only sends these files, and never imports them.
They use only the standard library and `app.engine.messages`, which is sent with them. They run on
CPython too, which is where they are tested.

An error's kind and message are in English, as Python's own are. All of Recess's sentences are
messages, which are sent as data, for the page or the server to translate.

This package guards against accidents. What contains hostile code is the worker.
"""
