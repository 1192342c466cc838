# Drawn by a model, with the solver as a check.
format: 2
replaces: quest-1/04-the-pendulum-stops
name: The Pendulum Stops
theme: quest-orchard
camera:
  yaw: -8
  pitch: 52
  zoom: 1
nudge: Only a strike can stop Equal on the slippery rod. For how long must Lord Inertia stay where he is?
ideas: [instant]
chapter: The Orchard
cast: {c8: pippin, d3: lord-inertia, c6: equal}
props:
  - {prop: pendulum, at: [0.2, 3.4], size: 1.15}
  - {prop: cottage, at: [7.6, 3.1], turn: 20, size: 1.2, colour: '#7a4cb0'}
  - {prop: half-prism, at: [7.8, 7.8], size: 1.7}
  - {prop: workbench, at: [0, 7.8], turn: -15, size: 1.1}
  - {prop: opposite, at: b1}
  - {prop: iris, at: f1, size: 1.1}
before:
  - One morning the Great Pendulum, which had swung since before there were mornings, hung still.
  - Lord Inertia had come down from his tower.
  - lord-inertia: I require the finest lens in the land. It will save time if I take the one who made it.
  - iris (cross): Put me down! Pippin!
  - pippin (cross): Catch him, Equal, if it's only for an instant!
after:
  - For one instant, Equal had him. Then the instant was over, and Lord Inertia left with Iris.
  - On the workshop floor lay half a prism, pointing north.
  - pippin (sad): She never drops anything. Not by accident.
board: |
  #1 #2 #2  #3   #2 #2 #1
  _  _  _   .1   _  _  _
  _  _  _   .Ss1 _  _  _
  _  _  .1  ~s1  .1 _  _
  _  .1 .1  ~1   .1 .1 _
  .1 .1 .S1 .1   .1 .1 .1
  _  .1 .1  .1   .1 .1 _
  _  _  .G1 .1   .1 _  _
solution: c8-a6 a6:b6 b6-d8 d8:d7
proved: true
