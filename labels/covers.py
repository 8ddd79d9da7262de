"""Train the model that reads covers, or score it on courts that it has not learnt from.

Usage: python -m labels.covers DATA [write | folds | test]
"""

import json
import random
import re
import sys
import zlib
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy import optimize, sparse

from benchmarks.covers import (
    checksums,
    is_citation,
    is_court,
    is_party,
    labelled,
    print_table,
    words,
)
from comity.documents.assemble import find_structure
from comity.documents.blocks import Draft
from comity.documents.particulars import NONE, features, find_particulars
from comity.documents.particulars import names as spans
from comity.documents.particulars.tokens import Cover, read_cover
from comity.documents.read import read_draft
from comity.models.folder import CONFIG, FORMAT_VERSION, SHIPPED
from comity.text.dates import find_dates
from labels.cover_layouts import Layout

INVENTED = Path(__file__).with_name("invented_covers.txt")
LAYOUTS = 1200
FOLDS, COPIES, PENALTY, POWER, SMALLEST_WEIGHT = 5, 2, 0.2, 0.5, 0.05


class Case(NamedTuple):
    label: dict
    court: str
    draft: Draft
    passages: list
    start: int


def read_cases(data, split):
    for label, court, content in invented() if split == "invented" else labelled(data, split):
        draft = read_draft(content, label["id"])
        yield Case(label, court, draft, *find_structure(draft, label["id"])[:2])


def invented():
    """A line of answers, "first; second; citation; court; date", and then the cover."""
    reasons = "The dispute is about a ferry, and we set out the facts before we turn to the law."
    for at, entry in enumerate(INVENTED.read_text().strip().split("\n\n")):
        answers, *lines = entry.splitlines()
        *sides, citation, court, date = (
            [one.strip() for one in field.split(" = ") if one.strip()]
            for field in answers.split(";")
        )
        title = [[checksums(name) for name in side] for side in sides if side]
        label = {"title": [title] if title else [], "citation": citation, "court": court}
        body = "\n\n".join(f"{number}. {reasons}" for number in range(1, 9))
        text = "\n\n".join(" | ".join(lines).split(" | "))
        text = text.replace("REASONS_HERE", body) if "REASONS_HERE" in text else f"{text}\n\n{body}"
        yield {**label, "id": f"invented {at}", "date": date}, f"invented {at}", text.encode()
    for seed in range(LAYOUTS):
        layout = Layout(seed)
        title = [[[checksums(name)] for name in names] for names in layout.label["title"]]
        label = {**layout.label, "title": title, "id": f"layout {seed}"}
        yield label, f"layouts {seed % 50}", layout.text.encode()


def varied(cover, rng):
    """The cover as another format might break it into lines, or with other capitals."""
    lines, joins, is_upper = [], rng.choice((0.1, 0.3)), rng.random() < 0.3
    for text, place in zip(cover.lines, cover.places, strict=True):
        if place in ("cover", "body") and len(text) < 80 and not re.search(r"\d", text):
            text = text.upper() if is_upper else text.title() if text.isupper() else text
        if lines and lines[-1][1] == place == "cover" and rng.random() < joins:
            text = f"{lines.pop()[0]} {text}"
        if len(text) > 45 and rng.random() < 0.2 and (cut := text.rfind(" ", 30, 65)) > 0:
            lines.append((text[:cut], place))
            text = text[cut + 1 :]
        lines.append((text, place))
    return Cover(lines)


def party_choices(cover, pivot, starts, names):
    """Each start of a party's name, with its ends, those that give the name, and the best."""
    right = {}
    for start in sorted(starts):
        is_inside = cover.tokens[start - 1].word == "the" or cover.kinds[start - 1] == "title"
        opening = checksums(cover.written(start, start + 3))[:1]
        if (is_inside and start - 1 in right) or cover.tokens[start].word == "in":
            continue
        if any(name[:1] == opening for name in names):
            ends = spans.party_ends(cover, start, pivot)
            fair = {end for end in ends if is_party(cover.written(start, end), names)}
            found = {tuple(checksums(cover.written(start, end))): end for end in reversed(ends)}
            matches = [found[tuple(name)] for name in names[:2] if tuple(name) in found]
            if cover.tokens[start].line == cover.tokens[pivot].line:
                matches.sort(reverse=True)
            right[start] = ends, set((matches or sorted(fair))[:1]), fair
    return right


