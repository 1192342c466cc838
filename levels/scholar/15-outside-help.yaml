format: 2
name: Outside Help
theme: neon
camera:
  yaw: -10
  pitch: 54
  zoom: 1
board: |
  _  .   _  .  _  .   _
  .  .   .  .  .  .   .
  .  .|e .S .S .  .|w .
  .  .|e .s .  .s .|w .
  .G .|e .  .  .  .|w .G
solution: a5:a4 g5-d1 d1:d2 a3:b3 d2-c4 b3-a4 a4:b4 c4-d1 d1:d2 d2-g4 g4:f4
proved: true
nudge: A strike from outside can pass right through one that is already home, and leave it there.
ideas:
  - undisturbed
  - golden-link
  - through-the-fence
