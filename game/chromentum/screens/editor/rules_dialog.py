"""The dialog of a level's Actions and variables."""

from collections.abc import Iterator
from functools import partial

from game.chromentum.editor.level_editor import ACTION_FLAGS, LevelEditor
from game.chromentum.screens.editor.settings_dialog import Row, SettingsDialog
from game.ui.app import App
from game.ui.widgets import UI, Box, Choice, Label, Toggle, style


class RulesDialog(SettingsDialog):
    """The dialog that allows the mods' Actions in a level, and gives their variables its starting values."""

    def __init__(self, app: App, level_editor: LevelEditor) -> None:
        super().__init__(app, level_editor, "Actions and variables")

    def _rows(self, ui: UI) -> Iterator[Row]:
        editor, catalogue = self.level_editor, self.level_editor.catalogue
        stock = {
            names: " and ".join(sorted(name.title() for name in names)) or "None"
            for names in ACTION_FLAGS
            if names or editor.own_actions
        }
        yield self._row(Choice, "The game's Actions", editor.stock_actions, stock, editor.set_stock_actions)
        for name in catalogue.actions:
            yield partial(self._action, name)
        if catalogue.variables and catalogue.variables.fields:
            yield lambda box: ui.add(Label(box, "Variables, as the level starts", 16, style.GOLD, bold=True))
            started = dict(editor.level.variables)
            for name, kind in catalogue.variables.fields.items():
                yield self._field(kind, started.get(name, kind.default), partial(editor.set_variable, name))

    def _action(self, name: str, box: Box) -> None:
        editor, kind = self.level_editor, self.level_editor.catalogue.actions[name]
        allowed, change = name in editor.level.actions, partial(editor.allow_action, name)
        tip = kind.tooltip or f"Allow {kind.title} in this level"
        self.ui.add(Toggle(box, f"{kind.title} ({kind.mod})", allowed, change, tip=tip))
