"""The weighted puzzle and the jewels maze, from opening a file to the download."""

import io

from PIL import Image
from playwright.sync_api import expect

from tilescope.cli import main


def open_files(driver, **texts):
    driver.button("Paste").click()
    files = [
        {"name": f"{name}.txt", "mimeType": "text/plain", "buffer": text} for name, text in texts.items()
    ]
    driver.page.set_input_files("#import-file", files)


def test_the_weighted_puzzle_gives_the_command_lines_reports(desktop, tmp_path):
    texts = {"weights": "1 1 1 1 1 9 1".encode("utf-16"), "input1": b"1 2 3\r\n7 5 6\r\n0 4 0"}
    for name, text in texts.items():
        (tmp_path / f"{name}.txt").write_bytes(text)
    assert main(["weighted", str(tmp_path / "input1.txt"), "--out", str(tmp_path)]) == 0

    page = desktop.open("#speed=max").page
    open_files(desktop, **texts)
    for understood in ("A 3x3 board", "Weights for 7 tiles"):
        expect(page.locator("#import-preview")).to_contain_text(understood)
        desktop.button("Use this").click()
    desktop.button("Start").click()
    desktop.expect_result(status="solved", length=9, cost=9, optimal="true")
    page.select_option("#algorithm", "bfs")
    desktop.button("Start").click()
    desktop.expect_result(status="solved", length=7, optimal="false")
    expect(desktop.result).to_contain_text("need not be the cheapest")
    for name in ("BFS.txt", "UCS.txt", "AStar.txt"):
        assert desktop.download(desktop.button(name).click) == (tmp_path / name).read_bytes()

    page.get_by_label("Weight of tile 6").fill("0.5")
    page.select_option("#algorithm", "ucs")
    desktop.button("Start").click()
    desktop.expect_result(status="solved", cost=6)
    assert desktop.accessibility_faults() == []


def test_a_maze_is_opened_painted_solved_and_saved(phone):
    page = phone.open("#speed=max").page
    open_files(phone, maze=b"A  R\n ?\nG  B")
    expect(page.locator("#import-preview")).to_contain_text("line 2, column 2")
    page.fill("#import-text", "A  R\n\nG  B")
    phone.button("Use this").tap()
    phone.button("Start").tap()
    phone.expect_result(status="solved", length=7, optimal="true")
    picture = Image.open(io.BytesIO(phone.download(phone.button("Picture").tap))).convert("RGB")
    assert any(green > 200 > red for _, (red, green, _) in picture.getcolors())
    assert page.evaluate("document.documentElement.scrollHeight - innerHeight") == 0

    phone.button("Puzzle and settings").tap()
    phone.touch((phone.cell(10, 3, 4), phone.cell(2, 3, 4)))
    assert phone.download(phone.button("Save as text").tap) == b"A  R\n    \nG  B\n"
    phone.expect_result(status="solved", length=7)
    phone.button("Wall").tap()
    phone.touch((phone.cell(2, 3, 4), phone.cell(10, 3, 4)), steps=2)
    phone.button("Start").tap()
    expect(phone.result).to_contain_text("cannot reach any red or blue")
    phone.button("Puzzle and settings").tap()
    phone.button("Floor").tap()
    page.locator("#board").press("ArrowDown")
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    assert phone.download(phone.button("Save as text").tap) == b"A #R\n    \nG #B\n"

    page.fill("#rows", "41")
    page.press("#rows", "Enter")
    expect(page.locator("#board")).to_have_attribute(
        "aria-label", "Maze, 41 by 4. Arrows move the cursor, and Enter paints with the chosen brush."
    )
    phone.button("Start").tap()
    phone.expect_result(status="solved", length=9)
    assert phone.accessibility_faults() == []
