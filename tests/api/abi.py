"""Fails if the C ABI has lost or changed anything in abi.txt. With --accept, writes what it has now there."""

import json
import sys
from pathlib import Path

API = json.loads((Path(__file__).parents[2] / "include/hedgerow_api.json").read_text())
BASELINE = Path(__file__).with_name("abi.txt")


def facts():
    for each in API["constants"] + [value for kind in API["types"] for value in kind.get("values", [])]:
        yield f"{each['name']} = {each['value']}"
    for each in API["functions"] + API["types"]:
        if "parameters" in each:
            yield f"{each['returns']} {each['name']}({', '.join(part['type'] for part in each['parameters'])})"
        elif fields := [f"{part['type']} {part['name']}" for part in each.get("fields", [])]:
            # Only a struct that starts with its size can grow, and only at its end.
            yield f"struct {each['name']} {{ {'; '.join(fields)};" + ("" if fields[0] == "uint32_t size" else " }")


now = list(facts())
if "--accept" in sys.argv:
    BASELINE.write_text("\n".join(now) + "\n")
lost = [
    line
    for line in BASELINE.read_text().splitlines()
    if not any(fact == line or line.endswith(";") and fact.startswith(line) for fact in now)
]
sys.exit("\n".join(f"gone or changed: {line}" for line in lost) or 0)
