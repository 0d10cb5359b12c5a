"""Starts the page. index.html imports this module, and no other module touches PyScript."""

import gc

import pyscript

from page.app import App

# MicroPython's own setting, 16 KB, has it collect garbage after nearly every reply from the solver.
COLLECT_AFTER_BYTES = 256 * 1024

gc.threshold(COLLECT_AFTER_BYTES)  # type: ignore[attr-defined]
App(pyscript.window.tilescope).start()
