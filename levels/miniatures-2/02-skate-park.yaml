format: 2
replaces: miniatures-2/02-mezzanine
name: Skate Park
theme: neon
camera:
  yaw: 30
  pitch: 54
  zoom: 1
nudge: A drop from a Ramp is so gentle that it leaves a Chromate resting on the very next Slide.
ideas: [stop-on-a-slide, move-along]
board: |
  _ _ .s  .  .s _ _
  > ~ ~Ss .S ~S ~ <
  > ~ ~s  .S ~  ~ <
  _ _ .   .G .  _ _
solution: d4:c4 c4:c3 c3-e4 e4:e3 e3:f3 e3-g2
proved: true
