"""The report as lines for a terminal."""

from snippets.your_table.blocks import Finding, Listing, ReportPart, screen_width
from snippets.your_table.words import REPORT_LANGUAGE, say


def report_as_text(parts: list[ReportPart], book: str = "") -> str:
    """Without ``book``, a link is a path within the book."""
    lines: list[str] = []
    for block in (block for part in parts for block in part.blocks):
        if isinstance(block, Listing):
            lines += [""] * any(lines[-1:]) + [*listing_lines(block), ""]
        elif isinstance(block, Finding):
            lines += finding_lines(block, book)
        else:
            lines.append(block)
    return "\n".join(lines).rstrip("\n")


def listing_lines(listing: Listing) -> list[str]:
    rows, lines = [listing.header, *listing.rows], [listing.title]
    widths = [
        max(abs(least), *(screen_width(row[j]) + 2 * (j > 0) for row in rows))
        for j, least in enumerate(listing.widths)
    ]
    for *entries, name in rows:
        line = ""
        for entry, width, least in zip(entries, widths, listing.widths, strict=True):
            gap = " " * (width - screen_width(entry))
            line += entry + gap if least < 0 else gap + entry
        lines.append(f"{line}  {name}")
    return lines


def finding_lines(finding: Finding, book: str) -> list[str]:
    first, *rest = finding.sentences
    address = finding.chapter.address(book, REPORT_LANGUAGE.get())
    rest.append(say("See {address}", address=address))
    return [f"{'!' if finding.warning else '*'} {first}", *(f"  {s}" for s in rest)]
