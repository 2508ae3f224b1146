"""The search, and the glossary that it shares with the book."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from sitegen.project import LANGUAGES, BookError, read
from sitegen.reading.glossary import read_terms
from sitegen.rendering.formula_text import formula_text
from sitegen.rendering.search import home_of
from sitegen.rendering.sections import sections_of
from sitegen.trials.queries import TOP, misses, read_queries, results
from sitegen.trials.weight import gzipped_size

DOCS = Path(__file__).parents[2] / "docs"
QUERIES = Path(__file__).with_name("queries")
# Each of these must be found. Their sections are in the tuning files.
ESSENTIAL = {
    "en": "MLE, OLS, knn, L1, multicollinearity, regularization, optimization, "
    "regresion, linear regression, learning rate, overfitting, p-value, r squared",
    "zh": "K近邻, Lasso回归, KNN, 线性回归, 极大似然, 学习率, 特征工程",
}
each_language = pytest.mark.parametrize("language", LANGUAGES)


@pytest.fixture(scope="module")
def terms():
    return read_terms(DOCS / "terms.toml")


@each_language
def test_every_term_names_sections_that_exist(terms, language):
    def exists(section):
        page, _, anchor = section.partition("#")
        file = DOCS / language / f"{page}.md"
        heading = rf"(?m)^###? .*\{{#{anchor}\}}$" if anchor else "(?m)^# "
        return file.is_file() and re.search(heading, read(file))

    assert terms and [s for term in terms for s in term.sections if not exists(s)] == []


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('zh = ["岭"]\n', "", "it needs"),
        ('["ridge"]', '"ridge"', "'en' must be a list"),
        ('meaning.zh = "乙"\n', "", "a meaning in each"),
    ],
)
def test_a_faulty_term_is_named(tmp_path, old, new, complaint):
    entry = '[ridge]\nen = ["ridge"]\nzh = ["岭"]\nsections = ["a"]\n'
    entry += 'meaning.en = "A"\nmeaning.zh = "乙"\n'
    (tmp_path / "terms.toml").write_text(entry.replace(old, new), encoding="utf-8")
    with pytest.raises(BookError, match=rf"\[ridge\] in terms.toml.*{complaint}"):
        read_terms(tmp_path / "terms.toml")


@pytest.mark.parametrize(
    ("mathml", "text"),
    [
        ("<mfrac><mn>1</mn><mrow><mn>2</mn><mi>m</mi></mrow></mfrac>", "1/(2m)"),
        ("<mfrac><mrow><mn>2</mn><mi>m</mi></mrow><mn>10</mn></mfrac>", "2m/10"),
        ("<mfrac><mn>1</mn><msup><mi>σ</mi><mn>2</mn></msup></mfrac>", "1/σ²"),
        ("<msqrt><mn>2</mn><mi>π</mi></msqrt>", "√(2π)"),
        ("<msup><mi>e</mi><mrow><mi>a</mi><mi>x</mi></mrow></msup>", "e^(ax)"),
        ("<msub><mi>λ</mi><mi>max</mi></msub>", "λ_max"),
    ],
)
def test_a_formula_keeps_its_meaning_on_one_line(mathml, text):
    assert formula_text(f"<math>{mathml}</math>") == text


def test_a_teaser_has_the_question_and_not_its_answer():
    (section,) = sections_of(
        '<article><h1 id="a">A</h1><p>Why?</p><details class="success">'
        "<summary>Answer</summary><p>Because.</p></details><p>How?</p></article>"
    )
    assert section.text == "Why? How?"


@each_language
def test_the_glossary_page_lists_the_files_terms(site, terms, language):
    page = read(home_of(site, language) / "reference/glossary/index.html")
    links = re.findall(r'<a class="term" href="[./]*([^"]*)" id="([^"]*)"', page)
    assert [(re.sub("/(?=#|$)", "", to), anchor) for to, anchor in links] == [
        (term.sections[0].removeprefix("reference/"), term.anchor) for term in terms
    ]


@each_language
def test_the_essential_queries_find_their_sections(site, language):
    expected = read_queries(QUERIES / f"tuning.{language}.txt")
    found = results(site, language, ESSENTIAL[language].split(", "))
    assert [q for q in found if not set(found[q][:TOP]) & set(expected[q])] == []


@each_language
@pytest.mark.parametrize(
    ("kind", "count", "share"), [("tuning", 100, 0.95), ("blind", 50, 0.88)]
)
def test_students_queries_find_their_sections(site, language, kind, count, share):
    file = QUERIES / f"{kind}.{language}.txt"
    total, missed = len(read_queries(file)), misses(site, file)
    assert total >= count and total - len(missed) >= share * total, missed


def test_abbreviations_and_greek_letters_are_read_as_meant(site):
    found = results(site, "en", ["MLE", "ML", "λ", "lambda"])
    assert all(s.startswith("regression/likelihood") for s in found["MLE"][:2])
    assert found["ML"][0].startswith("foundations/what-is-learning")
    assert found["λ"] == found["lambda"] != []


def search(page, query):
    """Type as a reader does, and return the links that are found."""
    page.locator(".search-open").click()
    page.keyboard.type(query)
    links = page.locator("dialog.search li a")
    links.first.wait_for()
    return links


def highlighted(page):
    page.wait_for_function("CSS.highlights.has('search')")
    return page.evaluate("[...CSS.highlights.get('search')].map(String)")


@pytest.mark.firefox_too
def test_searched_words_never_change_code(visit):
    address, box = "regression/gradient-descent/", ".editor[data-kind=cell]"
    page = visit(address)
    cell = page.locator(box).first
    code = cell.locator("textarea").input_value()
    output = cell.locator("samp").text_content()
    listings = page.locator("article pre").all_text_contents()
    assert "gradient_descent" in code

    search(page, "gradient descent").first.click()
    page.wait_for_url(re.compile(rf"{address}\?h="))
    assert highlighted(page)
    assert page.locator("article pre").all_text_contents() == listings
    cell.locator("textarea").press("ControlOrMeta+End")
    page.keyboard.type("\nprint('mine')")
    cell.locator("[name=run]").click()
    expect(cell.locator("samp")).to_have_text(f"{output}\nmine", timeout=120_000)
    cell.locator("[name=reset]").click()
    expect(cell.locator("textarea")).to_have_value(code)


@pytest.mark.firefox_too
def test_the_keyboard_reaches_the_section_and_only_the_phrase_is_painted(visit):
    page = visit("")
    page.keyboard.press("/")
    page.keyboard.press("Escape")
    expect(page.locator("dialog.search")).to_be_hidden()
    page.keyboard.press("/")
    page.keyboard.type("p-value")  # the theme turns the page on a "p"
    links = page.locator("dialog.search li a")
    expect(links.first).to_contain_text("Testing a hypothesis")
    for key in ["ArrowDown", "ArrowDown", "ArrowUp"]:
        page.keyboard.press(key)
    expect(links.first).to_be_focused()
    page.keyboard.press("Enter")
    page.wait_for_url(re.compile(r"regression/uncertainty/\?.*#testing"))
    expect(page.locator("#testing")).to_be_in_viewport()
    assert {text.lower().rstrip("s") for text in highlighted(page)} == {"p-value"}


@pytest.mark.firefox_too
def test_text_that_comes_with_no_key_is_searched(visit):
    page = visit("zh/")
    page.locator(".search-open").click()
    expect(page.locator("dialog.search input")).to_be_focused()
    page.keyboard.insert_text("K近邻")
    expect(page.locator("dialog.search li a").first).to_contain_text("近邻")


def test_pinyin_waits_for_its_characters(visit, home):
    page = visit("zh/")
    links = search(page, "knn")
    page.keyboard.press("ControlOrMeta+a")
    method = page.context.new_cdp_session(page)
    draft = {"text": "ling", "selectionStart": 4, "selectionEnd": 4}
    method.send("Input.imeSetComposition", draft)
    enter = {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 229}
    method.send("Input.dispatchKeyEvent", enter)
    page.wait_for_timeout(400)
    expect(links.first).to_contain_text("近邻")
    method.send("Input.insertText", {"text": "岭回归"})
    expect(links.first).to_contain_text("岭回归")
    assert page.url == f"{home}zh/"


def test_on_a_phone_teasers_have_formulas_and_the_glossary_opens_at_the_term(visit):
    page = visit("", viewport={"width": 360, "height": 700}, color_scheme="dark")
    links = search(page, "sigmoid")
    expect(links.filter(has_text="σ(z) = ").first).to_be_attached()
    assert page.locator("dialog.search").evaluate("d => d.scrollWidth") <= 360
    links.filter(has_text="Glossary ›").click()
    expect(page.locator("a.term:target")).to_have_text("sigmoid")
    expect(page.locator("a.term:target")).to_be_in_viewport()


def test_markup_in_a_query_stays_text(visit):
    page = visit("")
    query = "ridge <b>ridge</b> <img>"
    links = search(page, query)
    expect(page.locator("dialog.search input")).to_have_value(query)
    expect(page.locator("dialog.search :is(img, p b)")).to_have_count(0)
    links.first.click()
    assert "ridge" in highlighted(page)


@pytest.mark.firefox_too
def test_only_a_click_outside_shuts_the_dialog(visit):
    page = visit("")
    search(page, "ridge")
    page.locator("dialog.search input").hover()
    page.mouse.down()
    page.mouse.move(5, 60)
    page.mouse.up()
    expect(page.locator("dialog.search")).to_be_visible()
    page.mouse.click(5, 60)
    expect(page.locator("dialog.search")).to_be_hidden()


def test_a_failed_download_is_reported_and_typing_tries_again(visit):
    page = visit("")
    page.route("**/index.json", lambda route: route.abort())
    page.keyboard.press("/")
    expect(page.locator("dialog.search > p")).to_contain_text("could not be loaded")
    page.unroute("**/index.json")
    page.keyboard.type("lasso")
    expect(page.locator("dialog.search li a").first).to_contain_text("lasso")
    page.faults.clear()


@pytest.mark.firefox_too
def test_opened_from_disk_the_search_says_what_it_needs(browser, site):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((site / "index.html").as_uri())
        page.locator(".search-open").click()
        expect(page.locator("dialog.search > p")).to_contain_text("http.server")


@pytest.mark.parametrize(
    ("address", "query", "limit"),
    [("", "gradient descent", 155_000), ("zh/", "梯度下降", 205_000)],
)
def test_a_first_search_is_a_small_download(visit, site, home, address, query, limit):
    page = visit(address)
    assert not [url for url in page.requested if "/search/" in url]
    page.wait_for_load_state("networkidle")
    page.requested.clear()
    search(page, query)
    expect(page.locator("dialog.search li p:empty")).to_have_count(0)
    size = gzipped_size(site, home, page.requested)
    print(f"A first search for {query}: {size} bytes")
    assert f"{home}{address}search/index.json" in page.requested and size <= limit
