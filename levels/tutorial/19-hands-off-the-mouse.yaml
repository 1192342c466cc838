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
  - text: Stuck? {Hint}. A hint that shows you an Action leaves Silver as your best star.
    x: 0.5
    y: 0.83
  - text: Each hint tells a little more, and warns you before it costs the Gold Star.
    x: 0.5
    y: 0.83
    when: hint
ending: Truly stuck? Turn on Solutions in Options, and the pause menu will show you one.
nudge: Both silvers need a tap from the middle. Can a Shoot take you there?
board: |
  _ _  _  # .G # _  _  _
  _ _  _  . .  . _  _  _
  # .s .S . .  . .S .s #
  _ _  _  # .  # _  _  _
solution: e1:e2 e3:f3 f3:d3
proved: true
