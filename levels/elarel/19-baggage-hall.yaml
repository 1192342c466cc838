format: 1
name: Baggage Hall
intro: Conveyor belts carry you and anything loose. A lever turns the tagged ones clockwise.
solution: DRDLLLLDLULUDRRULLDLUUUUURRDRRRUURDLLLL
proved: true
