format: 2
name: Hands Off the Mouse
theme: neon
camera:
  yaw: 0
  pitch: 60
  zoom: 1
messages:
  - text: 'Mouse, keys or gamepad: each can do it all. To aim without the mouse, use the arrow keys or the D-pad. For every control, {keys}.'
    x: 0.5
    y: 0.17
ending: Truly stuck? Turn on Solutions in Options, and the pause menu will show you one.
nudge: Both silvers need a gentle strike from the middle. Can you Shoot your way there?
board: |
  _ _  _  # .G # _  _  _
  _ _  _  . .  . _  _  _
  # .s .S . .  . .S .s #
  _ _  _  # .  # _  _  _
solution: e1:e2 e3:f3 f3:d3
proved: true
