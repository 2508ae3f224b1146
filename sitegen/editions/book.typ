// The design of the PDF. typst_markup.py and pdf.py write calls to these functions.

#let words = sys.inputs
#let chinese = words.language == "zh"
#let ink = rgb("14466b")
#let blue = rgb("0b5a96")
#let amber = rgb("e69f00")
#let grey = luma(90)
#let hairline = 0.4pt + luma(190)
#let size = if chinese { 10pt } else { 11pt }
#let small = if chinese { 8.6pt } else { 9.4pt }
#let serif = (
  if chinese { (name: "Libertinus Serif", covers: "latin-in-cjk") } else { "Libertinus Serif" },
  "Book Chinese",
  "New Computer Modern Math",
  "DejaVu Sans",
)
#let mono = ("DejaVu Sans Mono", "Book Chinese Mono", "DejaVu Sans")
#let cell-width = 0.6021 // of DejaVu Sans Mono, in em

#let book(body) = {
  set document(title: words.title, description: words.subtitle)
  set page(
    width: 185mm,
    height: 260mm,
    margin: (inside: 22mm, outside: 19mm, top: 24mm, bottom: 21mm),
    header-ascent: 35%,
  )
  // Fixed edges keep the lines evenly spaced, whichever fonts they hold.
  set text(font: serif, size: size, lang: words.language, top-edge: 0.75em, bottom-edge: -0.2em)
  set text(region: if chinese { "CN" } else { "GB" })
  set smartquote(enabled: not chinese) // it would make an apostrophe as wide as a character
  let leading = if chinese { 0.68em } else { 0.34em }
  set par(justify: true, leading: leading, spacing: leading + 0.55em)
  set list(indent: 0.4em, spacing: leading + 0.25em, marker: ([•], [–]).map(text.with(ink, font: "Libertinus Serif")))
  set enum(indent: 0.2em, spacing: leading + 0.25em)
  set footnote.entry(separator: line(length: 25%, stroke: hairline), indent: 0pt, gap: 0.3em)
  show footnote.entry: set par(justify: false, leading: 0.3em)
  show footnote.entry: set text(8pt)
  set raw(syntaxes: "python.sublime-syntax")
  show raw: set text(font: mono, lang: "en", hyphenate: false, cjk-latin-spacing: none)
  show raw.where(block: false): set text(1.02em)
  show math.equation: set text(font: ("New Computer Modern Math", "Book Chinese"), size: if chinese { 1em } else { 0.96em })
  // A heading is only a bookmark and its words: the functions below give it a look.
  show heading: it => it.body
  show heading: set text(size)
  body
}

// Links

#let folio(target) = counter(page).at(target).first()
#let near(target, body) = link(target, text(blue, body))
// The tab has one width for any number, so that no line moves once it is known.
#let page-of(target) = {
  let width = if chinese { 25pt } else { 20.5pt }
  sym.wj
  box(width: width + 2.5pt, height: 6.5pt, place(dx: 2pt, dy: -0.6pt, context link(target, {
    box(width: width, height: 8.6pt, radius: 2pt, fill: luma(236), align(center + horizon, {
      set text(if chinese { 6.6pt } else { 7pt }, grey, weight: "regular", style: "normal", cjk-latin-spacing: none)
      box(width: 6em, words.page.replace(" ", "").replace("{}", str(folio(target))))
    }))
  })))
}
#let spelt-out(address) = linebreak() + text(0.8em, grey, link(address))
#let web(address, body) = {
  near(address, body)
  footnote(numbering: n => numbering("a", n), link(address))
}

// The cover and the front pages

#let subtitle = words.subtitle.trim(regex("[.。]")).replace("：", "\n")

#let cover() = page(fill: ink, margin: 0pt, {
  set text(white)
  set par(justify: false)
  // Points about a line, each with its residual.
  let height(x) = 218mm - 0.42 * x
  for i in range(25) {
    let x = 12mm + i * 6.7mm
    let y = height(x) + 11mm * calc.sin(i * i * 1.7 + 0.8) * calc.cos(i * 0.9)
    place(line(start: (x, y), end: (x, height(x)), stroke: 0.7pt + rgb("7cbdf0")))
    place(dx: x - 1.3mm, dy: y - 1.3mm, circle(radius: 1.3mm, fill: white))
  }
  place(line(start: (0mm, height(0mm)), end: (185mm, height(185mm)), stroke: 2.5pt + amber))
  place(dx: 22mm, dy: 48mm, block(width: 141mm, {
    block(below: 11mm, text(if chinese { 44pt } else { 56pt }, weight: "bold", words.title))
    block(width: 122mm, text(if chinese { 15pt } else { 19pt }, subtitle))
  }))
  place(bottom + right, dx: -19mm, dy: -18mm, text(12pt, words.author))
})

