"""How long the heuristic checker takes."""

from collections.abc import Iterator
from time import perf_counter

from playwright.sync_api import Page

from tools.bench.rig import Figure, Rig, at_most
from tools.bench.startup import stock_seconds


def _check(page: Page) -> tuple[float, float]:
    """Seconds until the verdict, and until dominance is known too."""
    began = perf_counter()
    page.get_by_role("button", name="Check", exact=True).click()
    page.wait_for_selector("#learn-findings > *")
    verdict = perf_counter() - began
    page.wait_for_selector("#result[data-status=solved]")
    return verdict, perf_counter() - began


def heuristic_check(rig: Rig) -> Iterator[Figure]:
    stock = min(stock_seconds(rig) for _ in range(2))
    with rig.page() as page:
        page.evaluate("probe.follow('#view=learn&tool=heuristic')")
        first, again = _check(page), _check(page)
    work = "Checking Manhattan on 181,440 boards"
    yield at_most(f"{work}, pressed as the editor opens", first[0], stock, 0.7, "stock")
    for words, seconds in (("with dominance too", first[1]), ("pressed again", again[1])):
        yield Figure(f"The same, {words}", f"{seconds / stock:.2f} ({seconds:.2f} s)")
