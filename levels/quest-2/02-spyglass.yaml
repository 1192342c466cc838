format: 1
name: Spyglass
theme: quantum
camera:
  yaw: -30
  pitch: 52
  zoom: 1
intro: They crept into the observatory for a look. The empty bit of sky was very empty indeed. Scratched on the wall were seventy-five tally marks, one for each year.
ending: 'Under the marks, in small neat letters: SHE SAID TO WAIT HERE.'
board: |
  _ _ _ _ _   _  _  _ F .  .  7
  _ _ _ _ F   .  ~  ~ . .s .  .
  . . ~ ~ .|e .S .S . . .  .G .
  _ _ _ _ L   .  ~  ~ . .s .  .
  _ _ _ _ _   _  _  _ L .  .  J
  _ _ _ _ _   #  _  # _ _  _  _
  _ _ _ _ #   _  _  _ # _  _  _
solution: k3-b3 b3:e3 e3:d3 a3:d3 e3-j1 j1:j2 j2-k5 k5:i5 i4:e4
proved: true
