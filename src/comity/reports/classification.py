"""An assessor's scores as Markdown tables."""

from collections.abc import Sequence

from comity.assessment.evaluate import Figure, Result, TaskResults
from comity.reports.tables import markdown_table
from comity.reports.terminal import printable

_FEWEST_CASES = 5


def render_results(tasks: Sequence[TaskResults]) -> str:
    """F1 is shown from 0 to 100, as the literature gives it."""
    main = [task for task in tasks if len(task.task.split()) == 1]
    parts = [
        *(f"{task.task.capitalize()} ({task.cases:,} cases)\n\n{_overall(task)}" for task in tasks),
        *(f"F1 by article: {task.task}\n\n{_by_article(task)}" for task in main),
        *(
            f"Micro-F1 by respondent state, where it has {_FEWEST_CASES} cases or more: "
            f"{task.task}\n\n{_by_state(task)}"
            for task in main
            if max(task.cases_by_state.values(), default=0) >= _FEWEST_CASES
        ),
        'Brackets hold 95% bootstrap intervals. The extra column is "no label", as in LexGLUE.',
    ]
    return printable("\n\n".join(parts))


def _overall(task: TaskResults) -> str:
    count = len(task.labels_by_article)
    head = [
        f"{kind}-F1, {width} columns" for width in (count, count + 1) for kind in ("micro", "macro")
    ]
    head += ["calibration error", *["micro-F1, unseen"] * bool(task.unseen)]
    return markdown_table(["system", *head], map(_figures, task.systems), aligned=True)


def _figures(result: Result) -> list[str]:
    f1s = (result.micro, result.macro, result.micro_with_no_label, result.macro_with_no_label)
    error = result.calibration_error
    cells = [result.system, *map(_f1, f1s)]
    cells.append(f"{error.value:.3f} ({error.low:.3f}-{error.high:.3f})" if error else "")
    return cells + ([_f1(result.micro_unseen)] if result.micro_unseen else [])


def _f1(figure: Figure) -> str:
    return f"{100 * figure.value:.1f} ({100 * figure.low:.1f}-{100 * figure.high:.1f})"


def _by_article(task: TaskResults) -> str:
    rows = [
        [article + " (unseen)" * (article in task.unseen), str(count)]
        + [f"{100 * result.by_article[article]:.1f}" for result in task.systems]
        for article, count in task.labels_by_article.items()
    ]
    head = ["article", "labels", *(result.system for result in task.systems)]
    return markdown_table(head, rows, aligned=True)


def _by_state(task: TaskResults) -> str:
    rows = [
        [state, str(count), *(f"{100 * result.by_state[state]:.1f}" for result in task.systems)]
        for state, count in task.cases_by_state.items()
        if count >= _FEWEST_CASES
    ]
    head = ["state", "cases", *(result.system for result in task.systems)]
    return markdown_table(head, rows, aligned=True)
