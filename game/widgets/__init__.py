"""The widget kit that every screen is made of."""

from game.widgets import style
from game.widgets.box import Box
from game.widgets.controls import Button, Choice, Slider, Toggle
from game.widgets.painter import Painter
from game.widgets.textfield import TextField
from game.widgets.ui import UI
from game.widgets.widget import Drawing, Icon, Label, Panel, Picture, ProgressBar, Widget

__all__ = [
    "UI",
    "Box",
    "Button",
    "Choice",
    "Drawing",
    "Icon",
    "Label",
    "Painter",
    "Panel",
    "Picture",
    "ProgressBar",
    "Slider",
    "TextField",
    "Toggle",
    "Widget",
    "style",
]
