"""Check a student's answer: say that it is right, or find the first wrong step and its likely cause.

question.py sends each kind of answer to its own module. What differs between tiles, mazes and graphs is in
subjects/.
"""

from tilescope.lessons.answers.counts.survey import BUDGET
from tilescope.lessons.answers.question import KINDS, Question, check_answer
from tilescope.lessons.answers.verdict import Verdict

__all__ = ["BUDGET", "KINDS", "Question", "Verdict", "check_answer"]
