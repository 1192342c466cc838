format: 2
name: Undercover
theme: neon
camera:
  yaw: -12
  pitch: 52
  zoom: 1
messages:
  - text: You cannot Move or aim through a glass Cover, but you can roll under it. Do not stop there!
    x: 0.5
    y: 0.17
ending: Only a strike can free a Gold Chromate from under a Cover.
nudge: You roll as far again as your run-up. Is there a longer one behind you?
board: |
  _ _ _  _ _ .x .x .x _  _ _
  . . .G . . .x .x .x .g . .
  _ _ _  _ _ .x .x .x _  _ _
solution: c2:b2 a2:e2
proved: true
