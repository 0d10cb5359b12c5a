"""Random edits, view changes and reloads lose nothing. The test keeps its own account of what was made."""

import random

import pytest

VIEWS = ["search", "solve", "play", "compare", "learn"]


class User:
    """Each deed changes the page, and notes in `made` what must still be there ever after."""

    def __init__(self, profile, chance):
        self.profile, self.chance, self.tab = profile, chance, profile.open("#start=1,2,3/4,0,5")
        self.made = {"board": [1, 2, 3, 4, 0, 5]}

    def go(self, view, tool=None):
        self.tab.view(view)
        return self.tab.do("learn.tool", tool) if tool else self.tab

    def words(self):
        return "".join(self.chance.choices("ab 1,é🧩<&#\n", k=6))

    def swap_tiles(self):
        board, (one, other) = self.made["board"], self.chance.sample(range(6), 2)
        self.go("search").do("editor.kind", "tiles").gesture("drop", one, other)
        board[one], board[other] = board[other], board[one]
        self.made.pop("place", None)

    def swap_and_undo(self):
        self.go("search").do("editor.kind", "tiles").gesture("drop", 0, 1).key("Ctrl+z")

    def paint(self):
        tab, cell = self.go("search").do("editor.kind", "maze"), self.chance.randrange(60)
        cells = self.made.get("maze", tab.board["cells"])
        tab.paint(cell)
        self.made["maze"] = cells[:cell] + "#" + cells[cell + 1 :]

    def choose_preset(self):
        self.made["preset"] = self.chance.choice(["aima", "berkeley", "columbia"])
        self.go(self.chance.choice(["search", "learn"])).do("options.preset", self.made["preset"])

    def follow_solution(self):
        tab = self.go("solve")
        if tab.result.status != "unsolvable":
            self.made["place"] = tab.do("solve.go").do("solve.go").text("instruction-place")

    def play(self):
        tab = self.go("play").key(self.chance.choice(["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]))
        self.made["game"] = (tab.board["tiles"], tab.result.length)

    def type_answer(self):
        self.made["answer"] = self.words()
        self.go("learn", "answer").do("learn_answer.edit", "text", self.made["answer"], wait=False)

    def type_list(self):
        self.made["list"] = self.words()
        self.go("compare").do("compared.boards", self.made["list"], wait=False)

    def type_code(self):
        self.made["code"] = self.words()
        self.go("learn", "heuristic").type_code(self.made["code"])

    def change_view(self):
        self.tab.do("app.view", self.chance.choice(VIEWS), wait=False)

    def go_back(self):
        if self.tab.place:
            self.tab.travel(-1)

    def reload(self):
        self.tab.reload()

    def reopen(self):
        self.tab.close()
        self.tab = self.profile.open()

    def look_in_another_tab(self):
        self.tab.wait()
        self.profile.open().view(self.chance.choice(VIEWS[:2] + VIEWS[3:])).close()

    def seen(self):
        looks = {
            "board": lambda: self.go("search").do("editor.kind", "tiles").board["tiles"],
            "maze": lambda: self.go("search").do("editor.kind", "maze").board["cells"],
            "preset": lambda: self.go("search").value("preset"),
            "place": lambda: self.go("solve").shows("instruction") and self.tab.text("instruction-place"),
            "game": lambda: (self.go("play").board["tiles"], self.tab.result.length),
            "answer": lambda: self.go("learn", "answer").value("learn-answer-text"),
            "list": lambda: self.go("compare").value("compare-boards"),
            "code": lambda: self.go("learn", "heuristic").value("learn-plain-editor"),
        }
        return {name: looks[name]() for name in self.made}


EDITS = [
    "swap_tiles",
    "swap_and_undo",
    "paint",
    "choose_preset",
    "follow_solution",
    "play",
    "type_answer",
    "type_list",
    "type_code",
]
INTERRUPTIONS = ["change_view", "go_back", "reload", "reopen", "look_in_another_tab"]


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.slow
def test_nothing_is_lost(profile, seed):
    user, deeds = User(profile, random.Random(seed)), []
    for step in range(60):
        deeds.append(user.chance.choice(INTERRUPTIONS if step % 3 else EDITS))
        getattr(user, deeds[-1])()
        if step % 10 == 9:
            assert user.seen() == user.made, deeds
