"""`comity train analyzer`."""

from pathlib import Path
from typing import Annotated

import typer

from comity.reports.terminal import tell


def train_analyzer(
    train: Annotated[
        list[Path],
        typer.Option(help="Labelled judgments: JSON Lines, or a folder's train split. Repeatable."),
    ],
    out: Annotated[Path, typer.Option(help="The folder to write the model to.")],
    unlabelled: Annotated[
        list[Path] | None,
        typer.Option(
            help="More judgments, to learn words from: JSON Lines or a corpus. Repeatable."
        ),
    ] = None,
    max_steps: Annotated[int | None, typer.Option(min=1, help="Stop after this many.")] = None,
) -> None:
    """Train the model that tells what each sentence is, whose it is, and what it answers."""
    from comity.analysis.card import analyzer_card
    from comity.analysis.training import fit_analyzer
    from comity.corpora.briefs import read_labelled
    from comity.corpora.summaries import corpus_name, read_split
    from comity.models.folder import prepare_folder

    labelled = {path: read_labelled(path, "train", tell) for path in train}
    texts = {path: [case.text for case in read_split(path, "train")] for path in unlabelled or []}
    prepare_folder(out)
    cases = [case for corpus in labelled.values() for case in corpus]
    tell(f"Training on {len(cases):,} labellings.")
    analyzer = fit_analyzer(cases, [text for one in texts.values() for text in one], max_steps)
    sizes = [
        [(corpus_name(path), len(one)) for path, one in found.items()]
        for found in (labelled, texts)
    ]
    analyzer.save(out, analyzer_card(*sizes))
    tell(f"Wrote {out}.")
