"""The `comity` command. Each sub-command imports what it needs when it runs, to start quickly."""

import gc
import io
import os
import sys

from comity.cli.document_commands import DOCUMENT_COMMANDS
from comity.cli.plain_line import plain_values
from comity.errors import ComityError
from comity.reports.terminal import printable


def main() -> None:
    """Run the command line. A refusal, or a fault of the disk, is one line and exit status 1."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    gc.set_threshold(20_000)  # Imports make many objects, and no garbage.
    try:
        _run(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:  # The reader has enough, as `head` does.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except ComityError as error:
        sys.exit(printable(f"comity: {error}"))
    except OSError as error:
        message = f"comity: {error.filename or 'output'}: {error.strerror or error}."
        if isinstance(error, PermissionError):  # Word and Excel lock what they have open.
            message += " If another program has it open, close it there."
        sys.exit(printable(message))
    finally:
        gc.freeze()  # Or Python would search them all once more as it ends.


def _run(name: str = "", *args: str) -> None:
    command = DOCUMENT_COMMANDS.get(name)
    if command and (values := plain_values(command, args)):
        command(**values)
    else:
        from comity.cli.commands import app

        app(prog_name="comity")
