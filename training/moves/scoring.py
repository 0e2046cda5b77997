"""Scoring a judge on labelled exchanges."""

from collections.abc import Callable, Iterator, Sequence

from pipeline.understanding.moves import MoveJudge
from policies.core.findings import JOBS
from training.moves.examples import Exchange, Part

Outcome = tuple[str, set[str], set[str]]
"""A reply, the jobs that it should earn, and the jobs that it did."""


def outcomes(
    judge: MoveJudge, exchanges: Sequence[Exchange], roughen: Callable[[str], str]
) -> Iterator[Outcome]:
    for exchange in exchanges:
        for reply in exchange.replies:
            text = roughen(" ".join(part.text for part in reply))
            yield text, deserved(reply), set(judge.moves(exchange.previous, text))


def deserved(reply: Sequence[Part]) -> set[str]:
    labels = {"agree" if label == "commit" else label for part in reply for label in part.labels}
    excused = any("defensive" in part.labels and part.text.startswith("but") for part in reply)
    if excused or labels & {"dismissive", "accusing"}:
        labels.discard("acknowledge")
    if "guarantee" in labels:
        labels.discard("agree")
    return labels & set(JOBS)


def f1(results: Sequence[Outcome], job: str) -> float:
    right, given, due = _counts(results, job)
    return 2 * right / (given + due)


def summary(results: Sequence[Outcome]) -> str:
    """A line for each job that some turn should earn."""
    return "".join(
        "\n  {:12} F1 {:.2f}  ({} right of {} given, {} due)".format(
            job, f1(results, job), *_counts(results, job)
        )
        for job in JOBS
        if any(job in wanted for _, wanted, _ in results)
    )


def _counts(results: Sequence[Outcome], job: str) -> tuple[int, int, int]:
    return (
        sum(job in wanted & found for _, wanted, found in results),
        sum(job in found for _, _, found in results),
        sum(job in wanted for _, wanted, _ in results),
    )