def title_choices(cover, titles):
    pivots, right = spans.pivots(cover), set()
    for pivot in pivots:
        is_matter = cover.kinds[pivot] == "matter"
        for sides in (sides for sides in titles if (len(sides) == 1) == is_matter):
            starts = {"first start": spans.first_starts(cover, pivot)} if not is_matter else {}
            starts["second start"] = spans.second_starts(cover, pivot)
            found = [
                party_choices(cover, pivot, *pair)
                for pair in zip(starts.values(), sides, strict=True)
            ]
            if not all(found) or (not is_matter and is_passed(cover, pivot, found)):
                continue
            # Where a name has no right end, as when a role parts it, the ends must learn to doubt.
            nearest = [
                min(names, key=lambda start: (not names[start][1], abs(start - pivot)))
                for names in found
            ]
            right.add(pivot)
            for choice, names, start in zip(starts, found, nearest, strict=True):
                yield choice, starts[choice], {start}, set(names)
                yield "party end", *names[start]
    if right or not titles:
        yield "pivot", pivots, right, right


def is_passed(cover, pivot, found):
    """Whether a "v" stands between the two names, other than this pivot."""
    between = range(max(found[0]), min(found[1]))
    has_versus = any(cover.kinds[at] == "versus" and at != pivot for at in between)
    return has_versus and cover.kinds[pivot] != "versus"


def court_choices(cover, courts):
    starts, right = spans.court_starts(cover), set()
    names = [[word for word in words(court) if word != "in"] for court in courts]
    for start in starts:
        ends, fitting = spans.court_ends(cover, start), {}
        for end in reversed(ends):
            given = [word for word in words(cover.written(start, end)) if word != "in"]
            if any(given == name[: len(given)] for name in names):
                fitting[len(given)] = end
        given = {end: cover.written(start, end) for end in ends}
        fair = {end for end in ends if any(is_court(given[end], one) for one in courts)}
        if fitting:
            yield "court end", ends, set(sorted(fair & set(fitting.values()))[-1:]), fair
        if fair & set(fitting.values()):
            right.add(start)
    if right or not courts:
        yield "court start", starts, right, right


def choices(cover, label):
    """Each choice that the label settles: its name, candidates, best ones and fair ones."""
    if "title" in label:
        yield from title_choices(cover, label["title"])
    if "court" in label:
        yield from court_choices(cover, label["court"])
    cited = features.citations(cover)
    own = {
        at
        for at in cited
        if any(is_citation(cover.written(at, at), one) for one in label.get("citation", ()))
    }
    if own or label.get("citation") == []:
        yield "citation", cited, own, own
    dates = features.dates(cover, cover.written(min(own), min(own)) if own else None)
    right = {
        at
        for at in dates
        for day_first in (True, False)
        for _, _, day in find_dates(cover.written(at, at), day_first)
        if day in label.get("date", ())
    }
    if "date" in label:
        yield "date", dates, right, right


def examples_of(case):
    """The choices in a case's cover and in varied copies of it."""
    rng, cover = random.Random(case.label["id"]), read_cover(case.passages, case.start)
    copies = 0 if case.court.startswith("layouts") else COPIES
    covers = [cover, *(varied(cover, rng) for _ in range(copies))]
    return [(case.court, *choice) for one in covers for choice in choices(one, case.label)]


def common_words(cases):
    """Words that five judgments write in lower case, and so are no names."""
    counts = Counter()
    for case in cases:
        text = " ".join(passage.text for passage in case.passages[:200])
        counts.update(set(re.findall(r"(?<= )[a-z]+(?=[ ,])", text)))
    return {word for word, count in counts.items() if count >= 5} | {""}


