"""What happens after an error in the window: work is saved, and the player is told."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

from components.core.faults import Fault
from game.storage.log import log_error
from game.ui.dialogs import Question

if TYPE_CHECKING:
    from game.ui.app import App


class ErrorDialog(Question):
    """A type of its own, so that a failure while it shows is not answered with yet another one."""


def recover(app: App, error: Exception, abandon: bool) -> None:
    saved = True
    for screen in app.screens if abandon or not isinstance(error, Fault) else ():
        try:
            screen.save_work()
        except Exception as failure:
            log_error(failure)
            saved = False
    if isinstance(error, Fault):
        title, text = "That did not work", str(error)
    else:
        work = "Your work is saved." if saved else "Some of your latest work could not be saved."
        title, text = "Something went wrong", f"The game met an unexpected error. {work} {log_error(error)}"
    if not app.screens or not isinstance(error, Fault):
        print(text, file=sys.stderr)
    if not app.screens:
        return
    failed = [screen for screen in app.screens if not isinstance(screen, ErrorDialog)]
    if abandon and not failed:
        app.screens.clear()
        return
    if not (isinstance(app.screen, ErrorDialog) and app.screen.text == text):
        app.push(ErrorDialog(app, title, text))
    if abandon:
        try:
            app.remove(failed[-1])
        except Exception as failure:
            log_error(failure)
