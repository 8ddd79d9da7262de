"""Every `sh` and `python` block of the docs runs. A `console` block needs data or a server."""

import gzip
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from xml.sax.saxutils import escape

import docx
import pytest
from invented_summaries import SAMPLE, write_corpus
from reportlab.platypus import Paragraph, SimpleDocTemplate, Spacer

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
EXAMPLES = [
    pytest.param(language, code, id=f"{page.name}-{position}")
    for page in PAGES
    for position, (language, code) in enumerate(
        re.findall(r"(?ms)^```(sh|python)\n(.*?)^```", page.read_text(encoding="utf-8"))
    )
]
PROVISIONS = ["Article 7", "Nobody may be tortured.", "Article 9", "Nobody may be held unlawfully."]


def write_docx(path, paragraphs):
    document = docx.Document()
    for paragraph in paragraphs:
        document.add_paragraph(paragraph)
    document.save(path)


@pytest.fixture(scope="module")
def users_files(tmp_path_factory):
    """The files that the examples name."""
    folder = tmp_path_factory.mktemp("examples")
    samples = Path(SAMPLE).parent
    shutil.copytree(samples, folder / "src" / "comity" / "samples")
    shutil.copy(samples / "account.txt", folder)
    paragraphs = re.split(r"\n\s*\n", SAMPLE.read_text(encoding="utf-8"))
    flow = [part for text in paragraphs for part in (Paragraph(escape(text)), Spacer(1, 12))]
    SimpleDocTemplate(str(folder / "judgment.pdf")).build(flow)
    write_docx(folder / "judgment.docx", paragraphs)
    write_docx(folder / "iccpr.docx", PROVISIONS)
    (folder / "judgments").mkdir()
    shutil.copy(folder / "judgment.pdf", folder / "judgments")
    write_corpus(folder / "my-court.jsonl", range(4))
    account = json.dumps({"id": "a", "text": (samples / "account.txt").read_text(encoding="utf-8")})
    (folder / "cases.jsonl").write_text(account)
    (folder / "accounts.jsonl.gz").write_bytes(gzip.compress(account.encode()))
    return folder


@pytest.mark.skipif(not shutil.which("bash"), reason="the examples are written for bash")
@pytest.mark.parametrize(("language", "code"), EXAMPLES)
def test_an_example_runs(language, code, users_files, tmp_path):
    shutil.copytree(users_files, tmp_path, dirs_exist_ok=True)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    command = ["bash", "-ec", code] if language == "sh" else [sys.executable, "-c", code]
    result = subprocess.run(
        command, cwd=tmp_path, env=os.environ | {"PATH": path}, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
