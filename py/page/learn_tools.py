"""The Learn view's tools. Each is the class Tool of its module, which is loaded when it is first opened."""

# (name in a link, title, module)
TOOLS = (
    ("lessons", "Lessons", "learn.lessons"),
    ("heuristic", "Write a heuristic", "learn.heuristic"),
    ("answer", "Check my answer", "learn.answers"),
    ("predict", "Predict the next node", "learn.predict"),
    ("exercises", "Set an exercise", "learn.exercises"),
)
TOOL_NAMES = [name for name, _, _ in TOOLS]
