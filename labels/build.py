"""Join the project's own labels to the public judgments, as corpora for `comity train analyzer`.

Usage: python labels/build.py DATA OUT

It writes train.jsonl and test.jsonl in OUT, which add to the splits of DATA/briefs.
"""

import json
import lzma
import random
import sys
import zlib
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path

from comity.analysis.disposal import stated_result
from comity.corpora.briefs import RESULTS
from comity.documents.read import read, read_text

HERE = Path(__file__).parent
OPENING, MEAN_CLOSING = 8, 60
"""The sentences of a real judgment that stand before an invented order."""


def rows(path: Path) -> list[dict]:
    with lzma.open(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


@cache
def by_id(path: Path) -> dict[str, dict]:
    return {record["id"]: record for record in rows(path)}


def labelled(data: Path, source: str) -> Iterator[dict]:
    """A record for each labelling of a judgment whose source's name starts with `source`."""
    for row in rows(HERE / "labels.jsonl.xz"):
        if not row["source"].startswith(source):
            continue
        path = data / row["source"]
        record = {"id": row["id"]} if path.is_dir() else by_id(path)[row["id"]]
        if "parts" in row:
            judgment = read(path / row["id"]) if path.is_dir() else read_text(record["text"])
            texts = [sentence.text for sentence in judgment.sentences()]
            record = record | {"result": row["result"], "sentences": with_texts(row, texts)}
        kept = {key: record.get(key) for key in ("id", "text", "result", "sentences")}
        for labelling in row["labellings"]:
            slots, pairs = labelling["slots"], labelling.get("pairs")
            if pairs is not None:
                for name, side in (("question", 0), ("answer", 1)):
                    slots[name] = list(dict.fromkeys(i for pair in pairs for i in pair[side]))
            yield kept | {"slots": slots, "pairs": pairs}


def with_texts(row: dict, texts: list[str]) -> list[dict]:
    """The labels hold a checksum of each sentence. One that is now split otherwise has no text."""
    checksums = [zlib.crc32(text.encode()) & 0xFFFF for text in texts]
    blocks = SequenceMatcher(None, row["checksums"], checksums, False).get_matching_blocks()
    found = {a + i: texts[b + i] for a, b, size in blocks for i in range(size)}
    return [{"text": found.get(i, ""), "part": part} for i, part in enumerate(row["parts"])]


def with_invented_orders(hosts: list[dict]) -> Iterator[dict]:
    """Extracts of judgments that end on an invented order, or on what only sounds like one."""
    chance = random.Random(0)
    text = (HERE / "orders.tsv").read_text(encoding="utf-8")
    lines = [line.split("\t") for line in text.splitlines()]
    orders = [line for line in lines if line[0] in RESULTS]
    decoys = [(decoy, part) for part, decoy in lines if part not in RESULTS]
    for number, (result, order) in enumerate(orders + [(None, "")] * (len(orders) // 2)):
        host = chance.choice(hosts)
        paragraphs = extract(host, chance)
        told = [(row["text"], row["part"]) for row in host["sentences"] if row["part"] in "HBAL"]
        told = [one for one in told if stated_result(one[0]) and len(one[0]) < 250] or decoys
        for decoy in *chance.sample(decoys, 4), chance.choice(told):
            paragraphs.insert(max(len(paragraphs) - int(chance.expovariate(0.4)), 0), [decoy])
        items = [(item, "order") for item in order.split(" | ") if item]
        place = 1 if chance.random() < 0.05 else len(paragraphs)
        paragraphs[place:place] = [[item] for item in items] if chance.random() < 0.5 else [items]
        if not order or chance.random() < 0.3:
            paragraphs.append([chance.choice(told if number % 5 == 0 else decoys)])
        # Signatures, notices and notes often follow an order, so the last place proves nothing.
        ending = chance.choice(hosts)["sentences"][-chance.randint(1, 12) :]
        paragraphs += [[(row["text"], "X")] for row in ending if row["part"] == "X"]
        record = as_record(list(filter(None, paragraphs)), result, chance.random() < 0.6)
        if bool(record["slots"]["order"]) == bool(order):
            yield record | {"id": f"invented-{number}"}


def extract(host: dict, chance: random.Random) -> list[list[tuple[str, str]]]:
    """The paragraphs that open and close a judgment's reasons, as sentences with their parts."""
    reasons = [
        row
        for index, row in enumerate(host["sentences"])
        if row["part"] not in "XSO" and index not in host["slots"]["order"]
    ]
    end = len(reasons) - chance.choice([0, 0, 3, 10, len(reasons) // 3])
    start = max(end - 10 - int(chance.expovariate(1 / MEAN_CLOSING)), OPENING)
    paragraphs: dict[int, list[tuple[str, str]]] = {}
    for row in reasons[:OPENING] + reasons[start:end]:
        paragraphs.setdefault(row["paragraph"], []).append((row["text"], row["part"]))
    return list(paragraphs.values())


def as_record(paragraphs: list[list[tuple[str, str]]], result: str | None, numbered: bool) -> dict:
    text = "\n\n".join(
        f"{number}. " * numbered + " ".join(piece for piece, _ in paragraph)
        for number, paragraph in enumerate(paragraphs, 1)
    )
    pieces = [piece for paragraph in paragraphs for piece in paragraph]
    sentences, order = [], []
    for sentence in read_text(text).sentences():
        parts = {part for piece, part in pieces if sentence.text in piece}
        if parts == {"order"}:
            order.append(len(sentences))
        if len(parts) == 1:
            sentences.append({"text": sentence.text, "part": parts.pop().replace("order", "O")})
    # A lead-in or a list's label is part of the order, but disposes of nothing.
    telling = [i for i in order if sentences[i]["text"][-1] != ":" and sentences[i]["text"][4:]]
    return {"text": text, "sentences": sentences, "slots": {"order": telling[:2]}, "result": result}


def main(data: Path, out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    train = [
        *(
            r
            for name in ("briefs/train", "summaries", "sentences", "echr")
            for r in labelled(data, name)
        ),
        *with_invented_orders(rows(data / "briefs" / "train.jsonl.xz")),
    ]
    for name, records in (("train", train), ("test", labelled(data, "briefs/test"))):
        with (out / f"{name}.jsonl").open("w", encoding="utf-8") as file:
            file.writelines(json.dumps(record) + "\n" for record in records)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
