"""What the page's models cannot show: real storage, history, keys, and clicks that come too fast."""

import json

from playwright.sync_api import expect

from tools.environment import ROOT

TEXTBOOK = "start=7,2,4/5,0,6/8,3,1&goal=first"
WEIGHTED = "#start=1,2,3/7,5,6/0,4,0&tile-weights=1,1,1,1,1,9,1"


def expect_view(driver, name):
    expect(driver.page.locator("html")).to_have_attribute("data-view", name)


def test_a_painted_maze_outlasts_back_a_reload_and_a_closed_tab_and_is_undone_by_strokes(desktop):
    page = desktop.open("#maze=A..../...../..RGB").page

    def saved_maze():
        return desktop.download(desktop.button("Save as text").click).decode()

    desktop.drag(desktop.cell(1, 3, 5), desktop.cell(4, 3, 5))
    page.mouse.click(*desktop.cell(10, 3, 5))
    desktop.button("Compare").click()
    page.reload()
    expect_view(desktop, "compare")
    page.go_back()
    expect_view(desktop, "search")
    assert saved_maze() == "A####\n     \n# RGB\n"
    page.keyboard.press("Control+z")
    assert saved_maze() == "A####\n     \n  RGB\n"
    desktop.button("Undo").click()
    assert saved_maze() == "A    \n     \n  RGB\n"
    page.keyboard.press("Control+Shift+Z")

    closed, desktop.page = page, page.context.new_page()
    closed.close(run_before_unload=True)
    desktop.open()
    assert saved_maze() == "A####\n     \n  RGB\n"


def test_two_tabs_follow_the_newest_game_and_code(desktop):
    first = desktop.open("#view=play&" + TEXTBOOK).page
    first.keyboard.press("ArrowUp")
    second = first.context.new_page()
    second.goto(desktop.address + "#view=play")
    expect(second.locator("#play-moves")).to_have_text("1")
    second.keyboard.press("ArrowLeft")
    expect(first.locator("#play-moves")).to_have_text("2")
    first.reload()
    expect(first.locator("#play-moves")).to_have_text("2")

    editors = []
    for page in (first, second):
        page.goto(desktop.address + "#view=learn&tool=heuristic&start=1,2/0,3")
        editors.append(page.get_by_role("textbox", name="Your heuristic"))
    editors[1].click()
    second.keyboard.press("Control+A")
    second.keyboard.insert_text("# newer")
    expect(editors[0]).to_have_text("# newer")
    editors[0].click()
    first.keyboard.type("!")
    expect(editors[1]).to_have_text("# newer!")


def test_a_double_click_answers_one_question(desktop):
    page = desktop.open("#view=learn&tool=predict&start=1,2,3/4,0,6/7,5,8&algorithm=bfs").page
    page.locator("#learn-frontier button").first.dblclick(delay=300)
    expect(page.locator("#learn-score")).to_have_text("Score: 1 of 1 step")
    page.locator("#learn-frontier button").first.click()
    expect(page.locator("#learn-score")).to_have_text("Score: 2 of 2 steps")


def test_the_click_that_leaves_a_field_counts_unless_the_field_is_refused(desktop):
    page = desktop.open(WEIGHTED + "&run=1&speed=max").page
    desktop.expect_result(status="solved", cost=9)
    page.get_by_label("Weight of tile 6").fill("0,5")
    assert b"Cost of solution path: 6" in desktop.download(lambda: desktop.button("UCS.txt").click(delay=100))

    page.get_by_label("Weight of tile 6").fill("0.0000001")
    desktop.button("Start").click()
    expect(desktop.result).to_contain_text("too small")
    expect(page.get_by_label("Weight of tile 6")).to_have_value("0.5")


def test_an_empty_file_leaves_the_solver_alive(desktop):
    desktop.open().button("Paste").click()
    desktop.page.set_input_files("#import-file", {"name": "a.txt", "mimeType": "text/plain", "buffer": b""})
    expect(desktop.page.locator("#import-preview")).to_have_text("a.txt is empty.")


def test_what_the_first_release_stored_opens(phone):
    stored = (ROOT / "tests" / "fixtures" / "storage-release-1.json").read_text(encoding="utf-8")
    phone.page.add_init_script(f"Object.assign(localStorage, {stored})")
    page = phone.open("#view=play").page
    phone.expect_result(start="7 2 4/5 0 6/8 3 1", length=3)
    expect(page.locator("#play-preview")).to_have_attribute("data-picture", "photo")
    phone.follow("#view=learn&tool=heuristic&start=1,2/0,3")
    source = phone.download(phone.button("Save as heuristic.py").click).decode()
    assert source == json.loads(json.loads(stored)["tilescope:heuristic"])["source"]
