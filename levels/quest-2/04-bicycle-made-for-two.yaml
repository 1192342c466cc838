format: 1
name: Bicycle Made for Two
theme: meadow
camera:
  yaw: 0
  pitch: 52
  zoom: 1
intro: They borrowed a tandem from the Librarian, who stamped it. Iris steered, Pippin pedalled, and Equal rode in the basket.
ending: It was the happiest afternoon of the whole emergency.
board: |
  _   # # _  _  _  #1 # _
  _   _ . _  _  _  .  _ _
  _   _ . .  .  .  .s _ _
  ~F  . . ~7 _  ~F .g . ~7
  .G* # . .  .S .g .  # .G
  ~L  . . ~J _  ~L .  . ~J
solution: a5-c5 c5:d5 i5:i6 g6:f6 d5:e5 f6-g6 g6:g5 g5:g4
proved: true
