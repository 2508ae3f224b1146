"""The service's page in Chromium, used as a careless newcomer would use it."""

import json
import re

import pytest
from playwright.sync_api import expect

from sitegen.trials.browser import find_chromium, open_chromium
from snippets.house_prices.schemas import EXAMPLE_HOUSE as HOUSE
from snippets.house_prices.server import serving

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def site(saved_model, unavailable):
    if find_chromium() is None:
        unavailable("needs Chromium")
    with serving(saved_model) as port, open_chromium() as browser:
        yield browser, f"http://127.0.0.1:{port}/"


@pytest.fixture
def page(site):
    browser, address = site
    page = browser.new_page(viewport={"width": 360, "height": 640}, locale="en-GB")
    loaded, errors = [], []
    page.on("request", lambda request: loaded.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    page.goto(address + "docs")
    yield page
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.close()
    assert all(url.startswith(address) for url in loaded)
    assert errors == []


def send(page, **typed):
    for name, text in typed.items():
        page.fill(f"#{name}", text)
    page.click("[type=submit]")
    expect(page.get_by_role("status")).not_to_be_empty()
    return page.get_by_role("status")


def dollars(model, house):
    answer = model.predict([house])[0]
    return [f"{float(f'{answer[k]:.3g}'):,.0f}" for k in ("price", "low", "high")]


def test_numbers_as_people_type_them(page, saved_model):
    page.get_by_label("Neighbourhood").select_option(label="North Ames")
    page.get_by_label("Quality").select_option("6")
    page.get_by_label("Condition").select_option("5")
    typed = dict(area="1,500", lot_area=" 9 000 ", total_bsmt_sf="１，０００")
    result = send(page, **typed, garage_cars="2", year_built="1965")
    price, low, high = dollars(saved_model, HOUSE)
    expect(result).to_contain_text(f"About ${price}90% interval: ${low} to ${high}")
    expect(result).to_be_in_viewport(ratio=0.99)
    page.fill("#area", "1600")
    expect(result).to_be_empty()


def test_every_fault_stands_beside_its_field(page):
    send(page)
    expect(page.locator("[aria-invalid=true]")).to_have_count(8)
    expect(page.get_by_label("Neighbourhood")).to_be_focused()
    page.click("#example")
    typed = dict(area="140", lot_area="9.000", total_bsmt_sf="1,5", year_built="65")
    result = send(page, **typed, garage_cars="<img src=x>")
    for name, words in [
        ("area", "1507 square feet"),
        ("lot_area", "just the number"),
        ("total_bsmt_sf", "just the number"),
        ("garage_cars", "whole number"),
        ("year_built", "not 65"),
    ]:
        expect(page.locator(f"#{name}")).to_have_accessible_description(
            re.compile(words)
        )
    expect(result).not_to_contain_text("$")
    page.click("#example")
    send(page, lot_area="1500", total_bsmt_sf="2000")
    for name in ("lot_area", "total_bsmt_sf"):
        expect(page.locator(f"#{name}-error")).to_contain_text("to hold Basement area")


def test_square_metres_in_chinese_with_warnings(page, saved_model):
    page.get_by_role("button", name="中文").click()
    page.reload()
    page.click("#example")
    page.get_by_role("radio", name="平方米").check()
    page.get_by_label("街区").select_option(label="不在列表中")
    result = send(page, area="400", lot_area="1000", total_bsmt_sf="100")
    feet = dict(area=4306, lot_area=10764, total_bsmt_sf=1076, neighborhood="unlisted")
    price = dollars(saved_model, HOUSE | feet)[0]
    expect(result).to_contain_text(f"约 {price} 美元")
    expect(result.locator("li")).to_contain_text(
        ["街区：没有用到", "居住面积：4306 超出"]
    )
    page.get_by_role("button", name="English").click()
    expect(result).to_contain_text(f"About ${price}")


def test_text_from_the_service_stays_text_and_silence_is_reported(page):
    markup = "<img src=x><b>bold</b>"
    page.route(
        "**/predict?*",
        lambda route: route.fulfill(
            json={"errors": [dict(field="area", message=markup)]}
        ),
    )
    page.click("#example")
    send(page)
    expect(page.locator("#area-error")).to_contain_text(markup)
    page.route("**/predict?*", lambda route: route.abort())
    expect(send(page)).to_contain_text("Is the service still running?")


def test_the_endpoints_can_be_tried(page, saved_model):
    page.get_by_text("For programs").click()
    section = page.locator("section").first
    section.get_by_role("button").click()
    price = saved_model.predict([HOUSE])[0]["price"]
    expect(section.locator("pre")).to_contain_text(f'"price": {price}')
    section.get_by_role("textbox").fill(json.dumps(HOUSE | {"<b>area": 1}))
    section.get_by_role("button").click()
    expect(section.locator("pre")).to_contain_text('"field": "<b>area"')
    expect(page.locator("#api details").first.locator("dt")).to_have_count(75)
