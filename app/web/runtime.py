"""Serving the Python runtime: Pyodide, the worker that it runs in, the runner and the editor.

Each URL carries a hash of its contents, so a browser keeps Pyodide until Pyodide itself changes.
The editor's modules import each other by relative path, so they share one hash, as a folder.
"""

import json
from collections.abc import Callable
from functools import cache
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import Any

from flask import Blueprint, Flask, Response, abort, current_app, request, send_file, url_for

from app import resources
from app.web import assets

# The worker runs students' code with the viewer's cookie, so it may load nothing at all.
WORKER_POLICY = "default-src 'none'; script-src 'wasm-unsafe-eval'"
WORKER = "worker.js"
EDITOR = "editor"
PYODIDE_DATA = ("pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
TYPES = {
    **assets.TYPES,
    ".json": "application/json",
    ".wasm": "application/wasm",
    ".zip": "application/zip",
}

blueprint = Blueprint("runtime", __name__)


class File:
    """One file to serve, which is read when it is asked for."""

    def __init__(self, read: Callable[[], bytes], version: str = "") -> None:
        contents = read()
        self.read, self.size = read, len(contents)
        self.version = version or assets.fingerprint(contents)


def init_app(app: Flask) -> None:
    app.config.setdefault("RUNTIME_DIR", resources.folder("runtime"))
    app.register_blueprint(blueprint)
    app.add_template_global(python_runtime)


def worker_script(pyodide: Path) -> bytes:
    """Join Pyodide's scripts and ours into one module, since the worker can't import any."""
    ours = resources.folder("static") / "js" / "python" / WORKER
    parts = pyodide / "pyodide.asm.mjs", pyodide / "pyodide.js", ours
    return b"\n".join(part.read_bytes() for part in parts)


def runner_sources() -> bytes:
    """Pack `app/runner` and the module that it imports as JSON, from each path to its text."""
    app = resources.PACKAGE
    paths = [*sorted(app.glob("runner/*.py")), app / "engine" / "messages.py"]
    texts = {path.relative_to(app).as_posix(): path.read_text("utf-8") for path in paths}
    return json.dumps(texts).encode()


def editor_files(folder: Path) -> dict[str, File]:
    paths = sorted(path for path in folder.rglob("*") if path.suffix in {".js", ".css"})
    version = assets.fingerprint(b"".join(path.read_bytes() for path in paths))
    return {
        f"{EDITOR}/{path.relative_to(folder).as_posix()}": File(path.read_bytes, version)
        for path in paths
    }


@cache
def files_in(folder: Path) -> dict[str, File]:
    pyodide = folder / "pyodide"
    worker, runner = worker_script(pyodide), runner_sources()
    return {
        WORKER: File(lambda: worker),
        "runner.json": File(lambda: runner),
        **{name: File((pyodide / name).read_bytes) for name in PYODIDE_DATA},
        **editor_files(folder / "prism-code-editor"),
    }


def files() -> dict[str, File]:
    """Return the files that are served, by name. There are none if the runtime is missing."""
    folder = Path(current_app.config["RUNTIME_DIR"])
    return files_in(folder) if (folder / "pyodide").is_dir() else {}


def url_of(name: str, file: File) -> str:
    return url_for("runtime.serve", version=file.version, name=name)


def python_runtime() -> dict[str, Any] | None:
    """Tell a page's scripts where the runtime is, or return None if it is missing.

    `files` has the URLs of all that Python needs, and `size` their bytes before compression.
    `editor` is the URL of the editor's folder.
    """
    if not (served := files()):
        return None
    needed = {name: served[name] for name in (WORKER, "runner.json", *PYODIDE_DATA)}
    return {
        "files": {name: url_of(name, file) for name, file in needed.items()},
        "size": sum(file.size for file in needed.values()),
        "editor": url_of(f"{EDITOR}/", served[f"{EDITOR}/index.js"]),
    }


@blueprint.get("/static/runtime/<version>/<path:name>")
def serve(version: str, name: str) -> Response:
    file = files().get(name)
    if file is None or file.version != version:
        abort(404)
    kind = TYPES[PurePosixPath(name).suffix]
    response = send_file(BytesIO(file.read()), kind, etag=f"{version}-{name}")
    response.headers["Cache-Control"] = assets.FOR_A_YEAR
    return response


@blueprint.after_app_request
def confine_worker(response: Response) -> Response:
    """Give the worker its policy, and our part of its script too, which is also a static file."""
    if request.endpoint in {"static", "runtime.serve"} and WORKER in request.path.lower():
        response.headers["Content-Security-Policy"] = WORKER_POLICY
    return response
