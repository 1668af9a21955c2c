"""Makes every figure of the docs: python3 benches/run.py [PART]...

The parts are check, wait, boards, solve, search, site and lines.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

import boards
import checking
import lines
import searching
import solving
import waiting
from timing import ROOT


def measure_site(_folder: Path) -> None:
    subprocess.run(["npm", "run", "--silent", "site"], cwd=ROOT, check=True)
    subprocess.run(["node", "benches/site.js"], cwd=ROOT, check=True)


PARTS = {
    "check": checking.measure,
    "wait": waiting.measure,
    "boards": boards.measure,
    "solve": solving.measure,
    "search": searching.measure,
    "site": measure_site,
    "lines": lines.measure,
}

if __name__ == "__main__":
    if not PARTS.keys() >= set(sys.argv[1:]):
        sys.exit(__doc__)
    subprocess.run(["cargo", "build", "--release", "--locked", "--quiet"], cwd=ROOT, check=True)
    for part in sys.argv[1:] or PARTS:
        with tempfile.TemporaryDirectory() as folder:
            PARTS[part](Path(folder))
