"""From results to a digest in any format."""

from collections.abc import Iterable
from contextlib import closing
from typing import Any, BinaryIO

from comity.documents.judgment import Judgment
from comity.reports.digest.items import DigestItem, make_item
from comity.reports.digest.ordering import Digest
from comity.reports.formats import JobName, OutputFormat, load_format
from comity.results import Failure


class DigestFormat(OutputFormat):
    """A digest in the format called `name`. A fragment is one input's item, as JSON."""

    binary = True

    def __init__(self, name: str, job: JobName) -> None:
        super().__init__(job)
        self._format = load_format(name, job, several=True)

    def fragment(self, result: Any, judgment: Judgment) -> str:
        return make_item(result, judgment).to_json()

    def failure(self, id: str, problem: str) -> str:
        return make_item(Failure(id, problem)).to_json()

    def write(self, fragments: Iterable[str], stream: BinaryIO) -> None:
        with closing(Digest(map(DigestItem.from_json, fragments), self.job)) as digest:
            self._format.write_digest(digest, stream)
