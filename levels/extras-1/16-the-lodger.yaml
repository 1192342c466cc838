# Drawn directly, after a board composed for lend-a-buffer on an outline that was drawn for it.
format: 2
replaces: extras-1/24-locked-room-mystery
name: The Lodger
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: The Chromate that is home can go out to stop the other, and the same knock will bring it back.
ideas: [lend-a-buffer, step-aside, overshoot]
theme: temple
messages:
  - text: One silver is at home, and the other has nothing to stop it at its door.
    x: 0.5
    y: 0.17
board: |
  . .   . .  .G  _
  . _   _ #  .   #
  . _   _ _  .Ss _
  . .|e ~ ~s JS  _
solution: e1:e2 e2:e1 e1:e2 e2-a4 a4:b4
proved: true
