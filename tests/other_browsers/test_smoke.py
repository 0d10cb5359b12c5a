"""The main things that users do, once each: in a tab, with the host gone, and in a frame on another site."""

from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tools.browser import served

TEXTBOOK = "#start=7,2,4/5,0,6/8,3,1&goal=first&speed=max"
KORF_2 = "#view=solve&start=13,5,4,10/9,12,8,14/2,3,7,1/0,15,11,6&goal=first&run=1"
GRAPH = "#graph=start:S;goal:G;S--A,2;S--B,1;A--G,3;B--G,7&algorithm=ucs&speed=max"
PAINTED_PIXELS = """
    const canvas = document.getElementById(arguments[0]);
    const {data} = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((value, at) => at % 4 === 3 && value).length;
"""


def wait_for(browser, selector):
    return WebDriverWait(browser, 90).until(
        lambda _: browser.find_element(By.CSS_SELECTOR, selector), selector
    )


def wait_for_paint(browser, canvas):
    WebDriverWait(browser, 30).until(lambda _: browser.execute_script(PAINTED_PIXELS, canvas) > 2000, canvas)


def solve_and_see_the_tree(browser):
    wait_for(browser, "html[data-page=ready]")
    wait_for_paint(browser, "board")
    browser.find_element(By.ID, "start").click()
    wait_for(browser, "#result[data-status=solved][data-length='26']")
    wait_for_paint(browser, "tree")


def test_load_solve_and_see_the_tree(browser, site):
    with served(site) as address:
        browser.get(address + TEXTBOOK)
        solve_and_see_the_tree(browser)
        for view in ("solve", "play", "compare", "learn"):
            browser.find_element(By.CSS_SELECTOR, f"#views [data-value={view}]").click()
            wait_for(browser, f"#view-{view}:not([hidden])")


def press(browser, action, value=None):
    selector = f"[data-action='{action}']" + (f"[data-value='{value}']" if value else "")
    WebDriverWait(browser, 30).until(
        lambda _: [
            button for button in browser.find_elements(By.CSS_SELECTOR, selector) if button.is_displayed()
        ]
    )[0].click()


def test_a_graph_in_the_lecture_layout(browser, site):
    with served(site) as address:
        browser.get(address + GRAPH + "&present=1")
        wait_for(browser, "html[data-page=ready]")
        wait_for_paint(browser, "board")
        for _ in range(4):
            browser.find_element(By.ID, "speed").send_keys(Keys.PAGE_DOWN)
        wait_for(browser, "#result[data-status=solved][data-cost='5']")
        assert wait_for(browser, "#code-lines mark").is_displayed()
        board = browser.find_element(By.ID, "board").size
        assert (
            board["width"] * board["height"] > browser.execute_script("return innerWidth * innerHeight") / 2
        )


def test_work_outlasts_a_reload_and_back(browser, site):
    with served(site) as address:
        browser.get(address + "#view=solve&start=7,2,4/5,0,6/8,3,1&goal=first&run=1")
        wait_for(browser, "#result[data-status=solved]")
        for _ in range(3):
            press(browser, "solve.go")
        press(browser, "app.view", "compare")
        browser.refresh()
        wait_for(browser, "html[data-page=ready][data-view=compare]")
        browser.back()
        wait_for(browser, "html[data-view=solve]")
        assert browser.find_element(By.ID, "instruction-place").text == "Move 4 of 26"


def test_a_users_code_is_checked_and_then_searched_with(browser, site):
    with served(site) as address:
        browser.get(address + "#view=learn&tool=heuristic&start=4,1,3/2,0,5")
        wait_for(browser, "html[data-page=ready]")
        press(browser, "learn_heuristic.check")
        assert "Admissible and consistent" in wait_for(browser, "#result[data-status=solved]").text
        press(browser, "learn_heuristic.search")
        press(browser, "search.start")
        wait_for(browser, "html[data-view=search] #result[data-status=solved][data-optimal=true]")
        assert browser.find_element(By.ID, "heuristic").get_attribute("value") == "custom"


def test_an_optimal_fifteen_puzzle_offline(browser, site, tmp_path):
    link = tmp_path / "site"
    link.symlink_to(site.resolve())
    with served(link) as address:
        browser.get(address)
        wait_for(browser, "html[data-offline=ready]")
    link.unlink()  # A connection that outlives the server finds nothing either.
    browser.get("about:blank")
    browser.get(address + KORF_2)
    wait_for(browser, "#result[data-length='55'][data-optimal=true]")


def test_in_a_frame_on_another_site(browser, site, tmp_path):
    with served(site) as address:
        frame = f'<iframe src="{address}{TEXTBOOK}&embed=1" width="600" height="450"></iframe>'
        (tmp_path / "index.html").write_text(frame, encoding="utf-8")
        with served(tmp_path) as course:
            browser.get(course.replace("127.0.0.1", "localhost"))
            browser.switch_to.frame(0)
            solve_and_see_the_tree(browser)
