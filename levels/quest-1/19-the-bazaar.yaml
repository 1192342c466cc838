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
  # _   #  _  #  _ #  _   #
  F .sx .x .S .  . .x .sx 7
  . .S  .  .  .G . .  .   .
  . .   .  #  .  # .  .   .
  L .x  .x .  .  . .x .x  J
  # _   #  _  #  _ #  _   #
solution: e3:c3 c3-a5 a5:a4 a4:a3 a3:a4 a5:a2 a2-e2 e2:d2 d2:e2 e2:f2
proved: true
