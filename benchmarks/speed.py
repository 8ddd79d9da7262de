"""Time each feature through the command, a batch, Python and the page, beside a peer or a floor.

Usage: python benchmarks/speed.py DATA [PART ...] [--rounds N]

Times are CPU seconds on one core, with those of any worker. The two sides of a row take turns, so
that both meet the same changes in the machine's speed, and the median of each is kept.
"""

import argparse
import io
import json
import os
import re
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, partial
from importlib.resources import files
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, Request, build_opener
from zipfile import ZipFile

import lxml.etree
import lxml.html
import nupunkt
import psutil
import pypdfium2
from sumy.models.dom import ObjectDocumentModel, Paragraph, Sentence
from sumy.nlp.stemmers import Stemmer
from sumy.summarizers.lex_rank import LexRankSummarizer
from sumy.utils import get_stop_words

import comity
from comity.documents.json_lines import read_json_lines
from comity.documents.read import read_text
from comity.reports.formats import REPORT_FORMATS, load_format
from comity.summarization.reasons import Reasons
from comity.summarization.registry import UNSUPERVISED

JUDGMENT, ACCOUNT = (
    Path(files("comity"), "samples", name) for name in ("judgment.txt", "account.txt")
)
QUESTION = "whether the notice was validly served"
LENGTHS = (150, 250, 400, 600)
LONG_PDF = 35
SIZES = (13_000, 32_500, 65_000, 130_000)
EXTRACT = """
import sys, pypdfium2
for page in pypdfium2.PdfDocument(sys.argv[1]): page.get_textpage().get_text_range()
"""
# A child's peak memory starts from its parent's, so a small process stands between.
MEASURE = """
import os, sys
child = os.posix_spawn(sys.executable, [sys.executable, *sys.argv[1:]], os.environ)
_, status, used = os.wait4(child, 0)
print(status, used.ru_utime + used.ru_stime, used.ru_maxrss / 1024, file=sys.stderr)
"""

Timer = Callable[[], float]
Row = tuple[str, Timer, str, Timer]
"""What is timed and how, then the same for its peer or floor."""


@dataclass(frozen=True)
class Inputs:
    """The data folder, and a folder for files made from it."""

    data: Path
    scratch: Path

    def records(self, corpus: str) -> list[dict]:
        rows = read_json_lines(self.data / f"{corpus}.jsonl.xz")
        return [{key: row[key] for key in ("id", "text", "facts") if key in row} for _, row in rows]

    def batch(self, corpus: str, step: int = 1) -> Path:
        lines = (json.dumps(record) + "\n" for record in self.records(corpus)[::step])
        return self.save(f"{corpus.replace('/', '-')}-{step}.jsonl", "".join(lines))

    def save(self, name: str, text: str) -> Path:
        (self.scratch / name).write_text(text, encoding="utf-8")
        return self.scratch / name

    def largest(self, suffix: str) -> Path:
        found = list((self.data / "judgments").glob(f"*.{suffix}"))
        if suffix == "pdf":
            return max(found, key=lambda file: len(pypdfium2.PdfDocument(file)))
        return max(found, key=lambda file: file.stat().st_size)

    def typical(self) -> str:
        """The UK test judgment of median length."""
        texts = sorted((one["text"] for one in self.records("summaries/uk-abs/test")), key=len)
        return texts[len(texts) // 2]


def measure(*arguments: object) -> tuple[float, float]:
    """The CPU seconds of a new Python, and the peak MB of its largest process."""
    command = [sys.executable, "-c", MEASURE, *map(str, arguments)]
    done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    status, seconds, memory = map(float, done.stderr.splitlines()[-1].split())
    if status:
        sys.exit(f"failed: {arguments}\n{done.stderr}")
    return seconds, memory


def python(*arguments: object) -> Timer:
    return lambda: measure(*arguments)[0]


def call(function: Callable, *arguments: object, **options: object) -> Timer:
    def timer() -> float:
        start = time.process_time()
        function(*arguments, **options)
        return time.process_time() - start

    return timer


command = partial(python, "-m", "comity")


class Words:
    to_words = staticmethod(re.compile(r"[^\W\d_]+").findall)


def sumy(text: str) -> Timer:
    """sumy is given Comity's sentences ready split, so that its time is its ranking alone."""
    paragraphs = read_text(text).paragraphs
    texts = [one.text[start:end] for one in paragraphs for start, end in one.sentences]
    summarizer = LexRankSummarizer(Stemmer("english"))
    summarizer.stop_words = get_stop_words("english")

    def rank() -> None:
        summarizer(ObjectDocumentModel([Paragraph([Sentence(one, Words) for one in texts])]), 10)

    return call(rank)


def commands(inputs: Inputs) -> Iterator[Row]:
    floor = "`import numpy`", python("-c", "import numpy")
    yield "`read` a short judgment", command("read", JUDGMENT), *floor
    yield "`summarize` a short judgment", command("summarize", JUDGMENT), *floor
    yield "`assess` a short account", command("assess", ACCOUNT), *floor
    pdf = inputs.largest("pdf")
    extraction = "pypdfium2's text", python("-c", EXTRACT, pdf)
    yield "`summarize` the longest PDF", command("summarize", pdf), *extraction


def peer(inputs: Inputs, rounds: int) -> None:
    """sumy takes minutes, so it ranks each judgment once: a share of them in each round."""
    texts = [record["text"] for record in inputs.records("summaries/uk-abs/test")]
    batch = inputs.batch("summaries/uk-abs/test")
    ours = command("summarize", batch, "--words", 1000, "--format", "jsonl")
    ours()  # So that no round pays for compiling.
    turns = [(sum(sumy(text)() for text in texts[at::rounds]), ours()) for at in range(rounds)]
    theirs, own = sum(one for one, _ in turns), median(one for _, one in turns)
    print("\n| peer: 100 UK judgments | CPU seconds | times faster |\n| --- | ---: | ---: |")
    print(f"| sumy's LexRank | {theirs:.0f} | |\n| `summarize` | {own:.1f} | {theirs / own:.0f} |")


def batches(inputs: Inputs) -> Iterator[Row]:
    judgments, cases = inputs.batch("summaries/uk-abs/test", 4), inputs.batch("echr/test", 2)
    summarize = partial(command, "summarize", judgments, "--format", "jsonl")
    reading = command("read", judgments, "--format", "jsonl")
    yield "`summarize` 25 UK judgments", summarize(), "`read`", reading
    yield (
        "with `--digest --about`",
        summarize("--digest", "--about", QUESTION),
        "without",
        summarize(),
    )
    assess, read = (command(job, cases, "--format", "jsonl") for job in ("assess", "read"))
    yield "`assess` 247 Strasbourg cases", assess, "`read`", read


def extract(file: Path) -> list[str]:
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(file)]


