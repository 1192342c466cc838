format: 2
name: Windfall
theme: quest-orchard
camera:
  yaw: -8
  pitch: 52
  zoom: 1
nudge: A knock on the top of the trunk is felt at the very bottom, by the last in line and nobody else.
ideas: [cradle, undisturbed]
replaces: quest-1/01-windfall
chapter: The Orchard
characters:
  russet:
    title: A Russet
    colour: '#d8382e'
    eyes: '#6cb84a'
    face: {freckles: '#d8382e'}
    wears:
      - {shape: dome, size: [0.56, 0.56, 0.2], at: [0, 0, 0.61], colour: '#d8382e'}
      - {shape: cylinder, size: [0.06, 0.06, 0.2], at: [0.02, 0, 0.78], lean: 12, colour: '#5c3c20'}
      - {shape: ball, size: [0.28, 0.14, 0.06], at: [0.17, 0, 0.88], lean: -25, colour: '#6cb84a'}
cast: {d2: pippin, d5: opposite, d6: equal, d7: russet}
props:
  - {prop: apple-tree, at: [0.2, 0.6], size: 1.15}
  - {prop: apple, at: d10, turn: 20, size: 1.5}
  - {prop: apple, at: b1, size: 0.6}
  - {prop: apple, at: g2, size: 0.6}
  - {prop: basket, at: [6.6, 7], size: 1.3}
  - {prop: apple, at: [7.6, 6.2], size: 0.7}
  - {prop: cottage, at: [-0.8, 2.4], turn: -20, size: 1.2}
  - {prop: picket-fence, at: [0.8, 7]}
  - {prop: apple, at: [1.6, 5.7], size: 0.7}
  - {prop: apple-tree, at: [8.8, 2.6]}
before:
  - In the Land of Principia, where everything that rolls keeps rolling, Pippin tended an apple tree.
  - She had two silver farmhands, the twins Equal and Opposite, who never did anything until they were pushed.
  - pippin (happy): Harvest time! Places, both of you. I am going to shake the trunk.
  - equal: Ready when you are.
  - opposite (cross): I shan't budge.
after:
  - pippin (startled): Wait, that one's getting away!
  - The last apple rolled off down the lane, and Pippin went after it.
board: |
  _  #1 #1 #2  #1 #1 _
  #1 #1 .  .G  .  #1 #1
  #1 .  .  .   .  .  #1
  #1 .  .  .   .  .  #1
  _  _  #  .Ss #  _  _
  _  _  #  .S  #  _  _
  _  _  #  .S  #  _  _
  _  _  #  .s  #  _  _
  _  #  #  .s  #  #  _
solution: d2:d4 d4:d3 d2:d4
proved: true
