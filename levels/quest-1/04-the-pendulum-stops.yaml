format: 2
name: The Pendulum Stops
theme: quest-orchard
camera:
  yaw: -8
  pitch: 52
  zoom: 1
nudge: Nothing stops on the slippery rod until a strike passed along the line has sent someone to the top of it.
ideas: [backstop, cradle, missing-link]
replaces: quest-1/04-the-pendulum-stops
chapter: The Orchard
cast: {b6: pippin, d3: lord-inertia, d5: equal}
props:
  - {prop: pendulum, at: [0.2, 3.4], size: 1.15}
  - {prop: cottage, at: [7.4, 3.1], turn: 20, size: 1.2, colour: '#7a4cb0'}
  - {prop: half-prism, at: [7.4, 7], size: 1.7}
  - {prop: workbench, at: [0.6, 6.8], turn: -15, size: 1.1}
  - {prop: opposite, at: b1}
  - {prop: iris, at: f1, size: 1.1}
before:
  - One morning the Great Pendulum, which had swung since before there were mornings, hung still.
  - Lord Inertia had come down from his tower.
  - lord-inertia: I require the finest lens in the land. It will save time if I take the one who made it.
  - iris (cross): Put me down! Pippin!
  - pippin (cross): After him, Equal! Hard as you like!
after:
  - Equal hit Lord Inertia squarely, and stopped. Lord Inertia did not notice. In time, he left with Iris.
  - On the workshop floor lay half a prism, pointing north.
  - pippin (sad): She never drops anything. Not by accident.
board: |
  #1 #2   #2 #3   #2 #2 #1
  _  _    _  .s1  _  _  _
  _  _    _  ~Ss1 _  _  _
  _  _    .1 .1   .1 _  _
  _  .1   .1 .S1  .1 .1 _
  _  .Gg1 .1 .1   .1 .1 _
  _  _    .1 .1   .1 _  _
solution: b6-d7 d7:d6 d6:d5 d5-d6 d6:d5 d5-b6
proved: true