#let to-right-page() = {
  set page(header: none, footer: none)
  pagebreak(weak: true, to: "odd")
}

#let opening(kicker, title) = block(width: 100%, below: 9mm, sticky: true, {
  set par(justify: false, leading: 0.3em)
  set text(ink, hyphenate: false)
  v(12mm)
  block(below: 4mm, text(1.1em, tracking: 0.04em, kicker))
  block(below: 4mm, text(if chinese { 22pt } else { 26pt }, weight: "bold", title))
  line(length: 100%, stroke: 1pt + amber)
})

// It adds a bookmark and prints nothing.
#let bookmark(level, title, target) = {
  show heading: none
  [#heading(level: level, title)#target]
}

#let listed(chapters, with-sections) = {
  set par(justify: false)
  let group = ""
  for it in chapters {
    if it.group not in ("", group) {
      block(sticky: true, above: 1em, below: 0.6em, text(small, grey, emph(it.group)))
    }
    group = it.group
    // A rule beside them shows how far a group of chapters goes.
    let rule = if group != "" { (stroke: (left: hairline), outset: (left: 4pt, top: 1em)) }
    block(breakable: false, above: if with-sections { 0.9em } else { 0.75em }, ..rule, {
      link(it.target, grid(
        columns: (2em, 1fr, 2.2em),
        text(ink, strong(it.number)),
        [#if with-sections { strong(it.title) } else { it.title } #box(width: 1fr, repeat(gap: 0.35em, text(luma(150))[.]))],
        align(right + bottom, context str(folio(it.target))),
      ))
      if with-sections and it.sections != () and it.target != <the-answers> {
        set text(small * 0.96, hyphenate: false)
        set par(leading: if chinese { 0.55em } else { 0.34em })
        let one((target, title)) = link(target)[#title~#text(ink, context str(folio(target)))]
        block(above: 0.5em, inset: (left: 2 * size, right: 2.2 * size), it.sections.map(one).join([~· ]))
      }
    })
  }
}

#let front(colophon, parts) = {
  set page(numbering: "i", footer: none)
  to-right-page()
  page({
    set par(justify: false)
    v(45mm)
    block(below: 7mm, text(38pt, ink, weight: "bold", words.title))
    line(length: 100%, stroke: 1pt + amber)
    block(above: 7mm, text(15pt, subtitle))
    v(1fr)
    words.author
  })
  page(align(bottom, {
    set text(small)
    set par(justify: false)
    block(width: 75%, (strong(words.title), words.author, ..colophon).join(parbreak()))
  }))
  page(footer: context align(center, text(small, counter(page).display("i"))), {
    bookmark(1, words.contents, <the-contents>)
    opening(none, words.contents)
    for part in parts {
      if part.title != "" {
        block(sticky: true, above: 1.7em, link(part.target, text(1.2em, ink, strong[#part.kicker#h(0.8em)#part.title])))
      } else { v(0.8em) }
      listed(part.chapters, true)
    }
  })
  to-right-page()
  counter(page).update(1)
}

// Parts, chapters and sections

#let part(it) = {
  to-right-page()
  page(numbering: "1", footer: none, {
    bookmark(1, [#it.kicker #h(0.5em) #it.title], it.target)
    v(28mm)
    opening(text(1.3em, it.kicker), text(1.2em, it.title))
    listed(it.chapters, false)
  })
}

#let chapter(part, index, body) = {
  let it = part.chapters.at(index)
  let name = if it.number == "" { it.title } else [#it.number. #it.title]
  let is-first() = locate(it.target).page() == here().page()
  let head = context if not is-first() {
    let number = text(ink, strong(counter(page).display("1")))
    set text(small * 0.95, grey)
    block(width: 100%, stroke: (bottom: hairline), inset: (bottom: 4pt), {
      if calc.even(here().page()) [#number#h(1.5em)#name] else {
        let begun = it.sections.filter(s => locate(s.first()).page() <= here().page())
        let section = if begun != () { begun.last().last() }
        let title = if section == none { name } else if it.number == "" [#name · #section] else { section }
        [#h(1fr)#title#h(1.5em)#number]
      }
    })
  }
  let foot = context if is-first() { align(center, text(small, counter(page).display("1"))) }
  page(numbering: "1", header: { counter(footnote).update(0); head }, footer: foot, {
    bookmark(it.depth, name, it.target)
    opening((it.kicker, it.group).filter(s => s != "").join([#h(0.6em)·#h(0.6em)]), it.title)
    body
  })
}

#let section(level, depth, target, title) = {
  let (scale, above) = if level == 2 { (1.32, 1.9) } else if level == 3 { (1.1, 1.5) } else { (1, 1.2) }
  block(sticky: true, breakable: false, above: above * size, below: (if chinese { 1.05 } else { 0.85 }) * size, {
    set par(justify: false)
    show heading: set text(scale * size, ink, weight: "bold", hyphenate: false)
    [#heading(level: depth + level - 1, title)#target]
  })
}

// Formulas, code and figures

#let anchor(target) = if target != none [#metadata(none)#target]

#let leads(body) = block(width: 100%, sticky: true, par(body))

#let around-formula = if chinese { 1.2em } else { 0.95em }
#let formula(number, target, body) = block(width: 100%, breakable: false, above: around-formula, below: around-formula, {
  anchor(target)
  set par(leading: 0.6em)
  layout(room => {
    let free = room.width - if number == "" { 0pt } else { 5 * size }
    let width = measure(body).width
    align(center, if width > free { scale(free / width * 100%, reflow: true, body) } else { body })
  })
  if number != "" { place(right + horizon)[(#number)] }
})

#let listing(kind, title, language, columns, code) = layout(room => {
  let is-code = kind == "code"
  let inset = 6pt
  let fitting = (room.width - 2 * inset - 1pt) / calc.max(columns, 1) / cell-width
  set par(justify: false, leading: 0.42em)
  show raw: set text(calc.min(7.6pt, fitting))
  // A page break leaves at least five lines on each side.
  show raw: it => {
    let some(lines, ..more) = block(spacing: 0.42em, ..more, lines.map(line => if line.text == "" { box(height: 0.95em) } else { line.body }).join(linebreak()))
    if it.lines.len() < 12 { some(it.lines) } else {
      some(it.lines.slice(0, 5), breakable: false)
      some(it.lines.slice(5, -5))
      some(it.lines.slice(-5), breakable: false)
    }
  }
  block(
    width: 100%,
    inset: inset,
    breakable: code.matches("\n").len() > (if is-code { 14 } else { 20 }),
    fill: if is-code { rgb("f3f5f7") },
    stroke: if not is-code { (left: 1.5pt + luma(200)) },
    {
      if title != "" {
        block(sticky: true, below: 5pt, text(6.8pt, ink, font: mono, title))
      }
      raw(code, block: true, lang: if language == "python" { "book-python" } else { language })
    },
  )
})

#let outputs(columns, lines, all) = if columns > 48 { block(breakable: lines > 12, all.join()) } else {
  for rows in all.chunks(4) { block(breakable: false, grid(columns: (1fr, 1fr), row-gutter: 0.9em, ..rows)) }
}

#let single(picture) = layout(room => {
  let natural = measure(picture())
  let factor = calc.min(0.69, room.width / natural.width, 185mm / natural.height)
  picture(width: factor * natural.width)
})
#let frames(..all) = layout(room => {
  let (all, natural) = (all.pos(), measure(all.pos().first().last()()))
  let rows = calc.ceil(all.len() / 2)
  let width = calc.min((room.width - 6pt) / 2, 160mm / rows * (natural.width / natural.height))
  let one((title, picture)) = box(width: width, stack(spacing: 2pt, text(small * 0.95, ink, title), picture(width: width)))
  stack(spacing: 7pt, ..all.chunks(2).map(row => stack(dir: ltr, spacing: 6pt, ..row.map(one))))
})
#let number(body) = if body != [] { text(ink, strong(body)) + h(0.4em) }
#let remark(body) = text(grey, body)
// A figure stays in its place. One that floated would cut listings and sentences in two.
#let plate(target, body, caption) = block(width: 100%, breakable: false, above: 1.2em, below: 1.4em, {
  anchor(target)
  align(center, body)
  set text(small)
  block(above: 0.7em, inset: (x: 6mm), align(left, par(caption)))
})
#let made-by(body, sticky: false) = block(width: 100%, sticky: sticky, above: 1em, below: 0.9em, text(small * 0.92, grey, body))
#let made-by-sticky = made-by.with(sticky: true)
#let measured(body) = block(above: 0.7em, below: 1.2em, par(justify: false, text(small * 0.92, grey, body)))

#let cards(..all) = {
  set par(justify: false, leading: 0.35em)
  set text(small * 0.95, hyphenate: false)
  let one((picture, words)) = grid(
    columns: (21mm, 1fr),
    column-gutter: 2.5mm,
    align: horizon,
    box(width: 21mm, height: 14mm, if picture != none { picture(width: 100%, height: 100%, fit: "contain") }),
    words,
  )
  for row in all.pos().chunks(2) {
    block(breakable: false, above: 2.5mm, grid(columns: (1fr, 1fr), column-gutter: 4mm, ..row.map(one)))
  }
}

// Tables. As in a browser, each column gets what it needs, then a share of the rest.

#let ruled(sides, least, head, body, ..keeping) = block(above: 1.2em, below: 1.2em, width: 100%, ..keeping, layout(room => {
  set par(justify: false, leading: if chinese { 0.45em } else { 0.3em })
  set text(small * if sides.len() > 5 { 0.86 } else { 0.97 }, hyphenate: false)
  context {
    let (gap, n) = (4pt, sides.len())
    let rows = head.map(row => row.map(strong)) + body
    let widest(cells) = calc.max(..cells.map(cell => measure(cell).width)) + 0.5pt
    let most = range(n).map(i => widest(rows.map(row => row.at(i))))
    let least = least.map(widest).zip(most).map(((a, b)) => calc.min(a + 1.1em.to-absolute(), b))
    let free = room.width - 2 * gap * n
    let factor = calc.min(1, free / least.sum())
    // The square root keeps one column of long sentences from starving the others.
    let widths = least.map(w => w * factor)
    for _ in range(if factor < 1 { 0 } else { n }) {
      let wants = most.zip(widths).map(((m, w)) => calc.sqrt(calc.max(0, (m - w).pt())))
      let spare = free - widths.sum()
      if wants.sum() > 0 {
        widths = range(n).map(i => calc.min(most.at(i), widths.at(i) + spare * wants.at(i) / wants.sum()))
      }
    }
    set text(factor * 1em)
    set table.cell(breakable: false)
    align(center, table(
      columns: widths.map(w => w + 2 * gap),
      align: (x, y) => sides.at(x) + if y < head.len() { bottom } else { top },
      inset: (x: gap, y: 3.6pt),
      stroke: (x, y) => (
        top: if y == 0 { 0.8pt + ink } else if y == head.len() { 0.5pt + ink } else if y > head.len() { 0.3pt + luma(215) },
        bottom: if y == rows.len() - 1 { 0.8pt + ink } else if y == head.len() - 1 { 0.5pt + ink },
      ),
      table.header(..rows.slice(0, head.len()).flatten()),
      ..body.flatten(),
    ))
  }
}))

