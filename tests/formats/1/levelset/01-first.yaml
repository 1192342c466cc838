format: 1
name: Up and Back
board: |
  _   _  _  _  _   _  _   _
  .G  .  .  .  .S  .  .s  <
  _   _  _  _  _   _  _   _
solution: a2:d2
