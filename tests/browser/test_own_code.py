"""A user's own search and problem, in the real worker and on the real canvas."""

from playwright.sync_api import expect


def write(driver, name, source):
    driver.page.get_by_role("textbox", name=f"Your {name}").click()
    driver.page.keyboard.press("Control+A")
    driver.page.keyboard.insert_text(source)


def test_a_bug_is_found_stepped_through_and_a_runaway_loses_nothing(desktop):
    page = desktop.open("#view=learn&tool=search").page
    desktop.menu("Start from", "one bug")
    desktop.button("Check").click()
    expect(desktop.result).to_contain_text("ignores a cheaper one")
    expect(page.locator(".cm-line.fault")).to_contain_text("problem.successors")
    assert desktop.accessibility_faults() == []
    desktop.button("Step through it").click()
    expect(page.locator("#own-flaw")).to_contain_text("Step 2, line 12")
    page.locator("#step").click()
    desktop.expect_result(status="solved", cost="5", optimal="false")

    page.locator("#own-run").get_by_role("button", name="Edit").click()
    for body, words in (
        ("print('<b>é🧩</b>'); return search(problem)", "nest too deeply"),
        ("return [bytes(10**7) for _ in range(999)]", "ran out of memory"),
    ):
        write(desktop, "search", f"def search(problem):\n    {body}")
        page.keyboard.press("Control+Enter")
        expect(desktop.result).to_contain_text(words)
        expect(page.locator(".cm-line.fault")).to_contain_text(body)
    desktop.menu("Start from", "Breadth-first")
    desktop.button("Check").click()
    expect(desktop.result).to_contain_text("Breadth-first: right")


def test_a_problem_from_a_file_is_drawn_as_text_and_not_run_by_a_reload(phone):
    page = phone.open("#view=learn&tool=problem").page
    source = """class Tags:
    start = "<b>é"
    def is_goal(self, state): return len(state) == 6
    def successors(self, state): yield "<i>", state + "&", 2
"""
    file = {"name": "tags.py", "mimeType": "text/x-python", "buffer": source.encode()}
    page.locator("#learn-write").get_by_label("Open a file").set_input_files(file)
    expect(page.get_by_role("textbox", name="Your problem")).to_contain_text("class Tags")
    phone.button("Run").click()
    phone.expect_result(status="solved", length="2", cost="4")
    expect(page.locator("#player-moves")).to_have_text("<i><i>")
    assert phone.accessibility_faults() == []
    page.reload()
    phone.expect_result(status="idle")
    expect(page.locator("#own-picture")).to_contain_text("class Tags")
