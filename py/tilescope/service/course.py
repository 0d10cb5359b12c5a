"""The course's one request."""

from tilescope.jobs.work import Work
from tilescope.lessons.course.figure import Changes, Figure
from tilescope.lessons.course.running import Report, run_figure


def run(*, figure: Figure, changes: Changes) -> Work[Report]:
    return run_figure(figure, changes)
