format: 1
name: The Bazaar
theme: neon
camera:
  yaw: 12
  pitch: 52
  zoom: 1
intro: Under the awnings of the night market, everything is for sale and nothing can be reached. Pippin needed a rope, a lantern and three very small scarves.
ending: The scarves cost her the sandwich.
board: |
  # _  #  _  #  _  #  _   #
  F .x .x .  .  .  .x .x  7
  . .  .  .  .  .  .  .   .
  . .  .  #  .  #  .  .   .S
  L .x .x .s .G .s .x .Sx J
  # _  #  _  #  _  #  _   #
solution: e5-i2 i2:i3 i3:i4 i4-i3 i3:i4 i4:i3 i2:i5 i5:i4 i3:i5
proved: true
