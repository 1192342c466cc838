format: 1
name: Undercover
theme: neon
camera:
  yaw: -12
  pitch: 52
  zoom: 1
messages:
  - text: You cannot Move or aim through a Cover, but you can roll under one.
    x: 0.5
    y: 0.17
  - text: Take a good run-up. Gold that stops under a Cover cannot act.
    x: 0.5
    y: 0.83
ending: Only a strike can free a Gold Chromate from under a Cover.
board: |
  _ _ _  _ _ .x .x .x _  _ _
  . . .G . . .x .x .x .g . .
  _ _ _  _ _ .x .x .x _  _ _
solution: c2:b2 a2:e2
proved: true
