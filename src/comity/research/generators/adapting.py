"""Adapt a generator to one court: choose the setting, and keep the change only if it helps."""

from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

from comity.corpora.similarity import profile, rank_sources
from comity.corpora.summaries import Report, SummarizedCase, drop_copies
from comity.evaluation.rouge import rouge
from comity.models.folder import CARD
from comity.models.pretrained import load_pretrained
from comity.research.generators.generator import Generator
from comity.research.generators.recipes import (
    GeneratorRecipe,
    Transfer,
    find_recipe,
    save_generator,
)
from comity.research.summarizer_training import PREPARED, clear_scratch, digest, sample
from comity.summarization.scoring import ReadCase
from comity.training.resume import resumable

_SAMPLE = 300
_LEGAL_MODEL = "legal-pegasus"


def advise_transfer(
    method: str, source: Sequence[SummarizedCase], target: Sequence[SummarizedCase], report: Report
) -> Transfer:
    """Section 9 of the paper."""
    if method == _LEGAL_MODEL:
        silver, reason = True, "reversal alone erases a legal model's pre-training"
    else:
        [choice] = rank_sources(profile("", target, _SAMPLE), [profile("", source, _SAMPLE)])
        silver, reason = choice.silver, choice.reason
    report(f"Adapting by gradient reversal{' and silver summaries' * silver}: {reason}.")
    return Transfer.silver if silver else Transfer.reversal


MOST_HELD_OUT = 20
UNCHECKED = "No summaries were held out, so the change is unmeasured. Read some briefs first."


def hold_out(
    cases: Sequence[SummarizedCase], report: Report
) -> tuple[list[SummarizedCase], list[SummarizedCase]]:
    """The judgments to learn from, and up to half of those with summaries, to measure on."""
    summarized = [case for case in cases if case.summaries]
    held_out = sample(summarized, min((len(summarized) + 1) // 2, len(cases) - 1, MOST_HELD_OUT))
    rest = [case for case in cases if case not in held_out]
    return drop_copies(rest, held_out, report), held_out


def keep_if_better(
    method: str, start: GeneratorRecipe, held_out: Sequence[ReadCase], out: Path
) -> str:
    """`out` holds the adapted model. Gives the verdict, which its card gets too."""
    verdict = UNCHECKED
    if held_out:
        before = _score(start, held_out, out, "before")
        after = _score(find_recipe(method, out), held_out, out, "after")
        verdict = (
            f"ROUGE-2 on {len(held_out)} held-out judgments: {before:.3f} before, "
            f"{after:.3f} after."
        )
        if after <= before:
            verdict += " Adapting did not help, so the model is unchanged."
            loaders = ("AutoModelForSeq2SeqLM", "AutoTokenizer")
            parts = [load_pretrained(loader, start.checkpoint) for loader in loaders]
            save_generator(out, method, start, parts, "It has the same weights.")
    with (out / CARD).open("a", encoding="utf-8") as card:
        card.write(f"\n## Adaptation\n\n`comity adapt` reported: {verdict}\n")
    clear_scratch(out)
    return verdict


def _score(recipe: GeneratorRecipe, cases: Sequence[ReadCase], out: Path, when: str) -> float:
    generator = Generator(recipe)

    def score(case: ReadCase) -> float:
        lines = generator.review(case.reasons, case.words).corrected(case.words)
        return rouge("\n".join(line.text for line in lines), case.summaries, ["rouge2"])["rouge2"]

    path = out / PREPARED / f"{when}-{digest(cases, recipe)}.jsonl"
    return fmean(resumable(path, cases, score, f"Scoring {when}"))
