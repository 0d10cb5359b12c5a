"""Read what a student's program printed: states, one after another, among captions and figures.

figures.py takes out g, h and f. Then boards.py, cells.py or names.py finds the states, and each is given
the figures that were printed for it.
"""
