format: 1
name: The Lens Grinder
theme: temple
camera:
  yaw: 8
  pitch: 52
  zoom: 1
intro: The apple stopped at the workshop of Iris, who ground lenses and could split a sunbeam seven ways. She looked at Pippin through a pair of spectacles, and then, for rather longer, without them.
ending: Pippin forgot the apple entirely.
board: |
  # _  _ _ _  _ _  _ _  _ _ _  #
  # F  . . 7  _ _  _ F  . . 7  #
  _ .  ~ ~ .S . .G . .S ~ ~ .  _
  _ .s ~ ~ .  _ #  _ .  ~ ~ .s _
  _ L  . . J  _ _  _ L  . . J  _
solution: g3:h3 h3:f3 f3-e2 e2:c2 b2-i2 i2:k2
proved: true
