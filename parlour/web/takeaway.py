"""What a learner takes home: the review as text, in a QR code that needs no network."""

from collections.abc import Sequence

from policies.core.reports import ReviewGiven

# With more, the code's squares are too small for a phone to read from a 7-inch screen.
MOST_BYTES = 500


def takeaway(review: ReviewGiven, title: str, wordings: Sequence[str]) -> str:
    """The advice always fits. What worked is added if there is room."""
    jobs = [f"{'+' if job.found else '-'} {words}" for job, words in zip(review.jobs, wordings, strict=True)]
    found = sum(job.found for job in review.jobs)
    lines = [title, f"{found} of 4 found (guidance, not a grade)", *jobs]
    lines += [f"Try: {review.to_try}", f'Say: "{review.example}"']
    if _size([*lines, worked := f"Worked: {review.worked}"]) <= MOST_BYTES:
        lines.insert(-2, worked)
    while _size(lines) > MOST_BYTES:
        longest = max(lines, key=len)
        lines[lines.index(longest)] = f"{longest[: len(longest) * 9 // 10 - 3]}..."
    return "\n".join(lines)


def qr_code(text: str) -> str:
    """Returns a data URL for an image."""
    import segno

    code = segno.make_qr(text, error="l", encoding="utf-8")
    return code.svg_data_uri(border=4, light="#fff", omitsize=True)


def _size(lines: Sequence[str]) -> int:
    return len("\n".join(lines).encode())
