format: 1
name: Hands Off the Mouse
theme: quantum
camera:
  yaw: 0
  pitch: 52
  zoom: 1
messages:
  - text: The arrow keys steer a cursor. Enter Moves there, and Space Shoots. K lists every key.
    x: 0.5
    y: 0.17
  - text: Stuck? H gives a hint. If it shows you an Action, the best you can earn is Silver.
    x: 0.5
    y: 0.83
ending: Truly stuck? Options has a Solutions button. P pauses any replay, and T takes it over.
board: |
  _ _  _  # .G # _  _  _
  _ _  _  . .  . _  _  _
  # .s .S . .  . .S .s #
  _ _  _  # .  # _  _  _
solution: e1:e2 e3:f3 f3:d3
proved: true
