format: 1
name: Burnt Bridges
actions: [tilt]
mods: [crumbling]
theme: ember
camera:
  yaw: 14
  pitch: 54
  zoom: 1
messages:
  - text: A hole is as good as a Wall for stopping at.
    x: 0.5
    y: 0.86
board: |
  . C  .  C .
  C .G C  . C
  . C  .  C .
  C .  C  . C
  . C  .g C .
solution: S N E S W
proved: true
