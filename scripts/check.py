"""Run the linter, the type checker and the quick tests. With --all, run the slow tests too.

Arguments go to pytest.
"""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import environment
import fetch_runtime

IMPORT_LINTER = "from importlinter.cli import lint_imports_command; lint_imports_command()"
CHECKS = {
    "ruff": ["-m", "ruff", "check", "."],
    "ruff format": ["-m", "ruff", "format", "--check", "."],
    "mypy": ["-m", "mypy"],
    "import-linter": ["-c", IMPORT_LINTER],
}
PYTEST = ["-m", "pytest", "--numprocesses=auto", "--dist=worksteal", *sys.argv[1:]]


def run_quietly(arguments: list[str]) -> subprocess.CompletedProcess[bytes]:
    command = [str(environment.PYTHON), *arguments]
    return subprocess.run(
        command, cwd=environment.ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )


def main() -> None:
    environment.prepare(tools=True)
    if not fetch_runtime.fetch():
        problem = "Python in the page is missing or out of date, so run scripts/fetch_runtime.py."
        if os.getenv("CI"):
            sys.exit(problem)
        print(problem)
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each server that starts compiles the app
    # The other checks use one core each, so they run beside the tests and are shown after them.
    with ThreadPoolExecutor(1) as beside:
        checked = beside.map(run_quietly, CHECKS.values())
        print("== pytest", flush=True)
        tests = subprocess.run([environment.PYTHON, *PYTEST], cwd=environment.ROOT)
        failed = ["pytest"] if tests.returncode else []
        for name, result in zip(CHECKS, checked, strict=True):
            print(f"\n== {name}: {'failed' if result.returncode else 'passed'}", flush=True)
            if result.returncode:
                sys.stdout.buffer.write(result.stdout)
                failed.append(name)
    sys.stdout.flush()
    if failed:
        sys.exit(f"\nFailed: {', '.join(failed)}")
    print("\nAll checks passed.")


if __name__ == "__main__":
    main()
