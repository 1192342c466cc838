format: 2
name: Baggage Hall
intro: Conveyor belts carry you and anything loose. A lever turns the tagged ones clockwise.
nudge: The belts can be turned more than once.
idea: The block fills the hole before the lever, which turns the belts into a way to the last chest.
solution: DRDLLLLDLULUDRRULLDLUUUUURRDRRRUURDLLLL
proved: true
