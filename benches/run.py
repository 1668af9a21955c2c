"""Makes every figure of the docs: python3 benches/run.py [check] [king] [solve] [lines]"""

import subprocess
import sys
import tempfile
from pathlib import Path

import checking
import lines
import solving
from timing import ROOT

PARTS = {
    "check": checking.measure,
    "king": checking.measure_report,
    "solve": solving.measure,
    "lines": lines.measure,
}

if __name__ == "__main__":
    if not PARTS.keys() >= set(sys.argv[1:]):
        sys.exit(__doc__)
    subprocess.run(["cargo", "build", "--release", "--locked", "--quiet"], cwd=ROOT, check=True)
    for part in sys.argv[1:] or PARTS:
        with tempfile.TemporaryDirectory() as folder:
            PARTS[part](Path(folder))
