format: 2
name: Conga Line
theme: meadow
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  _   _   # .s #  _  _
  _   #   . .s .  #  _
  #   ~F  . .  .  ~7 #
  .   .   . .  .  .  .
  ~LG .   . .S .S .S ~JG
  .   ~Jg . .s .  ~L .
solution: a5:c5 c5-d3 d3:d4 d4-b5 g4:g5 g5:g4 g4:g5 g5-g6 b5:c5 c5-b5 b5:c5 g6:f6 f6:f5 f5:f6 c5:d5 g6:f6 f6:f5 d5:d4 d4:d3 d3:b3 f5:f4 f4-d5 d5:d4
proved: true
nudge: Shuffle the line along until each in turn stands where it can be sent up the side.
ideas:
  - reload
  - move-along
