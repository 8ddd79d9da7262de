"""Reports as one HTML file, which sets each result beside its document and needs no script."""

from base64 import b64encode
from hashlib import sha256
from importlib.resources import files

from comity.documents.judgment import Judgment
from comity.reports.compose import make_report
from comity.reports.formats import Job, ReportFormat, Result
from comity.reports.html.marks import Marks
from comity.reports.html.markup import Markup, tag
from comity.reports.html.source import passages
from comity.reports.html.summary import summary
from comity.reports.report import NO_RESULT, Report

_PANES = {"summarize": ("Brief", "Judgment"), "assess": ("Assessment", "Facts")}
_HEAD = """\
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'sha256-{hash}'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} · Comity</title>
<style>{style}</style>
</head>
<body>
<main>
"""


class Html(ReportFormat):
    suffix = ".html"
    media_type = "text/html"

    @property
    def head(self) -> str:
        style = style_sheet()
        digest = b64encode(sha256(style.encode()).digest()).decode()
        return _HEAD.format(hash=digest, title=_PANES[self.job][0], style=style)

    @property
    def tail(self) -> str:
        return "</main>\n</body>\n</html>\n"

    def fragment(self, result: Result, judgment: Judgment) -> str:
        return side_by_side(make_report(result), judgment, self.job) + "\n"

    def failure(self, id: str, problem: str) -> str:
        note = tag("p.note", tag("strong", f"{NO_RESULT}: "), problem)
        return tag("article.failure", tag("h1", id), note) + "\n"


def style_sheet() -> str:
    return (files(__package__) / "report.css").read_text(encoding="utf-8")


def side_by_side(report: Report, judgment: Judgment, job: Job) -> Markup:
    """The report and the whole of its document, as two panes."""
    # The evidence for every other provision as well would highlight the whole document.
    entries = [entry for section in report.sections for entry in section.entries]
    marks = Marks(judgment, (entry for entry in entries if entry.quoted))
    left, right = _PANES[job]
    back = tag("a.back", f"Back to the {left.lower()}", href=f"#{marks.key}")
    return tag(
        "article.case",
        tag("div.summary", *summary(report, marks), id=marks.key, role="region", aria_label=left),
        tag(
            "div.source",
            tag("h2", "Paragraphs cited"),
            *passages(judgment, marks),
            back,
            role="region",
            aria_label=right,
            tabindex="0",
        ),
    )
