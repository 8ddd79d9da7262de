"""Carry out an order. This runs in a worker process, where a bad file harms nothing else."""

import json
import sys
from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, cast

import comity
from comity.assessment.provisions import Provision, parse_provisions
from comity.batch.jobs import Job
from comity.documents.records import Record
from comity.reports.compose import make_report
from comity.reports.formats import Result, load_format
from comity.reports.html import side_by_side
from comity.reports.report import as_text
from comity.summarization.registry import DEFAULT
from comity.web.orders import VIEW, Order, OrderedRecord, Upload

_DEFAULT_WORDS = 300


@dataclass(frozen=True, kw_only=True)
class Serve(Job):
    """The job whose every input says what is to be done with it. Its result is the reply."""

    name = "serve"
    summarizer: Path | None = None
    assessor: Path | None = None

    def load(self) -> Callable[[Record], Any]:
        if sys.platform != "win32":
            import resource

            # A crash must not leave the document on the disk, in a core dump.
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        return lambda record: self._reply(cast(OrderedRecord, record))

    def render(self, result: Any) -> str:
        return cast(str, result)

    def _reply(self, record: OrderedRecord) -> str:
        order, judgment = record.order, record.judgment
        if order.verb == "read":
            return json.dumps(asdict(judgment))
        result = self._result(record)
        if order.format == "json":
            return json.dumps(asdict(result))
        if order.format == VIEW:
            report = make_report(result)
            html = side_by_side(report, judgment, order.verb)
            return json.dumps({"html": html, "text": as_text(report)})
        return load_format(order.format, order.verb).fragment(result, judgment)

    def _result(self, record: OrderedRecord) -> Result:
        order = record.order
        if order.verb == "assess":
            return comity.assess(
                record.judgment, provisions=_provisions(order), model=self.assessor
            )
        return comity.summarize(
            record.judgment,
            record.words or _DEFAULT_WORDS,
            method=order.method,
            model=self.summarizer if order.method == DEFAULT else None,
        )


def _provisions(order: Order) -> tuple[Provision, ...] | None:
    if isinstance(order.provisions, Upload):
        return parse_provisions(order.provisions.data, order.provisions.name)
    return None if order.provisions is None else parse_provisions(order.provisions)
