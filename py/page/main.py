"""Starts the page. index.html imports this module, and no other module touches PyScript."""

import pyscript

from page.app import App

App(pyscript.window.tilescope).start()
