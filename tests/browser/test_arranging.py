"""Setting up a board, and what happens when the input or the solver is bad."""

import re

from playwright.sync_api import expect

TEXTBOOK = "7 2 4/5 0 6/8 3 1"


def test_the_textbook_board_is_arranged_by_touch_and_solved(phone):
    phone.open()
    tiles = phone.result.get_attribute("data-start").replace("/", " ").split()
    for cell, wanted in enumerate(TEXTBOOK.replace("/", " ").split()):
        source = tiles.index(wanted)
        if source != cell:
            phone.touch((phone.cell(source), phone.cell(cell)))
            tiles[cell], tiles[source] = wanted, tiles[cell]
    phone.expect_result(start=TEXTBOOK)
    phone.page.select_option("#goal", "first")
    phone.page.select_option("#speed", "max")
    phone.button("Start").tap()
    phone.expect_result(status="solved", length=26, optimal="true")
    expect(phone.page.locator("#tree")).to_be_in_viewport(ratio=0.9)


def test_a_tap_straight_after_a_quick_drag_is_not_lost(phone):
    phone.open("#start=1,2,3/4,5,6/0,7,8&speed=max").solver_ready()
    for one, other in ((0, 5), (5, 0)):
        phone.touch((phone.cell(one), phone.cell(other)), steps=3)
    phone.page.tap("#start")
    phone.expect_result(status="solved", length=2)


def test_mouse_taps_and_keys_arrange_the_board_before_the_solver_loads(desktop):
    held = []
    desktop.page.route("**/pyodide.asm.wasm", lambda route: held.append(route))
    desktop.open("#start=1,2,3/4,5,6/7,8,0")
    desktop.drag(desktop.cell(0), desktop.cell(4))
    desktop.expect_result(start="5 2 3/4 1 6/7 8 0", status="unsolvable")
    for cell in (1, 2):
        desktop.page.mouse.click(*desktop.cell(cell))
    desktop.expect_result(start="5 3 2/4 1 6/7 8 0", status="idle")
    for key in ("ArrowDown", "Enter", "ArrowDown", "Space"):
        desktop.page.keyboard.press(key)
    desktop.expect_result(start="5 3 2/4 1 0/7 8 6")
    expect(desktop.page.locator("#board")).to_have_attribute("aria-label", re.compile("4, 1, blank; 7, 8, 6"))
    expect(desktop.page.locator("html")).to_have_attribute("data-solver", "loading")
    expect(desktop.page.locator("#solver-progress")).to_be_visible()


def test_an_unsolvable_board_is_explained_and_mended(desktop):
    desktop.open("#start=1,3,4/8,0,2/7,6,5")
    expect(desktop.result).to_contain_text("odd number of swaps")
    expect(desktop.button("Start")).to_be_disabled()
    desktop.expect_result(status="unsolvable", expanded=0)
    desktop.button("Use the snail goal").click()
    desktop.expect_result(status="idle", start="1 3 4/8 0 2/7 6 5")
    desktop.page.select_option("#goal", "last")
    desktop.button("Swap 8 and 6").click()
    desktop.expect_result(status="idle", start="1 3 4/6 0 2/7 8 5")


def test_sizes_shuffles_examples_and_a_goal_by_hand(desktop):
    desktop.open()
    for field, value in (("#rows", "20"), ("#cols", "20"), ("#cols", "21")):
        desktop.page.fill(field, value)
        desktop.page.press(field, "Enter")
    expect(desktop.result).to_contain_text("from 2 to 20")
    desktop.button("Shuffle").click()
    desktop.expect_result(status="idle", start=re.compile(r"^(?:(?:\d+ ){19}\d+/?){20}$"))
    desktop.menu("Examples", "One to do by hand")
    desktop.follow("#start=1,2/3,0&speed=max")
    desktop.page.select_option("#goal", "arrange")
    desktop.drag(desktop.cell(2, 2, 2), desktop.cell(3, 2, 2))
    desktop.button("Done").click()
    desktop.button("Start").click()
    desktop.expect_result(status="solved", start="1 2/3 0", length=1)
    expect(desktop.page).to_have_url(re.compile("goal=snail"))


def test_pasted_text_is_previewed_and_bad_input_keeps_the_board(desktop):
    desktop.open("#start=1,2,3/4,5,6/0,7,8")
    for fragment, cause in (
        ("#start=1,2,3/5,5,6/7,8,0", "5 is there twice and 4 is missing"),
        ("#start=1,2/3,0&algorithm=<b>magic", "no algorithm “<b>magic”"),
        ("#start=1,2/3,0&algorithm=idastar&duplicates=on-removal", "no frontier"),
    ):
        desktop.follow(fragment)
        expect(desktop.result).to_contain_text(cause)
        desktop.expect_result(status="invalid", start="1 2 3/4 5 6/0 7 8")
    desktop.button("Paste").click()
    desktop.page.fill("#import-text", "4 1 2 5 0 3")
    expect(desktop.page.locator("#import-preview")).to_contain_text("2x3")
    expect(desktop.button("Use this")).to_be_disabled()
    desktop.page.fill("#import-text", "7 2 4\n5 9 6\n8 3 1")
    expect(desktop.page.locator("#import-preview")).to_contain_text("Read 9 as the blank")
    assert desktop.accessibility_faults() == []
    desktop.button("Use this").click()
    desktop.expect_result(start=TEXTBOOK, status="idle")


def test_a_solver_that_fails_to_load_or_dies_is_reported_and_restarted(desktop):
    page = desktop.page
    page.route("**/solver.zip.gz", lambda route: route.abort(), times=1)
    desktop.open("#start=8,6,7/2,5,4/3,0,1&algorithm=iddfs&run=1")
    expect(page.locator("#toast")).to_contain_text("solver.zip.gz could not be downloaded")
    desktop.expect_result(expanded=re.compile("[1-9]"))
    page.workers[-1].evaluate("setTimeout(() => { throw new Error('out of memory') })")
    expect(desktop.result).to_contain_text("out of memory")
    desktop.expect_result(start="8 6 7/2 5 4/3 0 1")
    desktop.follow("#start=1,2/0,3&run=1&speed=max")
    desktop.expect_result(status="solved", length=1)
    desktop.faults[:] = [
        fault for fault in desktop.faults if "ERR_FAILED" not in fault and "out of memory" not in fault
    ]
