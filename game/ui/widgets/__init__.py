"""The widget kit that every screen is made of."""

from game.ui.widgets import style
from game.ui.widgets.box import Box
from game.ui.widgets.controls import Choice, PushButton, Slider, Toggle
from game.ui.widgets.painter import Painter
from game.ui.widgets.textfield import TextField
from game.ui.widgets.ui import UI
from game.ui.widgets.widget import Drawing, Icon, Label, Panel, Picture, ProgressBar, Widget

__all__ = [
    "UI",
    "Box",
    "Choice",
    "Drawing",
    "Icon",
    "Label",
    "Painter",
    "Panel",
    "Picture",
    "ProgressBar",
    "PushButton",
    "Slider",
    "TextField",
    "Toggle",
    "Widget",
    "style",
]
