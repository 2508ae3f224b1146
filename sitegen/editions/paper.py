"""What each embed becomes where nothing runs: in the PDF and in the EPUB."""

import ast
import re
from dataclasses import dataclass, field
from html import escape

from sitegen.editions.words import word
from sitegen.project import PACKAGE, digest
from sitegen.reading.embeds import (
    Cell,
    Editions,
    Embed,
    Example,
    Exercise,
    Glossary,
    Lab,
    Listing,
    Map,
    Package,
    Results,
    Source,
)
from sitegen.reading.glossary import Term
from sitegen.reading.sliders import Slider
from sitegen.rendering import markup
from sitegen.rendering.cards import Card, cards_of
from sitegen.rendering.glossary import glossary_markdown
from sitegen.rendering.renderer import Renderer
from sitegen.running.runner import Result
from sitegen.translating.additions import with_font

FRAMES, MOST_FRAMES = 4, 6


def block(kind: str, text: str, title: str) -> str:
    if not text.strip():
        return ""
    language = ' data-language="python"' * (kind == "code")
    return (
        f'<pre class="{kind}" data-title="{escape(title)}"{language}>'
        f"{escape(text.rstrip())}</pre>"
    )


def chosen_frames(slider: Slider, quoted: set[str], caption: str = "") -> list[int]:
    """The start, those quoted, those in the caption; then each far from the others."""
    positions = range(len(slider.labels))
    chosen = {slider.start} | {i for i in positions if slider.labels[i] in quoted}
    numbers = re.findall(
        r"(?<![\w^.])-?\d+(?:\.\d+)?", caption.replace("−", "-"), re.ASCII
    )
    spellings = {*numbers, *(f"{float(n):g}" for n in numbers)}
    named = [
        i
        for i in positions
        if {slider.labels[i], slider.labels[i].removesuffix(".0")} & spellings
    ]
    needed = max(len(chosen), min(len(chosen | set(named)), MOST_FRAMES))
    wanted = min(len(positions), max(FRAMES, needed + needed % 2))
    for i in [*named, 0, positions[-1]]:
        if len(chosen) < wanted:
            chosen.add(i)
    while len(chosen) < wanted:
        chosen.add(max(positions, key=lambda i: min(abs(i - c) for c in chosen)))
    return sorted(chosen)


def hints_of(exercise: Exercise, language: str) -> list[str]:
    return [
        ast.literal_eval(keyword.value)
        for node in ast.walk(ast.parse(exercise.specification))
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "mistake"
        for keyword in node.keywords
        if keyword.arg == language
    ]


