"""A summarizer's or an assessor's scores as Markdown tables."""

from collections.abc import Mapping, Sequence

from comity.assessment.evaluate import MetricInterval, SystemResult, TaskResults
from comity.reports.tables import markdown_table
from comity.reports.terminal import printable
from comity.summarization.brief_scoring import BriefScores
from comity.summarization.scoring import Scores

_FEWEST_CASES = 5


def render_scores(systems: Sequence[Scores]) -> str:
    """A row of ROUGE scores, with their intervals, for each system."""
    measures = [name.replace("rouge", "ROUGE-") for name in systems[0].measures]
    rows = [["system", "words", *measures]]
    for scores in systems:
        cells = [f"{e.mean:.3f} ({e.low:.3f}-{e.high:.3f})" for e in scores.measures.values()]
        rows.append([scores.system, f"{scores.mean_words:.0f}", *cells])
    if systems[0].p_value is not None:
        tests = ["Wilcoxon p, ROUGE-2", *(f"{scores.p_value:.2g}" for scores in systems)]
        rows = [[*row, test] for row, test in zip(rows, tests, strict=True)]
    note = f"Stemmed F-measures over {systems[0].cases:,} cases, with 95% bootstrap intervals."
    return printable(f"{markdown_table(rows[0], rows[1:], aligned=True)}\n\n{note}")


def render_brief_scores(methods: Mapping[str, Mapping[str, BriefScores]]) -> str:
    """A row for each measure, and a column for each method and group of judgments."""
    columns = {f"{name}, {group}": one for name in methods for group, one in methods[name].items()}
    rows = [
        [measure, *("" if one[measure] is None else str(one[measure]) for one in columns.values())]
        for measure in next(iter(columns.values()))
    ]
    return printable(markdown_table(["percent", *columns], rows, aligned=True))


def render_results(tasks: Sequence[TaskResults]) -> str:
    """Tables of F1, from 0 to 100: for each task, by article, and by respondent state."""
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


def _figures(result: SystemResult) -> list[str]:
    f1s = (result.micro, result.macro, result.micro_with_no_label, result.macro_with_no_label)
    error = result.calibration_error
    cells = [result.system, *map(_f1, f1s)]
    cells.append(f"{error.value:.3f} ({error.low:.3f}-{error.high:.3f})" if error else "")
    return cells + ([_f1(result.micro_unseen)] if result.micro_unseen else [])


def _f1(figure: MetricInterval) -> str:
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
