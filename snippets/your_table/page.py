"""The report as one HTML page that needs no other file, no script and no network."""

import re
from html import escape
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from snippets.your_table.analysis import FirstLook
from snippets.your_table.blocks import Finding, Listing, ReportPart
from snippets.your_table.chapters import SERVED_BOOK
from snippets.your_table.figure import GUIDE_GREY, draw_diagnostics, draw_effects
from snippets.your_table.report import effects_title
from snippets.your_table.saving import blank_figure, figure_as_svg
from snippets.your_table.words import REPORT_LANGUAGE, say

PAGE_MARK = '<meta name="generator" content="snippets.your_table">'
PAGE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"
PAGE_STYLE = """
:root { color-scheme: light dark; --ink: #1c2128; --paper: #fff; --soft: #f2f5f8;
  --link: #0b64a0; --faint: #59636e }
@media (prefers-color-scheme: dark) { :root { --ink: #e3e7ec; --paper: #1b1e24;
  --soft: #272c34; --link: #7cc0f0; --faint: #a5aeb9 } }
body { max-width: 46rem; margin: 0 auto; padding: 1rem; color: var(--ink);
  background: var(--paper); overflow-wrap: anywhere; font: 1rem/1.55 system-ui,
  "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif }
h1 { font-size: 1.6rem; line-height: 1.25 }
h2 { font-size: 1.25rem; margin-top: 2.2rem }
h3 { font-size: 1rem; margin: 1.4rem 0 .4rem } a { color: var(--link) }
.table { overflow-x: auto }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { padding: .3rem .4rem; text-align: right; vertical-align: top }
td, thead th { overflow-wrap: normal; word-break: keep-all }
code { white-space: nowrap }
tr > :first-child { text-align: left; min-width: 6.5em }
thead th { color: var(--faint); font-size: .85em } tbody th { font-weight: 500 }
tbody tr:nth-child(odd) { background: var(--soft) }
.finding { margin: .8rem 0; padding: .5rem .8rem; background: var(--soft);
  border-left: 4px solid #1f83c4 }
.warning { border-color: #d55e00 } .warning > :first-child { font-weight: 600 }
.finding p { margin: .15rem 0 }
figure { margin: 1.2rem auto; max-width: 32rem } svg { width: 100%; height: auto }
svg text { fill: var(--ink) !important; font-family: inherit !important }
figcaption, footer { color: var(--faint); font-size: .9rem } footer { margin-top: 2rem }
@media (max-width: 30rem) { table { font-size: .8rem }
  th, td { padding: .3rem .25rem } }
"""
MOST_EFFECT_FIGURES = 3
PHONE_INCHES = 4.6  # a figure this wide keeps its text legible on a phone


def check_is_report(path: Path | None) -> None:
    """A report may replace an earlier report, but no other page."""
    if path and path.is_file() and path.stat().st_size:
        with path.open("rb") as file:
            if PAGE_MARK.encode() not in file.read(500):
                raise ValueError(
                    say(
                        "{path} exists, and is not a report. Choose another name.",
                        path=path,
                    )
                )


def report_as_page(
    look: FirstLook, parts: list[ReportPart], file: str, book: str = ""
) -> str:
    figures = {"scores": diagnostics_html(look), "coefficients": effects_html(look)}
    title = escape(say("A first look at {name}", name=file))
    body = [f"<h1>{title}</h1>"]
    for part in parts:
        body.append(f"<h2>{escape(part.title)}</h2>")
        body += [block_html(block, book or SERVED_BOOK) for block in part.blocks]
        body.append(figures.get(part.name, ""))
    if not book:
        footer = say(
            "The links open the book while uv run mkdocs serve runs on this "
            "computer. For a copy elsewhere, make the report with --book ADDRESS."
        )
        body.append(f"<footer>{sentence_html(footer)}</footer>")
    return "\n".join(
        [
            f'<!doctype html>\n<html lang="{REPORT_LANGUAGE.get()}">\n<head>',
            '<meta charset="utf-8">',
            PAGE_MARK,
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f'<meta http-equiv="Content-Security-Policy" content="{PAGE_POLICY}">',
            f"<title>{title}</title>\n<style>{PAGE_STYLE}</style>\n</head>\n<body>",
            *body,
            "</body>\n</html>\n",
        ]
    )


def sentence_html(sentence: str) -> str:
    """An option must not break between its dashes."""
    code = r"(?<= )--[a-z]+|uv run mkdocs serve"
    return re.sub(code, r"<code>\g<0></code>", escape(sentence))


def block_html(block: Listing | Finding | str, book: str) -> str:
    if isinstance(block, str):
        return f"<p>{sentence_html(block)}</p>"
    if isinstance(block, Listing):
        return listing_html(block)
    address = escape(block.chapter.address(book, REPORT_LANGUAGE.get()))
    title = escape(say("Chapter: {title}", title=block.chapter.title))
    lines = [*map(sentence_html, block.sentences), f'<a href="{address}">{title}</a>']
    paragraphs = "".join(f"<p>{line}</p>" for line in lines)
    return f'<div class="finding{" warning" * block.warning}">{paragraphs}</div>'


def listing_html(listing: Listing) -> str:
    """Here the names come first."""
    *others, first = map(escape, listing.header)
    head = "".join(f'<th scope="col">{name}</th>' for name in [first, *others])
    rows = "\n".join(
        f'<tr><th scope="row">{escape(name)}</th>'
        + "".join(f"<td>{escape(entry)}</td>" for entry in entries)
        + "</tr>"
        for *entries, name in listing.rows
    )
    return (
        f'<h3>{escape(listing.title.rstrip(":："))}</h3>\n<div class="table"><table>\n'
        f"<thead><tr>{head}</tr></thead>\n<tbody>{rows}</tbody></table></div>"
    )


def figure_html(figure: Figure, caption: str) -> str:
    """Grey lines on no background suit both themes; the style colours the text."""
    figure.set_facecolor("none")
    for ax in figure.axes:
        ax.set_facecolor("none")
        ax.tick_params(color=GUIDE_GREY)
        ax.spines[:].set_color(GUIDE_GREY)
        ax.spines[["top", "right"]].set_visible(False)
    drawing, caption = figure_as_svg(figure).partition("<svg")[2], escape(caption)
    return (
        f'<figure><svg role="img" aria-label="{caption}"{drawing}'
        f"<figcaption>{caption}</figcaption></figure>"
    )


def diagnostics_html(look: FirstLook) -> str:
    draw_diagnostics(figure := blank_figure(PHONE_INCHES), look)
    return figure_html(
        figure, say("Each row was predicted by a fit that had not seen it.")
    )


def effects_html(look: FirstLook) -> str:
    figures = []
    for effects in look.effects[:MOST_EFFECT_FIGURES]:
        if np.isfinite(effects.estimates).any():
            draw_effects(figure := blank_figure(PHONE_INCHES), look.problem, effects)
            title = effects_title(look.problem, effects)
            caption = say("{title} the largest, per standard deviation.", title=title)
            if look.problem.kind == "count":
                caption = say(
                    "The largest effects on the rate. Here 0 means no effect."
                )
            figures.append(figure_html(figure, caption))
    return "\n".join(figures)
