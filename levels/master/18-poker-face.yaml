format: 2
name: Poker Face
theme: temple
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  .  .   .x .x  .x .   .
  .  .|w .  .s  .  .|e .
  ~L .|w .S .   .S .|e ~J
  _  ~LS .  .   .  ~JS _
  _  _   .s .   .s _   _
  _  _   _  .Gs _  _   _
solution: d6-f2 f2:f3 f3-d2 d2:d3 d3:d4 d4:f4 f1:f4 c4-a1 a1:a3 a3-b1 b1:b2 b2-c2 c2:c3 c3-d5 d5:d4 d4-f1 f1:f2 f2-e2 e2:e3
proved: true
nudge: Park one behind the Fence, and it will hand your strike on across the face.
ideas:
  - missing-link
  - through-the-fence
