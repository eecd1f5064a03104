"""Draws the ratios in the table of docs/performance.md as docs/performance.svg, on a logarithmic scale."""

import html
import math
import re
from pathlib import Path

DOCS = Path(__file__).parents[1] / "docs"
ROW = re.compile(r"^\| ([^|]+) \| [^|]+ \| [^|]+ \| ([\d.]+)x \| (?:([\d.]+)x)? \|$", re.MULTILINE)
STEP = 20


def across(ratio: float) -> float:
    return round(480 + 150 * math.log10(ratio), 1)


def bar(top: int, title: str, ratio: float, target: str) -> str:
    left, right = sorted([across(1), across(ratio)])
    color = "#2E8557" if ratio >= 1 else "#C9443A"
    mark = f'<path d="M{across(float(target))} {top - 2}v18" stroke="black"/>' if target else ""
    return (
        f'<text x="8" y="{top + 11}">{html.escape(title)}</text>'
        f'<rect x="{left}" y="{top}" width="{max(right - left, 1):.1f}" height="14" fill="{color}"/>{mark}'
        f'<text x="792" y="{top + 11}" text-anchor="end">{ratio}x</text>'
    )


def main() -> None:
    rows = ROW.findall((DOCS / "performance.md").read_text())
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="800" height="{STEP * len(rows) + 36}" '
        'font-family="sans-serif" font-size="12"><rect width="100%" height="100%" fill="white"/>',
        '<text x="8" y="16" font-weight="bold">Times faster than the best peer. A line marks the target.</text>',
        *(bar(30 + STEP * at, title, float(ratio), target) for at, (title, ratio, target) in enumerate(rows)),
        "</svg>\n",
    ]
    (DOCS / "performance.svg").write_text("\n".join(lines))


main()
