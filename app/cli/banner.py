"""What a teacher sees when Recess starts: where students go, and the page in their own browser."""

import io
import os
import shlex
import subprocess
import sys
import threading
import webbrowser
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click
import segno

from app import resources


def styled(line: str, **style: Any) -> str:
    """Add colors or bold, except on Windows, whose classic console prints their codes as text."""
    return line if sys.platform == "win32" else click.style(line, **style)


def qr_code(url: str) -> str:
    """Draw the code as text, or nothing where the output can't show block characters."""
    drawing = io.StringIO()
    segno.make_qr(url).terminal(drawing, compact=True, border=2)
    try:
        drawing.getvalue().encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        return ""
    # segno draws the light squares, so the colors are fixed for terminals that are light too.
    lines = drawing.getvalue().splitlines()
    return "\n".join("    " + styled(line, fg=231, bg=16) for line in lines)


def text(
    urls: Sequence[str],
    here: str,
    folder: Path,
    setup: str | None,
    *,
    loopback_only: bool,
    steady: str | None = None,
) -> str:
    if urls:
        lines = ["Recess is ready. Students on this network open:", ""]
        lines += ["    " + styled(urls[0], bold=True), "", qr_code(urls[0]), ""]
        if urls[1:]:
            lines.append(f"If that address doesn't work, try {' or '.join(urls[1:])}")
        if steady:
            lines.append(f"Many devices can also use {steady}, which stays the same every day.")
    else:
        cause = "--host keeps it off the network" if loopback_only else "It is not on a network"
        lines = [f"Recess is ready at {here}", f"{cause}, so only this computer can play."]
    site = urls[0] if urls else here
    if setup:
        lines += ["", "To run a class, set up your teacher's account. This link works once:"]
        lines += ["", f"    {site}{setup}", ""]
    else:
        lines.append(f"Teachers sign in at {site}/teacher/")
    if warning := runtime_warning():
        lines.append(warning)
    return "\n".join(["", *lines, f"Games are saved in {folder}", "Press Ctrl+C to stop."])


def runtime_warning() -> str:
    """Say that Python in the page is missing and how to fetch it, or "" if it is there."""
    if (resources.folder("runtime") / "pyodide").is_dir():
        return ""
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    command = join([sys.executable, str(resources.folder("scripts") / "fetch_runtime.py")])
    return (
        "Python in the page is missing, so students must paste their results until you "
        f"connect to the internet and run:\n\n    {command}\n"
    )


def person_at_desktop() -> bool:
    """Whether a person started this in a desktop's terminal, and not as a service or over SSH."""
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()) or "SSH_TTY" in os.environ:
        return False
    has_screen = bool(os.getenv("DISPLAY") or os.getenv("WAYLAND_DISPLAY"))
    return has_screen or sys.platform in {"win32", "darwin"}


def open_browser(url: str) -> None:
    # Some browsers don't return until they are closed.
    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
