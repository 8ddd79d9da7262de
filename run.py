"""Set Comity up in .venv, and try it or test it. This needs only Python 3.11 or later.

python run.py demo         summarize the bundled sample
python run.py test [ARGS]  run the tests; ARGS go to pytest
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
SAMPLE = ROOT / "src" / "comity" / "samples" / "judgment.txt"
COMMANDS = {
    "demo": (".", ["comity", "summarize", SAMPLE]),
    "test": (".[dev]", ["pytest"]),
}


def install(target):
    """Install `target`, unless that was done since the dependencies last changed."""
    wanted = target.encode() + (ROOT / "pyproject.toml").read_bytes()
    stamp = ENVIRONMENT / f"installed-{hashlib.sha256(wanted).hexdigest()[:16]}"
    if stamp.exists():
        return
    print(f"Installing Comity into {ENVIRONMENT}. This happens once.", file=sys.stderr)
    if not PYTHON.exists():
        venv.create(ENVIRONMENT, with_pip=True)
    command = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*command, "--editable", target], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The installation failed. See pip's message above.")
    stamp.touch()


def main(name="", *arguments):
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Comity needs Python 3.11 or later.")
    if name not in COMMANDS:
        sys.exit(__doc__)
    target, command = COMMANDS[name]
    install(target)
    sys.exit(subprocess.call([PYTHON, "-m", *command, *arguments], cwd=ROOT))


if __name__ == "__main__":
    main(*sys.argv[1:])
