# Drawn by a model, with the solver as a check.
format: 2
replaces: quest-1/20-hairpins
name: Hairpins
theme: quest-peaks
camera:
  yaw: -12
  pitch: 50
  zoom: 1
nudge: The twin who is safely up is the only thing that could stop the other on the ice, and the road leads back to his place.
ideas: [lend-a-buffer, step-aside]
chapter: Mount Calculus
cast: {b6: pippin, e6: equal, g4: opposite}
props:
  - {prop: mountain, at: [-0.4, 1], size: 1.2}
  - {prop: mountain, at: [10.4, 1.2], size: 1.2}
  - {prop: cairn, at: e4}
  - {prop: signpost, at: [-0.2, 5.6], size: 1.3}
  - {prop: tent, at: [10.8, 5.8], turn: 20}
  - {prop: pine, at: d1, size: 0.8}
  - {prop: pine, at: f1, size: 0.8}
before:
  - The road up Mount Calculus turns by smaller and smaller amounts, infinitely often.
  - equal (startled): It's all ice! I shall get closer and closer, and then go straight past.
  - pippin: What you need is a limit. Opposite, come back down a moment.
  - opposite (cross): I have only just got up.
after:
  - At the limit, it began to snow.
board: |
  _ _  _  #2 #3 #2 _    _  _
  _ _  .1 .1 .1 .1 .1   _  _
  _ _  v  _  _  _  .1   _  _
  _ _  .  _  _  _  .Ss1 ~1 ~71
  _ .  .  _  _  _  v    _  v
  . .G .  .  .S ~s .    ~  ~J
solution: b6-g2 g2:g3 g3-a6 a6:d6
proved: true
