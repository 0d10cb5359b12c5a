"""Links and host messages written for version 1.0.0 give what they gave then."""

import json

import pytest

from tools.environment import ROOT

RECORDED = [
    json.loads(line)
    for line in (ROOT / "tests" / "fixtures" / "released-links.jsonl").read_text().splitlines()
]
BEFORE = "#view=search&start=1,2/3,0&theme=light"


@pytest.mark.parametrize("recorded", RECORDED, ids=lambda recorded: recorded["link"][-40:])
def test_a_link_gives_the_same_page_state(profile, recorded):
    tab = profile.open(BEFORE).follow(recorded["link"]).wait(1)
    state = vars(tab.result) | {name: tab.attribute("root", "data-" + name) for name in ("view", "theme")}
    expected = {name: value for name, value in recorded.items() if name != "link"}
    assert {name: state[name] for name in expected} == expected


@pytest.mark.parametrize("lesson", ["informed", "admissible", "dominance", "memory", "costs"])
def test_a_lessons_link_opens_a_lesson(profile, lesson):
    tab = profile.open(f"#view=learn&lesson={lesson}")
    assert tab.shows("learn-lessons") and tab.result.status != "invalid"


def test_a_host_hears_the_same_messages(profile):
    frame = profile.open("#start=1,2/3,0&embed=1&hide=views", framed=True)
    frame.browser.listeners["host"]("#start=4,1,3/7,2,6/0,5,8&run=1&speed=max")
    frame.wait().browser.listeners["host"]("#start=1,1/2,0")
    ready, idle, *_, solved, error = frame.browser.told_host
    assert ready == {"type": "tilescope:ready"}
    unknown = dict.fromkeys(("length", "cost", "optimal", "expanded"))
    assert idle == {"type": "tilescope:result", "status": "idle", "start": "1 2/3 0", **unknown}
    figures = {"length": 6, "cost": 6, "optimal": True, "expanded": 6}
    assert solved == {"type": "tilescope:result", "status": "solved", "start": "4 1 3/7 2 6/0 5 8", **figures}
    assert (error["type"], set(error)) == ("tilescope:error", {"type", "message"})
    assert frame.attribute("root", "data-hide") == "views"
