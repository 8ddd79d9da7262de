"""Digests of all that shapes a result apart from its input: settings, model and Comity itself."""

from collections.abc import Iterator
from dataclasses import fields
from functools import cache
from hashlib import file_digest, sha256
from pathlib import Path

from comity.batch.jobs import Job
from comity.batch.journal import RunDescription

_PACKAGE = Path(__file__).parents[1]


def describe_run(job: Job, format: str, inputs: list[Path], several: bool) -> RunDescription:
    """The run, with a digest for each thing that must be equal for two results to share a file."""
    settings = {field.name: getattr(job, field.name) for field in fields(job)}
    if job.model is not None and job.model.is_dir():
        settings["model"] = _folder_digest(job.model)
    options = {f"--{name}": value for name, value in settings.items()}
    parts = {"command": job.name, "--format": format, **options, "release": release_digest()}
    digests = {name: sha256(ascii(value).encode()).hexdigest() for name, value in parts.items()}
    return RunDescription(digests, list(map(str, inputs)), several)


@cache
def release_digest() -> str:
    """Taken from the code and the shipped weights, since installs from Git share one version."""
    return _folder_digest(_PACKAGE)


def model_stamp(job: Job) -> list[tuple[Path, int]]:
    """Changes when the model's folder is written to. It is quick enough to take for each result."""
    if job.model is None:
        return []
    return [(path, path.stat().st_mtime_ns) for path in files_in(job.model)]


def files_in(folder: Path) -> Iterator[Path]:
    """Every file but hidden ones and Python's caches, in a fixed order."""
    for path in sorted(folder.iterdir()) if folder.is_dir() else ():
        if not path.name.startswith((".", "__pycache__")):
            yield from [path] if path.is_file() else files_in(path)


def _folder_digest(folder: Path) -> str:
    digest = sha256()
    for path in files_in(folder):
        with path.open("rb") as file:
            digest.update(ascii(path.relative_to(folder).parts).encode())
            digest.update(file_digest(file, "sha256").digest())
    return digest.hexdigest()