FLOORS = {
    "pdf": ("pypdfium2's text", extract),
    "docx": ("lxml", lambda file: lxml.etree.XML(ZipFile(file).read("word/document.xml"))),
    "xml": ("lxml", lxml.etree.parse),
    "html": ("lxml", lxml.html.parse),
    "txt": ("nupunkt", lambda file: nupunkt.sent_tokenize(file.read_text(encoding="utf-8"))),
}


def functions(inputs: Inputs) -> Iterator[Row]:
    def write(format: str) -> None:
        writer = load_format(format, "summarize")
        writer.write([writer.fragment(brief, judgment)], io.BytesIO())

    for suffix, (name, floor) in FLOORS.items():
        file = inputs.largest(suffix)
        yield f"`read` the largest .{suffix}", call(comity.read, file), name, call(floor, file)
    for pdf in sorted((inputs.data / "judgments").glob("*.pdf")):
        if (pages := len(pypdfium2.PdfDocument(pdf))) > LONG_PDF:
            ours, floor = call(comity.summarize, pdf), call(extract, pdf)
            yield f"`summarize` a PDF of {pages} pages", ours, FLOORS["pdf"][0], floor
    text = inputs.typical()
    ranking, judgment = cache(sumy(text)), read_text(text)
    for method in ("ranker", *UNSUPERVISED):
        ours = call(comity.summarize, text, method=method)
        yield f"`summarize` a UK judgment by `{method}`", ours, "sumy's LexRank", ranking
    brief, briefing = comity.summarize(judgment), call(comity.summarize, text)
    for format in ("text", "json", *REPORT_FORMATS):
        yield f"write its brief as `{format}`", call(write, format), "making it", briefing
    for name, file in [("a short account", ACCOUNT), ("a long judgment", inputs.largest("txt"))]:
        yield f"`assess` {name}", call(comity.assess, file), "`read`", call(comity.read, file)


