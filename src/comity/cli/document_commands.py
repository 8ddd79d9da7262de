"""`comity summarize`, `assess` and `read`: the commands that take any number of documents.

So that they can run without Typer, each parameter has Typer's settings as a plain dictionary.
"""

import sys
from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from comity.assessment.instruments import TREATIES
from comity.documents.judgment import KINDS
from comity.reports.formats import FORMATS, PLAIN_FORMATS
from comity.reports.terminal import tell
from comity.summarization.registry import CORE_METHODS, DEFAULT, neural_methods

AnyFormat = StrEnum("AnyFormat", FORMATS)  # type: ignore[misc]
PlainFormat = StrEnum("PlainFormat", PLAIN_FORMATS)  # type: ignore[misc]
Treaty = StrEnum("Treaty", list(TREATIES))  # type: ignore[misc]
Kind = StrEnum("Kind", KINDS)  # type: ignore[misc]


def _about(help: str, **settings: object) -> dict[str, object]:
    return {"help": help, **settings}


_INPUTS = _about(
    "Files, folders, JSON Lines, or - for standard input.",
    metavar="INPUT...",
    readable=False,  # An unreadable file is one failed input, not a wrong command.
)
_WORDS = _about('The most words. A record\'s own "words" comes first.', min=1)
_QUESTION = _about(
    "A question, in your own words. The brief prefers what the court said on it, "
    "and a digest has the most relevant first.",
    metavar="TEXT",
)
_METHOD = _about(
    f"{', '.join(CORE_METHODS)}; with the neural extra, {', '.join(neural_methods())}."
)
_SUMMARIZER = _about(
    "A folder that `comity train summarizer` wrote or, for a generative method, "
    "a name on Hugging Face."
)
_INSTRUMENT = _about(
    "The European Convention (the default), or the UN Covenant on Civil and Political Rights."
)
_KIND = _about(
    "An account is read whole, and a judgment without its reasoning. "
    "By default Comity tells them apart."
)
_PROVISIONS = _about("Provisions to score in place of the instrument: JSON, text or Word.")
_ASSESSOR = _about("A folder that `comity train assessor` wrote.")
_DIGEST = _about("One short document: contents, then a few lines for each input.")
_FORMAT = _about("By default, what the name of --out implies, or text.")
_OUT = _about(
    "Write the results to this file. The same command again finishes an unfinished batch.",
    dir_okay=False,
)
_BATCH = {"rich_help_panel": "Batches"}
_JOBS = _BATCH | _about("Worker processes; 0 for one a core.", flag="--jobs -j", min=0)
_CLUSTER = _BATCH | _about(
    "Send the documents to this Dask scheduler's workers.", metavar="ADDRESS"
)
_TIMEOUT = _BATCH | _about(
    "Give a document up after this long. By default 60, and 20 more for each megabyte, "
    "which start again after each scanned page.",
    metavar="SECONDS",
    min=1,
)


def summarize(
    inputs: Annotated[list[Path], _INPUTS],
    words: Annotated[int, _WORDS] = 300,
    about: Annotated[str | None, _QUESTION] = None,
    method: Annotated[str, _METHOD] = DEFAULT,
    model: Annotated[Path | None, _SUMMARIZER] = None,
    digest: Annotated[bool, _DIGEST] = False,
    format: Annotated[AnyFormat | None, _FORMAT] = None,
    out: Annotated[Path | None, _OUT] = None,
    jobs: Annotated[int, _JOBS] = 1,
    cluster: Annotated[str | None, _CLUSTER] = None,
    timeout: Annotated[int | None, _TIMEOUT] = None,
) -> None:
    """Give a judgment's outcome and a brief, each sentence with its pinpoint."""
    from comity.batch.jobs import SummarizeJob
    from comity.batch.run import run_batch

    job = SummarizeJob(words=words, method=method.lower(), model=model, about=about)
    if run_batch(inputs, job, format, out, tell, jobs, timeout, cluster, digest=digest).failed:
        sys.exit(1)


def assess(
    inputs: Annotated[list[Path], _INPUTS],
    instrument: Annotated[Treaty | None, _INSTRUMENT] = None,
    kind: Annotated[Kind | None, _KIND] = None,
    provisions: Annotated[Path | None, _PROVISIONS] = None,
    model: Annotated[Path | None, _ASSESSOR] = None,
    digest: Annotated[bool, _DIGEST] = False,
    format: Annotated[AnyFormat | None, _FORMAT] = None,
    out: Annotated[Path | None, _OUT] = None,
    jobs: Annotated[int, _JOBS] = 1,
    cluster: Annotated[str | None, _CLUSTER] = None,
    timeout: Annotated[int | None, _TIMEOUT] = None,
) -> None:
    """Say which human-rights articles some facts engage, on which paragraphs, and how surely."""
    from comity.assessment.provisions import as_instrument
    from comity.batch.jobs import AssessJob
    from comity.batch.run import run_batch

    job = AssessJob(
        instrument=instrument.value if instrument else None,
        provisions=as_instrument(provisions) if provisions else None,
        model=model,
        kind=kind.value if kind else None,
    )
    also_read = [provisions] if provisions else []
    if run_batch(inputs, job, format, out, tell, jobs, timeout, cluster, also_read, digest).failed:
        sys.exit(1)


def read(
    inputs: Annotated[list[Path], _INPUTS],
    format: Annotated[PlainFormat | None, _FORMAT] = None,
    out: Annotated[Path | None, _OUT] = None,
    jobs: Annotated[int, _JOBS] = 1,
    timeout: Annotated[int | None, _TIMEOUT] = None,
) -> None:
    """Show a judgment as Comity reads it: paragraphs, numbers, pages and opinions."""
    from comity.batch.jobs import ReadJob
    from comity.batch.run import run_batch

    if run_batch(inputs, ReadJob(), format, out, tell, jobs, timeout).failed:
        sys.exit(1)


DOCUMENT_COMMANDS: dict[str, Callable[..., None]] = {
    command.__name__: command for command in (summarize, assess, read)
}
