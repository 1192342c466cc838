"""Playing level files that belong to no installed set, with no profile."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from components.core.faults import Fault
from game.games import game_of
from game.kit.playable import read_playable
from game.kit.transfer import arrival_news, mods_inside
from game.storage.level_files import is_text_level, notes_file
from game.storage.names import yaml_stem
from game.storage.yaml_document import read_document
from game.ui.app import App
from game.ui.page import Page
from game.ui.play.opening import open_level
from game.ui.widgets import UI, PushButton

# Told the Actions that won, as one line.
OnWin = Callable[[str], object]
ROW = 46


class LooseLevels(Page):
    """A list of level files of any game to choose from. It remembers wins only while it is open."""

    def __init__(
        self, app: App, title: str, paths: Sequence[Path], mods: Sequence[Path] = (), won: OnWin = len
    ) -> None:
        super().__init__(app)
        self.title, self.mods, self.won = title, mods, won
        self.names = {path: _name_of(path) for path in paths}
        self.solved: set[Path] = set()

    def build(self, ui: UI) -> None:
        _, body = self.header(self.title)
        following = next((path for path in self.names if path not in self.solved), None)
        with ui.scroll(body.inset(-4)) as inner:
            boxes = inner.stack(len(self.names), ROW, 8, 3 if body.w > body.h else 2)
            for number, (box, (path, name)) in enumerate(zip(boxes, self.names.items(), strict=True), 1):
                ui.add(
                    PushButton(
                        box,
                        f"{number}. {name}",
                        partial(self._play, path),
                        icon="star" if path in self.solved else "play",
                        size=16,
                        tip=f"Play {path.name}. Wins here are not kept",
                        key=f"level {number}",
                        default=path == following,
                        sound="open",
                    )
                )

    def _play(self, path: Path) -> None:
        def won(actions: str) -> None:
            self.solved.add(path)
            self.won(actions)

        playable = read_playable(game_of(path), path, self.mods)
        self.app.push(open_level(self.app, *playable, self.mods, won=won, way_back="All levels"))
        if news := arrival_news(mods_inside(path), "This level"):
            self.app.toast(news)


def _name_of(path: Path) -> str:
    with suppress(Fault):
        document = read_document(notes_file(path) if is_text_level(path) else path)
        if (where := document.locate(("name",))) and isinstance(name := document.data[where[0]], str):
            return name
    return (yaml_stem(path.name) or path.stem).encode(errors="replace").decode()
