"""A comparison's charts, to render. Labels sit on the marks, so nothing depends on colour."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from page.compare.tables import ANSWERS, amount, figure
from page.elements import Element
from page.words import number

if TYPE_CHECKING:
    from tilescope.service.comparisons import DepthRow, Means

WIDTH, HEIGHT, LEFT, TOP, FOOT = 760, 320, 66, 14, 40
PLOT_WIDTH = 500


def bar_chart(labels: list[str], averages: list[Means], name: str) -> Element:
    most = max([amount(means, name) or 0 for means in averages]) or 1
    chart: Element = ["div", {"class": "bars"}]
    for label, means in zip(labels, averages):
        at_least = means["at_least"] and name not in ANSWERS
        width = f"width: calc(2px + (100% - 84px) * {(amount(means, name) or 0) / most:.5f})"
        bar = ["span", {"class": "bar at-least" if at_least else "bar", "style": width}]
        chart += [["span", {}, label], ["span", {"class": "row"}, bar, figure(means, name, at_least)]]
    return chart


def depth_chart(labels: list[str], depths: list[DepthRow]) -> Element:
    """Ours are lines and the book's are rings, on a logarithmic scale."""
    values = [ours["generated"] or 1 for row in depths for ours in row["ours"]]
    decades = max(6, math.ceil(math.log10(max(values))))

    def across(depth: int) -> float:
        return LEFT + (depth - 6) / 22 * PLOT_WIDTH

    def down(count: float) -> float:
        return TOP + (1 - math.log10(count) / decades) * (HEIGHT - TOP - FOOT)

    label = "Nodes generated against depth. The table below has the figures."
    chart: Element = [
        "svg",
        {"class": "lines", "viewBox": f"0 0 {WIDTH} {HEIGHT}", "role": "img", "aria-label": label},
    ]
    for decade in range(decades + 1):
        y = down(10**decade)
        chart.append(["line", {"x1": LEFT, "x2": LEFT + PLOT_WIDTH, "y1": y, "y2": y}])
        chart.append(["text", {"x": LEFT - 8, "y": y + 4, "text-anchor": "end"}, number(10**decade)])
    chart += [
        ["text", {"x": across(depth), "y": HEIGHT - 22, "text-anchor": "middle"}, depth]
        for depth in range(6, 30, 2)
    ]
    caption = "Depth of the solution. Lines are ours; rings are the book's."
    chart.append(["text", {"x": across(17), "y": HEIGHT - 3, "text-anchor": "middle"}, caption])

    ends = []
    for place, name in enumerate(labels):
        points = [
            (across(row["depth"]), down(row["ours"][place]["generated"] or 1))
            for row in depths
            if row["ours"][place]["generated"]
        ]
        chart.append(["polyline", {"points": " ".join(f"{x:.1f},{y:.1f}" for x, y in points)}])
        ends += [(y, x, name) for x, y in points[-1:]]
        published = [(row["depth"], row["published"][place]) for row in depths]
        chart += [
            ["circle", {"cx": across(depth), "cy": down(count), "r": 4}]
            for depth, count in published
            if count
        ]
    lowest = 0.0
    for y, x, name in sorted(ends):
        lowest = max(y + 4, lowest + 14)
        chart.append(["text", {"class": "name", "x": x + 10, "y": lowest}, name])
    return chart
