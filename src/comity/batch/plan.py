"""What every worker of a batch is told once."""

from dataclasses import dataclass

from comity.batch.jobs import Job
from comity.batch.layouts import Layout
from comity.batch.tasks import Task

SECONDS = 60
SECONDS_PER_MEGABYTE = 20


@dataclass(frozen=True, slots=True)
class Plan:
    job: Job
    layout: Layout
    timeout: float | None = None
    """The most seconds for one document. By default the limit grows with the document's size."""
    narrated: bool = False
    """Whether a worker tells of its progress within a document. A batch has a bar instead."""

    def limit(self, task: Task) -> float:
        return self.timeout or SECONDS + round(SECONDS_PER_MEGABYTE * len(task.payload) / 1e6)

    @property
    def limits_reading_only(self) -> bool:
        """No default suits both a neural model on a laptop and a hang."""
        return self.timeout is None and self.job.may_be_neural
