"""Reading a puzzle from text that is typed, pasted, opened or dropped."""
