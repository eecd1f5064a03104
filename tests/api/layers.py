"""Fails if a module uses one that is not below it in the diagram of docs/architecture.md."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
modules = {path.stem for path in (ROOT / "src").iterdir()} - {"lib", "bin"}
rows = (ROOT / "docs/architecture.md").read_text().split("```")[1].strip().splitlines()
level = {name: -at for at, row in enumerate(rows) for name in re.split(r"  +(?=the |owns )", row)[0].split()}
faults = [f"{name} is not in the diagram" for name in modules - set(level)]
for path in (path for name in modules for path in (ROOT / "src" / name).rglob("*.rs")):
    own = path.relative_to(ROOT / "src").parts[0]
    for used in set(re.findall(r"\bcrate::(\w+)", path.read_text())) & modules - {own}:
        if level[used] >= level[own]:
            faults.append(f"{path.relative_to(ROOT)} uses {used}")
sys.exit("\n".join(sorted(faults)) or 0)
