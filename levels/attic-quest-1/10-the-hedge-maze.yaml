format: 2
name: The Hedge Maze
theme: quest-river
camera:
  yaw: 10
  pitch: 54
  zoom: 1
chapter: The Road North
cast: {e6: pippin, e3: equal, g7: opposite}
props:
  - {prop: duchess, at: f1, size: 1.15}
  - {prop: fountain, at: m5, size: 1.3}
  - {prop: fountain, at: [-1, 5], size: 1.3}
  - {prop: topiary, at: a1}
  - {prop: topiary, at: k1}
  - {prop: topiary, at: d1, size: 0.8}
  - {prop: topiary, at: h1, size: 0.8}
  - {prop: balloon, at: m1}
  - {prop: cottage, at: [6, -0.8], size: 1.4, colour: '#5a6ca8'}
before:
  - The Duchess of Lemma knew the way north, but she lived in the middle of a maze.
  - duchess (happy): Visitors! Do come in. I should meet you at the gate, but I have not been able to find it for some years.
after:
  - duchess: North? Ask at the inn. No, don't slow down. I am following you out.
board: |
  # # # # #  #  #  # # # #
  # F . . .  7  #  F . 7 #
  # . # # .S .s .  . . # #
  # . # F .  .g .  7 # . #
  # . . . .  #  .  . . . #
  # . # L .G .  .  J # . #
  # # . . .  .s .S # # . #
  # L . J #  L  .  . . J #
  # # # # #  #  #  # # # #
solution: e6:e4 e4:f4 g4:g6 g6-j4 j4:j8 h8-b6 b6:b2 d2-f4
proved: true