@dataclass
class Paper(Renderer[str]):
    """It writes plain HTML. A figure's caption is added once Markdown has read it."""

    quoted: set[str] = field(default_factory=set)  # such as "strength=0.1"
    pictures: dict[str, str] = field(default_factory=dict)
    terms: list[Term] = field(default_factory=list)

    def word(self, key: str) -> str:
        return word(key, self.page.language)

    def image(self, svg: str, alt: str) -> str:
        name = f"figures/{digest(svg)[:16]}.svg"
        self.pictures[name] = svg
        return f'<img src="{name}" alt="{escape(alt)}">'

    def figure(self, embed: Embed, images: str, remark: str = "") -> str:
        number = f'<b class="number">{self.figure_name(embed)}</b>'
        return (
            f'<figure id="figure:{self.figures}">{images}'
            f"<figcaption>{number}{remark}</figcaption></figure>"
        )

    def output(self, text: str, setting: str = "") -> str:
        return block("output", text, f"{self.say('output')}  {setting}".strip())

    def listing(self, name: str, listing: Listing) -> str:
        title = f"{self.say('excerpt')} {name}" if listing.is_excerpt else name
        return block("code", listing.code, title)

    def frames(self, example: Example, runs: list[Result], index: int) -> str:
        slider, path = example.script.slider, example.script.path
        assert slider
        pairs = (quote.partition("=") for quote in self.quoted)
        quoted = {v for name, _, v in pairs if f"/{example.name}".endswith(f"/{name}")}
        shown = {
            f"{slider.name} = {slider.labels[i]}": runs[i]
            for i in chosen_frames(slider, quoted, example.caption)
        }
        title = escape(self.edition.slider_title(path, slider.name))
        title = title and title + self.word("colon")
        images = "".join(
            f'<div class="frame"><p>{title}<code>{escape(setting)}</code></p>'
            f"{self.image(run.figures[index], f'{setting}: {example.alt}')}</div>"
            for setting, run in shown.items()
        )
        values = escape(self.say("comma").join(slider.labels))
        remark = self.word("frames").format(f"<code>{slider.name}</code>", values)
        html = self.figure(
            example,
            f'<div class="frames">{images}</div>',
            f'<span class="remark">{remark}</span>',
        )
        if not example.shows_output:
            return html
        if len({run.output for run in shown.values()}) == 1:
            return self.output(runs[slider.start].output) + html
        outputs = "".join(self.output(r.output, s) for s, r in shown.items())
        return f'{html}<div class="outputs">{outputs}</div>'

    def example(self, example: Example) -> str:
        run, *frames = self.book.runs(example.script)
        index, name = example.figure_index(len(run.figures)), f"{example.name}.py"
        html = self.output(run.output) if example.shows_output else ""
        if index is not None and frames:
            html = self.frames(example, frames, index)
        elif index is not None:
            html += self.figure(example, self.image(run.figures[index], example.alt))
        # A folded script is there to draw or to print, unless it is all there is.
        if example.listing and not (example.listing.folded and html):
            return self.listing(name, example.listing) + html
        return f'<p class="made-by">{self.say("made by")} <code>{name}</code></p>{html}'

    def source(self, source: Source) -> str:
        return self.listing(f"{PACKAGE}/{source.name}", source.listing)

    def cell(self, cell: Cell) -> str:
        output = self.output(self.book.runs(cell.script)[0].output)
        return self.listing(f"{cell.name}.py", cell.listing) + output

    def exercise(self, exercise: Exercise) -> str:
        start = f"python -m {PACKAGE}.exercises start {exercise.name}"
        hints = hints_of(exercise, self.page.language)
        items = "".join(f"<li>{escape(hint)}</li>" for hint in hints)
        return (
            block("code", exercise.starter, start + self.say("in language"))
            + '<details class="success">'
            + f"<summary>{self.word('hints and solution')}</summary>"
            + (items and f"<p>{self.word('hints')}</p><ul>{items}</ul>")
            + block("code", exercise.solution, self.say("solution"))
            + "</details>"
        )

    def lab(self, lab: Lab) -> str:
        run = self.book.lab_run(lab)
        html = block(
            "code", with_font(lab.code, lab.script.source, self.page.language), ""
        )
        html += self.output(run.output) + run.tables
        if run.figure:
            html += self.figure(lab, self.image(run.figure, lab.alt))
        return html

    def glossary(self, glossary: Glossary) -> str:
        """Markdown, as on the site."""
        self.terms = glossary.terms
        return glossary_markdown(glossary.terms, self.page)

    def package(self, package: Package) -> str:
        return self.on_the_site("files on the site")

    def on_the_site(self, key: str) -> str:
        text = self.word(key)
        if site := self.book.site_url.rstrip("/"):
            text = f'<a href="{escape(site)}/{self.page.address}/">{text}</a>'
        return f"<p><em>{text}</em></p>"

    def editions(self, editions: Editions) -> str:
        return f"<p>{self.word('about')}</p>"

    def card(self, card: Card) -> str:
        up = "../" * (self.page.source.count("/") - 1)
        target = up + card.page.source.partition("/")[2]
        picture = card.picture and self.image(card.picture, "")
        return (
            f'<div class="card"><div class="picture">{picture}</div><p>'
            f'<a href="{target}"><b>{card.number}. {escape(card.title)}</b></a><br>'
            f"{escape(card.question)}</p></div>"
        )

    def map(self, branch: Map) -> str:
        cards = cards_of(self.book, branch.name, self.page.language)
        return f'<div class="cards">{"".join(map(self.card, cards))}</div>'

    def results(self, results: Results) -> str:
        return markup.table(results.header, results.rows) + (
            f'<p class="measured">{self.say("measured")} '
            f"<code>{escape(results.command)}</code> ({escape(results.machine)})</p>"
        )
