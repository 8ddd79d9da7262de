"""Hand orders to supervised workers, and make files of their replies."""

from dataclasses import dataclass
from importlib.resources import files
from io import BytesIO
from pathlib import PurePosixPath

from comity.batch.layouts import choose_layout
from comity.batch.plan import Plan
from comity.batch.tasks import make_task
from comity.batch.workers import Crew
from comity.errors import InputError
from comity.reports.formats import FORMATS, load_format, one_line
from comity.web.orders import Order, Upload, Verb
from comity.web.settings import Settings
from comity.web.work import Serve

_SAMPLES: dict[Verb, str] = {"summarize": "judgment.txt", "assess": "account.txt"}
_PRODUCTS = {"summarize": "brief", "assess": "assessment"}


@dataclass(frozen=True, slots=True)
class Reply:
    body: bytes
    media_type: str = "application/json"
    file_name: str | None = None


class Office:
    """Safe to call from several threads: each call has a worker process to itself."""

    def __init__(self, settings: Settings) -> None:
        job = Serve(summarizer=settings.summarizer, assessor=settings.assessor)
        self._crew = Crew(Plan(job, choose_layout("text", job, several=False), settings.timeout))

    def rehearse(self) -> None:
        """Run both samples, so that a bad model is refused now and the first request is quick."""
        for verb, name in _SAMPLES.items():
            sample = Upload(name, (files("comity") / "samples" / name).read_bytes())
            self._crew.answer(make_task(Order(name, sample, verb)))

    def fulfil(self, order: Order) -> Reply:
        answer = self._crew.answer(make_task(order))
        if answer.problem is not None:
            raise InputError(order.id, answer.problem)
        text = answer.text.removesuffix("\n")  # The layout ends a result with a line feed.
        if order.verb == "read":
            return Reply(text.encode())
        stem = f"{_stem(order.id)} - {_PRODUCTS[order.verb]}"
        if order.format not in FORMATS:
            return Reply(text.encode(), file_name=f"{stem}.json")
        form, file = load_format(order.format, order.verb), BytesIO()
        form.write([text], file)
        return Reply(file.getvalue(), form.media_type, stem + form.suffix)

    def close(self) -> None:
        self._crew.close()


def _stem(id: str) -> str:
    """An id, which may be a path or a citation, as a file's name that any system accepts."""
    name = one_line(id)
    suffix = PurePosixPath(name).suffix
    stem = name.removesuffix(suffix) if suffix[1:].isalpha() else name
    return "".join("-" if c in '\\/:*?"<>|' else c for c in stem)[:80].strip(" .-") or "Comity"
