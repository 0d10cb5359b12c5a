"""The graph editor and its link with the tree, under real pointers and keys."""

from xml.etree import ElementTree

from playwright.sync_api import expect

PLACES = """() => {
    const {graph, shapes} = window.tilescope.board.scene.picture;
    const box = document.getElementById("board").getBoundingClientRect();
    const spots = shapes.map(({x, y}) => [box.x + x, box.y + y]);
    return Object.fromEntries(graph.nodes.map(({name}, at) => [name, spots[at]]));
}"""


def places(driver, count):
    driver.page.wait_for_function(f"() => window.tilescope.board.scene.picture?.shapes.length === {count}")
    driver.page.locator("#board").scroll_into_view_if_needed()
    return driver.page.evaluate(PLACES)


def test_a_pasted_graph_is_laid_out_edited_searched_and_saved(desktop):
    page, requests = desktop.open("#speed=max").page, []
    page.on("request", lambda request: requests.append(request.url))
    desktop.button("Paste").click()
    page.locator("#import-kinds").get_by_text("Graph").click()
    page.fill("#import-text", "start: S\ngoal: G\nS -> A 2\nA -> G 3\nS -> G 9")
    assert not any("layout" in url for url in requests)
    desktop.button("Use this").click()
    at = places(desktop, 3)
    assert any("layout" in url for url in requests) and at["S"][0] < at["G"][0]

    page.mouse.click(*at["A"])
    page.locator("#graph-amount").fill("")
    page.keyboard.type("3.5")
    expect(page.locator("#graph-check")).to_contain_text("h(A) = 3.5 overestimates")
    page.keyboard.press("Backspace")
    expect(page.locator("#graph-check")).to_contain_text("admissible and consistent")

    desktop.button("Add node").click()
    box = page.locator("#board").bounding_box()
    page.mouse.click(box["x"] + 60, box["y"] + 40)
    desktop.button("Join").click()
    at = places(desktop, 4)
    for source, target, cost in ("SB1", "BG2"):
        desktop.drag(at[source], at[target])
        expect(page.locator("#graph-amount")).to_be_focused()
        page.keyboard.type(cost)
    desktop.button("Start").click()
    desktop.expect_result(status="solved", cost=3, optimal="true")

    at = places(desktop, 4)
    page.mouse.click(*at["A"])
    assert page.evaluate("(({store, selected}) => store.g[selected])(window.tilescope.board.tree.model)") == 2
    desktop.drag(at["A"], (at["A"][0] + 30, at["A"][1] + 20))
    assert round(places(desktop, 4)["A"][0] - at["A"][0]) in (29, 30, 31)
    desktop.expect_result(status="solved")
    picture = ElementTree.fromstring(desktop.download(desktop.button("Picture").click))
    assert {"S", "B", "9"} <= {text.text for text in picture.iter("{http://www.w3.org/2000/svg}text")}
    assert desktop.accessibility_faults() == []


def test_a_finger_moves_a_node_and_the_keys_add_one(phone):
    page = phone.open("#graph=start:S;goal:G;at,S,0,0;at,G,300,0;at,A,150,200;S--G,4;S--A").page
    before = places(phone, 3)["A"]
    phone.touch((before, (before[0], before[1] - 60)))
    assert round(before[1] - places(phone, 3)["A"][1]) in (59, 60, 61)

    for key in ("n", "j", "ArrowLeft", "Enter"):
        page.locator("#board").press(key)
    expect(page.locator("#graph-pick option:checked")).to_contain_text("B ↔ ")
    assert phone.accessibility_faults() == []