def fit(examples, vocabulary):
    """The weights that make the right candidates most likely, with every court counting alike."""
    courts, sizes = defaultdict(set), Counter(court for court, _, _ in examples)
    for court, candidates, _ in examples:
        for feature in set().union(*candidates.values()):
            courts[feature].add(court)
    shared = (feature for feature, seen in courts.items() if len(seen) > 1)
    names = [NONE, *sorted(one for one in shared if one.partition("=")[2] in vocabulary)]
    index = {name: at for at, name in enumerate(names)}
    rows, is_right, firsts = [], [], []
    for _, candidates, right in examples:
        firsts.append(len(rows))
        rows += [[index[one] for one in row if one in index] for row in candidates.values()]
        rows.append([0])
        is_right += [at in right for at in candidates] + [not right]
    columns, ends = np.concatenate(rows).astype(int), np.cumsum([0, *map(len, rows)])
    matrix = sparse.csr_array((np.ones(len(columns)), columns, ends), (len(rows), len(names)))
    owner = np.repeat(np.arange(len(firsts)), np.diff([*firsts, len(rows)]))
    shares = np.array([min(1, (6 / sizes[court]) ** 0.5) for court, _, _ in examples])
    is_right = np.array(is_right)
    # A feature that few courts show is held nearer to nothing.
    seen = np.array([len(courts[name]) or len(sizes) for name in names])
    penalty = PENALTY * (len(sizes) / seen) ** POWER

    def loss(weights):
        scores = matrix @ weights
        odds = np.exp(scores - np.maximum.reduceat(scores, firsts)[owner]) + 1e-30
        total, right = np.add.reduceat(odds, firsts), np.add.reduceat(odds * is_right, firsts)
        slope = shares[owner] * odds * (1 / total[owner] - is_right / right[owner])
        value = shares @ np.log(total / right) + penalty * weights @ weights / 2
        return value, matrix.T @ slope + penalty * weights

    start = np.zeros(len(names))
    found = optimize.minimize(loss, start, jac=True, method="L-BFGS-B", options={"ftol": 1e-5}).x
    pairs = zip(names, found.round(2).tolist(), strict=True)
    return {name: one for name, one in pairs if abs(one) > SMALLEST_WEIGHT or name == NONE}


def train(examples, vocabulary):
    by_choice = defaultdict(list)
    for court, choice, candidates, best, fair in examples:
        others = {at: found for at, found in candidates.items() if at not in best}
        wrong = {at: found for at, found in others.items() if at not in fair}
        # Each of the best must win alone. With all that are fair gone, none must win.
        for at in best:
            by_choice[choice].append((court, {at: candidates[at], **others}, {at}))
        if wrong:
            by_choice[choice].append((court, wrong, set()))
    return {choice: fit(found, vocabulary) for choice, found in sorted(by_choice.items())}


def predict(cases, weights):
    return [(c.label, find_particulars(c.draft, c.passages, c.start, weights)) for c in cases]


def cross_validate(cases, examples, vocabulary):
    """Each case's particulars, by a model that has seen no cover of its collection."""
    results = []
    for fold in range(FOLDS):
        held = {case.court for case in cases if zlib.crc32(case.court.encode()) % FOLDS == fold}
        weights = train([one for one in examples if one[0] not in held], vocabulary)
        results += predict([case for case in cases if case.court in held], weights)
    return results


def main(data, job="write"):
    splits = ("train", "files", "invented", *(["test"] if job == "write" else []))
    cases = {split: list(read_cases(Path(data), split)) for split in splits}
    learnt = [case for split in splits for case in cases[split]]
    examples = [example for case in learnt for example in examples_of(case)]
    vocabulary = common_words(learnt)
    if job == "folds":
        results = cross_validate(learnt, examples, vocabulary)
        for split in ("train", "files"):
            ids = {case.label["id"] for case in cases[split]}
            print_table([result for result in results if result[0]["id"] in ids])
    elif job == "test":
        print_table(predict(read_cases(Path(data), "test"), train(examples, vocabulary)))
    else:
        model = {"format_version": FORMAT_VERSION, "kind": "covers"}
        text = json.dumps({**model, "weights": train(examples, vocabulary)}, indent=0)
        (SHIPPED / "covers" / CONFIG).write_text(f"{text}\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
