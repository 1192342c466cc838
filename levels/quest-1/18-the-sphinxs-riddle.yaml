format: 2
replaces: quest-1/18-the-sphinxs-stair
name: The Sphinx's Riddle
theme: quest-desert
camera:
  yaw: -12
  pitch: 74
  zoom: 1
nudge: Nobody can be led through the low door, but anybody can roll through it.
ideas: [tunnel]
chapter: The Desert of Diminishing Returns
cast: {c3: equal, c5: pippin, c6: opposite, d4: sphinx}
props:
  - {prop: pyramid, at: [9.6, 3.8], size: 1.2}
  - {prop: pyramid, at: [-1.6, 2.3], size: 1.3}
  - {prop: pyramid, at: [1.8, -1.4]}
  - {prop: palm, at: [8.8, 6.2], size: 1.3}
  - {prop: obelisk, at: [8.4, 1.2], recline: 30, size: 1.2}
  - {prop: camel, at: [-1, 5.7], recline: 35, size: 1.3}
before:
  - In the doorway of the pyramid sat a sphinx with two riddles.
  - sphinx: What goes in at a door that nobody can walk through?
  - pippin: I can show you that one. Mind your paws.
after:
  - sphinx: And what does Lord Inertia want with a lens?
  - pippin (sad): I don't know.
  - sphinx (happy): Nor do I. Do come and tell me. Through the market, and then up. You will want a scarf.
board: |
  _ _  _  #2  _  _  _
  _ _  #1 .   #1 _  _
  _ .s .S .   .  .  _
  # #1 #1 ~Sx #1 #1 #
  . .  .G .   .  .  .
  _ .s .S .   .  .  _
solution: c5-d6 d6:d5 d5-e6 e6:d6 d6:d5 d3-e3 e3:d3
proved: true
