"""The quick benchmarks, or those named: `python -m benchmarks burst memory`. See docs/figures.md."""

import platform
import subprocess
import sys

QUICK = ("burst", "stalls", "fullest", "scale", "campaign", "odds", "lines", "path")

print(f"Python {platform.python_version()} on {platform.machine()}", flush=True)
for name in sys.argv[1:] or QUICK:
    print(f"\n== {name}", flush=True)
    # A process each, so that none inherits another's caches or memory.
    if subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=False).returncode:
        sys.exit(1)
