format: 2
name: Millrace
theme: quest-river
camera:
  yaw: 10
  pitch: 54
  zoom: 1
chapter: The Road North
cast: {g6: pippin, b6: equal, e7: opposite}
props:
  - {prop: mill, at: [-0.9, 3.8], size: 1.4}
  - {prop: miller, at: c1, size: 1.1}
  - {prop: sacks, at: a1}
  - {prop: carriage, at: [6.5, 0], size: 1.3}
  - {prop: sacks, at: [0.4, 7], size: 1.2}
  - {prop: lily-pads, at: [9.6, 4.5]}
  - {prop: boat, at: [9.8, 6.6], turn: 60}
before:
  - The mill wheel was slowing. Everything was.
  - miller (sleepy): A grey carriage? It went north. Without turning its wheels, mind.
  - pippin (startled): Which road did it take?
  - miller (sleepy): Clear my race for me, and it may come back to me.
after:
  - miller (sleepy): Over the bridge.
  - And he yawned for a week.
board: |
  #2 #3  #2 _  _   _ _  _
  #2 .1  .1 .1 .s1 > ~  ~7
  _  .s1 .1 .1 .1  _ _  ~
  _  .1  .1 .1 .1  _ _  ~
  _  v   _  _  v   _ _  ~
  _  .S  .  .  .   . .G ~J
  _  L   .  .  .S  . J  _
solution: g6-c7 c7:d7 d7:b7 b7:e7 e7:b7 b6:e6
proved: true
nudge: Water that leaves the pond heading one way comes back along the top heading the other, and so can a twin.
ideas:
  - u-turn
