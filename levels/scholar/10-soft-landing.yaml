format: 2
replaces: scholar/11-watershed
name: Soft Landing
theme: temple
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: Only one that sets off from ice can creep to a halt on ice, so each must go backwards first.
ideas: [stop-on-a-slide, wrong-way, through-the-fence]
board: |
  .1 .1 ~1|w .S1 ~s1 .1  .1 .1 .1
  .1 #1 #1   #1  #1  #1  #1 #1 .1
  v  _  _    _   _   _   _  _  v
  .  .  .    .   .G  .   .  .  .
  .  #  #    #   #   #   #  #  .
  .  .  ~s   .   .S  ~|e .  .  .
solution: e4-a6 a6:c6 d6-i6 i6:g6 g6-i1 i1:g1 e1-a1 a1:b1
proved: true
