"""Makes every figure in docs/performance.md: python3 benches/run.py [check] [solve]"""

import subprocess
import sys
import tempfile
from pathlib import Path

import checking
import solving
from timing import ROOT

PARTS = {"check": checking.measure, "solve": solving.measure}

if __name__ == "__main__":
    if not PARTS.keys() >= set(sys.argv[1:]):
        sys.exit(__doc__)
    subprocess.run(["cargo", "build", "--release", "--locked", "--quiet"], cwd=ROOT, check=True)
    for part in sys.argv[1:] or PARTS:
        with tempfile.TemporaryDirectory() as folder:
            PARTS[part](Path(folder))
