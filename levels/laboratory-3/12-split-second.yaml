format: 2
name: Split Second
actions: [tilt]
mods: [pressure-plate, crumbling]
theme: neon
camera:
  yaw: 0
  pitch: 54
  zoom: 1
intro: 'This bench tilts: every Chromate that can will roll the way that you choose.'
nudge: The gate is open for a moment as the plate is left. Who is near enough to use it?
board: |
  .   .         .         .  .
  .Ss Q(link=a) #         .  .
  .s  .         H(link=a) .S C
solution: E W E W
proved: true
