# Drawn by a model, with the solver as a check.
format: 2
replaces: quest-1/06-millrace
name: Millrace
theme: quest-river
camera:
  yaw: 10
  pitch: 54
  zoom: 1
nudge: Both twins set off from the foot of the weir, and for one of them every Shoot is too strong. Water only falls.
ideas: [free-fall, reload]
chapter: The Road North
cast: {b3: pippin, e3: equal, e5: opposite}
props:
  - {prop: mill, at: [-1.5, 2.4], size: 1.4}
  - {prop: miller, at: b1, size: 1.1}
  - {prop: sacks, at: a1}
  - {prop: carriage, at: [5.5, 0.6], size: 1.3}
  - {prop: sacks, at: [-0.4, 6.6], size: 1.2}
  - {prop: lily-pads, at: [8.6, 4]}
  - {prop: boat, at: [8.6, 6.6], turn: 60}
before:
  - The mill wheel was slowing. Everything was.
  - miller (sleepy): A grey carriage? It went north. Without turning its wheels, mind.
  - pippin (startled): Which road did it take?
  - miller (sleepy): One twin in the pond and one in the race, and it may come back to me. No need to push so. The water never does.
after:
  - miller (sleepy): Over the bridge.
  - And he yawned for a week.
board: |
  #3 #3  _  _  _  _  _
  .2 .2  _  _  _  _  _
  .2 .G2 >1 >  .S .s ~7
  v1 _   _  _  ~  _  ~
  v  _   _  .s .S _  ~
  .  .   _  ~L ~  ~  ~J
  .  .   .  .  .  _  _
solution: b3:c3 e3-e7 e7:e6 e6-c3
proved: true