@contextmanager
def server() -> Iterator[Callable[[str, bytes], tuple[float, bytes]]]:
    """A function that posts to a server of our own. It gives the processes' time and the reply."""
    arguments = [sys.executable, "-m", "comity", "serve", "--port", "0", "--jobs", "1"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(arguments, **pipes) as process:
        try:
            address = re.search(r"http://\S+", process.stdout.readline())[0]
            family = [process, *psutil.Process(process.pid).children()]
            # Linux's clock of each whole process. psutil's times are in hundredths of a second.
            clocks = [(~one.pid << 3) | 2 for one in family]

            def post(path: str, body: bytes) -> tuple[float, bytes]:
                start = sum(map(time.clock_gettime, clocks))
                request = Request(
                    address + path, body, {"Content-Type": "application/octet-stream"}
                )
                reply = build_opener(ProxyHandler({})).open(request).read()
                return sum(map(time.clock_gettime, clocks)) - start, reply

            yield post
        finally:
            process.terminate()


def page(inputs: Inputs) -> Iterator[Row]:
    with server() as ask:
        typical, names = inputs.save("typical.txt", inputs.typical()), count()

        def post(path: str, body: bytes) -> float:
            return ask(path, body)[0]

        def show(file: Path) -> float:
            return post(f"view/summarize?id={next(names)}", file.read_bytes())

        for name, file in [("a UK judgment", typical), ("the longest PDF", inputs.largest("pdf"))]:
            yield f"brief {name}", partial(show, file), "Python", call(comity.summarize, file)
        assess = partial(post, "view/assess", ACCOUNT.read_bytes())
        yield "assess a short account", assess, "Python", call(comity.assess, ACCOUNT)
        api = partial(post, "api/summarize", typical.read_bytes())
        yield "the API's brief of the UK judgment", api, "Python", call(comity.summarize, typical)


def compare(part: Callable[[Inputs], Iterator[Row]], inputs: Inputs, rounds: int) -> None:
    print(f"\n| {part.__name__} | CPU seconds | beside | CPU seconds | ratio |")
    print("| --- | ---: | --- | ---: | ---: |")
    for name, timer, other_name, other in part(inputs):
        one, two = map(median, zip(*((timer(), other()) for _ in range(rounds)), strict=True))
        print(f"| {name} | {one:.3g} | {other_name} | {two:.3g} | {one / two:.3g} |", flush=True)


def lengths(inputs: Inputs, rounds: int) -> None:
    """A new length for each judgment that the page has just shown, as a share of the first."""
    shares = defaultdict(list)
    with server() as post:
        for file in sorted((inputs.data / "judgments").iterdir()):
            path, body = f"view/summarize?id={file.name}", file.read_bytes()
            if file.suffix[1:] in FLOORS and "scan" not in file.stem:
                if file.suffix not in shares:  # So that no first brief pays for an import.
                    post("api/read", body)
                first, view = post(path, body)
                shown = f"view/summarize?shown={json.loads(view)['key']}"  # As the page asks.
                again = median(post(f"{shown}&words={words}", b"")[0] for words in LENGTHS)
                shares[file.suffix].append(again / first)
    shares["all"] = [share for of_format in shares.values() for share in of_format]
    print("\n| lengths | files | median share of the first brief |\n| --- | ---: | ---: |")
    for suffix, found in shares.items():
        print(f"| {suffix} | {len(found)} | {median(found):.2f} |", flush=True)


def growth(inputs: Inputs, rounds: int) -> None:
    """Only majority reasons are joined, so that the ranker has to read all of a long document."""
    records = inputs.records("summaries/uk-abs/test")[:30]
    texts = [text for record in records for text in Reasons(read_text(record["text"])).texts]
    print("\n| growth: one document | CPU seconds | peak MB of the largest process |")
    print("| --- | ---: | ---: |")
    for size in SIZES:
        words = 0
        lines = [text for text in texts if (words := words + len(text.split())) <= size]
        file = inputs.save(f"{size}.txt", "\n".join(lines))
        seconds, memory = min(measure("-m", "comity", "summarize", file) for _ in range(rounds))
        print(f"| `summarize` {size:,} words | {seconds:.2f} | {memory:.0f} |", flush=True)
    file = inputs.save("longest.txt", "\n".join(lines * 10))
    seconds, memory = measure("-m", "comity", "read", file)
    print(f"| `read` {10 * SIZES[-1]:,} words | {seconds:.2f} | {memory:.0f} |")


def jobs(inputs: Inputs, rounds: int) -> None:
    """This part alone is timed by the clock, and needs two idle cores."""
    print("\n| jobs: inputs a second | one job | two jobs |\n| --- | ---: | ---: |")
    for job, corpus in [("summarize", "summaries/uk-abs/train"), ("assess", "echr/train")]:
        batch, size, rates = inputs.batch(corpus), len(inputs.records(corpus)), {1: 0.0, 2: 0.0}
        for number in [*rates] * rounds:
            start = time.perf_counter()
            measure("-m", "comity", job, batch, "--format", "jsonl", "--jobs", number)
            rates[number] = max(rates[number], size / (time.perf_counter() - start))
        print(f"| `{job}` | {rates[1]:.0f} | {rates[2]:.0f} |", flush=True)


def main() -> None:
    tables = (commands, batches, functions, page)
    parts = {"peer": peer} | {one.__name__: partial(compare, one) for one in tables}
    parts |= {"lengths": lengths, "growth": growth}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("parts", nargs="*", help=f"by default {', '.join(parts)}; also jobs")
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    if unknown := set(options.parts) - {*parts, "jobs"}:
        parser.error(f"there is no part {unknown.pop()}")
    with TemporaryDirectory() as scratch:
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed package has its bytecode.
        os.environ.setdefault("PYTHONPYCACHEPREFIX", scratch)
        for name in options.parts or parts:
            inputs = Inputs(options.data, Path(scratch))
            parts.get(name, jobs)(inputs, options.rounds)


if __name__ == "__main__":
    if os.environ.get("OPENBLAS_NUM_THREADS") != "1":  # It is read when NumPy is imported.
        os.execve(sys.executable, sys.orig_argv, os.environ | {"OPENBLAS_NUM_THREADS": "1"})
    main()