// For a table whose last column is whole paragraphs.
#let records(head, body) = {
  set par(justify: false)
  set text(small * 0.97, hyphenate: false)
  let one(row, rule) = block(width: 100%, breakable: false, spacing: 0pt, inset: (y: 5pt), stroke: (bottom: rule), {
    grid(columns: (1fr,) * (row.len() - 1), column-gutter: 8pt, ..row.slice(0, -1))
    block(above: 0.6em, inset: (left: 1.5em), row.last())
  })
  block(sticky: true, above: 1.2em, below: 0pt, stroke: (top: 0.8pt + ink), head.map(row => one(row.map(strong), 0.5pt + ink)).join())
  for row in body { one(row, hairline) }
  v(0.6em)
}

#let glossary(..entries) = {
  set par(justify: false, hanging-indent: 1.5em)
  set text(small)
  for (term, abroad, meaning) in entries.pos() {
    show linebreak: [ ]
    block(breakable: false, spacing: 0.75em, par[#strong(term) #text(ink, abroad)#h(0.8em)#meaning])
  }
}

// Asides, answers and the index

#let aside(kind, breakable, title, body) = {
  let colour = if kind == "warning" { rgb("a34700") } else { ink }
  block(width: 100%, breakable: breakable, above: 1.2em, below: 1.2em, inset: (left: 9pt, right: 7pt, y: 7pt), fill: colour.lighten(95%), stroke: (left: 2pt + colour), {
    set text(0.95em)
    block(sticky: true, below: 0.7em, text(colour, strong(title)))
    body
  })
}
#let term(body) = block(sticky: true, strong(body))
#let meaning(body) = pad(left: 1.5em, body)
#let on-page(target) = box(width: if chinese { 4.6em } else { 2.6em }, align(right, context words.page.replace("{}", str(folio(target)))))
// If the link needs a line of its own, each of the two lines has a space that fills it.
#let to-answer(target, body) = h(1fr) + box() + sym.wj + h(1fr) + sym.wj + box(inset: (left: 1em), text(small, near(target)[#body#on-page(target)]))
#let to-question(target, body) = link(target)[#text(ink, strong(body))#h(1fr)#text(small, blue, on-page(target))]
#let question(body) = block(width: 100%, sticky: true, above: 1.3em, below: 0.7em, body)
#let answer(body) = text(0.95em, body)

#let index(body) = {
  set text(small)
  set par(justify: false)
  block(below: 1.5em, words.at("index note"))
  columns(2, gutter: 6mm, body)
}
#let letter(body) = block(sticky: true, above: 1.3em, below: 0.6em, text(1.2em, ink, strong(body)))
#let entry(name, places) = block(spacing: if chinese { 0.55em } else { 0.36em }, context {
  let main = folio(places.first())
  let one(target) = link(target, if folio(target) == main { strong[#main] } else [#folio(target)])
  par(hanging-indent: 1em)[#name#h(0.6em)#places.dedup(key: folio).sorted(key: folio).map(one).join[, ]]
})
