"""Runs inside Pyodide at build time, and lists the files that importing some modules reads."""

import sys


def main(job: str, source: str) -> bytes:
    sys.path.insert(0, source)
    for name in job.split():
        try:
            __import__(name)
        except ImportError:
            if name.startswith("tilescope"):
                raise  # Any other is one that the solver uses only on other platforms.
    origins = [
        getattr(getattr(module, "__spec__", None), "origin", "") or ""
        for module in list(sys.modules.values())
    ]
    return "\n".join(origin.partition(".zip/")[2] for origin in origins).encode()
