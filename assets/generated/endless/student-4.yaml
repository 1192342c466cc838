format: 2
name: Milbury's Buttered Terrace
theme: ember
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: A Chromate with its back to something is as good as a Wall.
ideas: [backstop]
board: |
  _  .  .   _
  ~G ~  ~   ~
  ~  ~S ~S  ~
  ~s ~S ~Ss ~
  _  .s .   _
solution: a2-c1 c1:c2 c2-d4 d4:c4 c4-c1 c1:c2 c2-b1 b1:b2
proved: true
