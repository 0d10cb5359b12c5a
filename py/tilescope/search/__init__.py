"""Searches: the algorithms, their conventions, their counts and their limits.

Start with algorithms/best_first.py, which is A* and its relatives. It takes a frontier (frontiers.py),
a rule for duplicates (duplicates.py) and a recorder, which counts, limits and traces (recorder.py).
"""
