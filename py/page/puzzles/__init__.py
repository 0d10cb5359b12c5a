"""The kinds of puzzle, each in a folder with its puzzle, its editor and its stage."""
