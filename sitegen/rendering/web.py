"""What each embed puts on a web page."""

import json
from html import escape

from sitegen.book import TERMS
from sitegen.project import LANGUAGES, PACKAGE, BookError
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
    Script,
    Source,
)
from sitegen.rendering import markup
from sitegen.rendering.cards import Card, cards_of
from sitegen.rendering.edition_links import FORMATS, edition_address
from sitegen.rendering.editors import editor
from sitegen.rendering.glossary import glossary_markdown
from sitegen.rendering.package import archives
from sitegen.rendering.renderer import Renderer
from sitegen.rendering.standalone import standalone
from sitegen.running.figures import darken, size_of
from sitegen.running.runner import Result
from sitegen.translating.additions import with_font

CAPTION = "\0caption\0"  # where the caption goes, once Markdown has converted it


class WebPage(Renderer[str]):
    def link(self, address: str, text: str = "") -> str:
        return markup.download(self.page.link(address), text or address.split("/")[-1])

    def table_links(self, addresses: set[str]) -> str:
        links = " ".join(map(self.link, sorted(addresses)))
        terms = f'<a href="{self.page.link(TERMS)}">{self.say("terms")}</a>'
        return links and f"{self.say('needs')} {links} ({terms})"

    def output(self, text: str, is_fixed: bool = True) -> str:
        block = markup.output_block(text, self.say("output"), is_fixed)
        return block if text.strip() else ""

    def publish_figure(self, stem: str, svg: str) -> list[str]:
        stem = self.edition.localised(stem)
        versions = {f"{stem}.svg": svg, f"{stem}.dark.svg": darken(svg)}
        return [
            self.page.link(self.book.publish(f"figures/{name}", content))
            for name, content in versions.items()
        ]

    def images(self, stem: str, svg: str, alt: str) -> str:
        """One for each theme. A browser fetches only the one that it shows."""
        width, height = size_of(svg)
        return "".join(
            f'<img class="{theme}" src="{address}" alt="{escape(alt)}" '
            f'width="{width}" height="{height}" loading="lazy">'
            for theme, address in zip(
                ("light", "dark"), self.publish_figure(stem, svg), strict=True
            )
        )

    def figure(self, embed: Embed, stem: str, svg: str, control: str = "") -> str:
        if not (embed.caption and embed.alt):
            raise BookError("a figure needs a caption and alt text")
        images = self.images(stem, svg, embed.alt)
        return f"<figure>{images}{control}<figcaption>{CAPTION}</figcaption></figure>"

    def slider(self, script: Script, runs: list[Result], stem: str, index: int) -> str:
        slider, frames = script.slider, []
        assert slider
        title = self.edition.slider_title(script.path, slider.name)
        for i, (value, run) in enumerate(zip(slider.labels, runs, strict=True)):
            if len(run.figures) <= index:
                raise BookError(f"{slider.name} = {value} draws no figure")
            name = stem if i == slider.start else f"{stem}.{i}"
            images = self.publish_figure(name, run.figures[index])
            output = run.output.rstrip()
            frames.append({"value": value, "images": images, "output": output})
        return (
            f'<label class="slider" data-frames="{escape(json.dumps(frames))}">'
            f"{title and f'<span>{escape(title)}</span>'}"
            f"<code>{slider.name} = <b>{escape(slider.labels[slider.start])}</b></code>"
            f'<input type="range" min="0" max="{len(frames) - 1}" '
            f'value="{slider.start}" autocomplete="off"></label>'
            '<div class="slider-status" role="status" '
            f'data-loading="{self.say("frame loading")}" '
            f'data-failed="{self.say("frame failed")}"></div>'
        )

    def file_bar(
        self, name: str, script: Script, listing: Listing | None, editable: bool = False
    ) -> str:
        """Publish a script's standalone copy, and offer it."""
        address = f"downloads/{self.edition.localised(name)}"
        self.book.publish(address, standalone(script.needs))
        link = self.link(address, name)
        tables = self.table_links(self.book.publish_tables(script.needs))
        if listing is None:
            return markup.bar(f"{self.say('made by')} {link}", tables)
        copy = (
            f'<button type="button" data-copy="{self.page.link(address)}" '
            f'data-done="{self.say("copied")}" data-failed="{self.say("copy failed")}">'
            f"{self.say('copy')}</button>"
        )
        is_enough = not (editable or listing.is_excerpt or script.needs.definitions)
        return markup.bar(
            f"{self.say('excerpt')} {link}"
            if listing.is_excerpt
            else f"<code>{name}</code>",
            "" if is_enough and not name.startswith(f"{PACKAGE}/") else copy,
            self.link(address, self.say("download")),
            tables,
        )

    def listing(self, name: str, script: Script, listing: Listing) -> str:
        html = self.file_bar(name, script, listing) + markup.code_block(listing.code)
        return markup.folded(self.say("code"), html) if listing.folded else html

    def example(self, example: Example) -> str:
        name, script = example.name, example.script
        run, *frames = self.book.runs(script)
        output = self.output(run.output, not frames) if example.shows_output else ""
        figure = ""
        if (index := example.figure_index(len(run.figures))) is not None:
            stem = name if index == 0 else f"{name}-{index + 1}"
            control = script.slider and self.slider(script, frames, stem, index)
            figure = self.figure(example, stem, run.figures[index], control or "")
        # Output that changes with a slider goes below it, so the slider stays put.
        html = figure + output if frames else output + figure
        if example.listing:
            return self.listing(f"{name}.py", script, example.listing) + html
        return html + self.file_bar(f"{name}.py", script, None)

    def source(self, source: Source) -> str:
        return self.listing(f"{PACKAGE}/{source.name}", source.script, source.listing)

    def cell(self, cell: Cell) -> str:
        self.book.needs_python = True
        output = self.book.runs(cell.script)[0].output
        box = editor("cell", cell.name, cell.listing.code, output, self.page.language)
        return box + self.file_bar(
            f"{cell.name}.py", cell.script, cell.listing, editable=True
        )

    def exercise(self, exercise: Exercise) -> str:
        self.book.needs_python = True
        name, starter = exercise.name, exercise.starter.rstrip()
        command = f"python -m {PACKAGE}.exercises start {name}{self.say('in language')}"
        return (
            editor("exercise", name, starter, "", self.page.language)
            + markup.bar(f"{self.say('locally')} <code>{command}</code>")
            + markup.folded(self.say("solution"), markup.code_block(exercise.solution))
        )

    def lab(self, lab: Lab) -> str:
        run = self.book.lab_run(lab)
        html = markup.code_block(
            with_font(lab.code, lab.script.source, self.page.language)
        )
        html += self.output(run.output) + run.tables
        if run.figure:
            html += self.figure(lab, f"labs/{lab.name}", run.figure)
        return html

    def glossary(self, glossary: Glossary) -> str:
        """Markdown, unlike the others: its headings belong in the page's contents."""
        self.book.terms = glossary.terms
        return glossary_markdown(glossary.terms, self.page)

    def package(self, package: Package) -> str:
        files = (self.book.publish(f"downloads/{n}", b) for n, b in archives().items())
        links = [f"{self.say(k)} {self.link(next(files))}" for k in ("wheel", "sdist")]
        if address := self.book.repo_url:
            links.append(f'<a href="{escape(address)}">{self.say("repository")}</a>')
        return "<ul>" + "".join(f"<li>{link}</li>" for link in links) + "</ul>"

    def editions(self, editions: Editions) -> str:
        if not self.book.makes_editions:
            return f"<p><em>{self.say('no editions')}</em></p>"
        self.book.editions_name, items = editions.name, []
        for language in sorted(
            LANGUAGES, key=lambda other: other != self.page.language
        ):
            links = (
                self.link(edition_address(editions.name, language, kind), kind.upper())
                for kind in FORMATS
            )
            items.append(f"<li>{self.say(f'in {language}')} {' · '.join(links)}</li>")
        return f"<ul>{''.join(items)}</ul>"

    def card(self, card: Card) -> str:
        address, names = card.page.address, " ".join(card.exercises)
        stem = f"map/{address.parent.name}/{address.name}"
        picture = card.picture and self.images(stem, card.picture, "")
        tally = names and f'<span class="tally" data-exercises="{names}"></span>'
        return (
            f'<a class="card" href="{self.page.link(f"{address}/")}">'
            f'<span class="picture">{picture}</span>'
            f"<b>{card.number}. {escape(card.title)}</b> {escape(card.question)} "
            f"{tally}</a>"
        )

    def map(self, branch: Map) -> str:
        cards = cards_of(self.book, branch.name, self.page.language)
        return f'<div class="cards">{"".join(map(self.card, cards))}</div>'

    def results(self, results: Results) -> str:
        return markup.table(results.header, results.rows) + markup.bar(
            f"{self.say('measured')} <code>{escape(results.command)}</code>",
            escape(results.machine),
        )
