# Composed by: python -m scripts.design_levels make lend-a-buffer+through-the-fence --actions 15-17 --chromates 4-5 --size 7x7 --seed dc --layout 11 -o drafts
format: 2
replaces: master/13-fenced-goods
name: Double Duty
theme: neon
camera:
  yaw: -10
  pitch: 54
  zoom: 1
nudge: The Silver that is home must first stop its own successor on the ice before it goes on.
ideas: [lend-a-buffer, backstop, through-the-fence]
board: |
  .s .G .    ~   .s
  .  .  .S|e ~Ss .
  .  .  #    .   .
  .  .  #    .   .
  .  .  #    .S  .
  .S .  .    ~   .
  .s .  .    ~   .
solution: b1-d4 d4:d3 d3-e2 e2:d2 d2-d7 d7:d6 d6:d7 d7:d5 d5-a4 a4:a5 a5:a3 a1:c1 c1-b4 b4:b3 b3-d1 d1:c1
proved: true
