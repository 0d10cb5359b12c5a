"""Where Tilescope cannot start, it says what to do."""

import pytest
from playwright.sync_api import expect

from tools.browser import served
from tools.environment import ROOT


def expect_refusal(driver, words):
    expect(driver.page.locator("html")).to_have_attribute("data-page", "failed")
    expect(driver.page.locator("#boot")).to_contain_text(words)
    expect(driver.page.locator("#boot")).to_be_visible()
    driver.page.wait_for_load_state("networkidle")
    driver.faults.clear()


def test_opened_from_a_file(desktop, site):
    desktop.page.goto((site / "index.html").resolve().as_uri())
    expect_refusal(desktop, "python3 -m http.server")
    expect(desktop.page.locator("#view-search")).to_be_hidden()


def test_served_without_being_built(desktop):
    with served(ROOT) as address:
        desktop.page.goto(address, wait_until="networkidle")
    words = desktop.page.locator("body").inner_text()
    assert "python3 dev.py serve" in words
    assert "Loading" not in words
    desktop.faults.clear()


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("delete window.DecompressionStream", "too old"),
        ("window.Worker = class { terminate() {} }", "too old"),
        ("delete window.WebAssembly", "switched off"),
    ],
)
def test_in_a_browser_that_lacks_something(desktop, script, words):
    desktop.page.add_init_script(script)
    desktop.page.goto(desktop.address)
    expect_refusal(desktop, words)


@pytest.mark.parametrize("lost", ["main.js", "micropython.wasm", "page.gz"])
def test_with_a_file_lost_on_the_way(desktop, lost):
    desktop.page.route(f"**/{lost}", lambda route: route.abort())
    desktop.page.goto(desktop.address)
    expect_refusal(desktop, "could not load")


def test_the_policy_refuses_inline_scripts_and_other_sites(desktop):
    other_site = desktop.open().address.replace("127.0.0.1", "localhost")
    outcome = desktop.page.evaluate(
        """async other => {
            document.body.append(Object.assign(document.createElement("script"), {text: "ran = true"}));
            return [Boolean(window.ran), await fetch(other).then(() => true, () => false)];
        }""",
        other_site,
    )
    assert outcome == [False, False]
    assert all("Content Security Policy" in fault for fault in desktop.faults)
    desktop.faults.clear()
