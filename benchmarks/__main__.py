"""Every benchmark, or those named: `python -m benchmarks burst stalls`. docs/figures.md says what each measures."""

import platform
import subprocess
import sys

ALL = ("burst", "stalls", "files", "scale", "memory", "dice", "odds")

print(f"Python {platform.python_version()} on {platform.machine()}", flush=True)
for name in sys.argv[1:] or ALL:
    print(f"\n== {name}", flush=True)
    # A process each, so that none inherits another's caches or memory.
    if subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=False).returncode:
        sys.exit(1)
