format: 2
name: Windfall
theme: quest-orchard
camera:
  yaw: -8
  pitch: 52
  zoom: 1
chapter: The Orchard
cast: {e3: pippin, b4: equal, h4: opposite}
props:
  - {prop: apple-tree, at: e1, size: 1.05}
  - {prop: apple, at: e9, turn: 20, size: 1.5}
  - {prop: apple, at: c1, size: 0.6}
  - {prop: apple, at: h2, size: 0.6}
  - {prop: basket, at: [7.9, 7], size: 1.3}
  - {prop: apple, at: [8.9, 6.4], size: 0.7}
  - {prop: cottage, at: [-0.8, 2.4], turn: -20, size: 1.2}
  - {prop: picket-fence, at: [1.6, 7]}
  - {prop: apple, at: [2.4, 6.3], size: 0.7}
  - {prop: apple-tree, at: [10.8, 2.6]}
before:
  - In the Land of Principia, where everything that rolls keeps rolling, Pippin tended an apple tree.
  - She had two silver farmhands, the twins Equal and Opposite, who never did anything until they were pushed.
  - pippin (happy): Harvest time! Places, both of you.
  - equal: Ready when you are.
  - opposite (cross): Not ready in the least.
after:
  - pippin (startled): Wait, that one's getting away!
  - The last apple rolled off down the lane, and Pippin went after it.
board: |
  _  _  #1 #1 #2 #1 #1 _  _
  _  #1 F  .  .  .  7  #1 _
  #1 F  .  .  .G .  .  7  #1
  #1 .S .  .  .  .  .  .S #1
  _  L  .s .  .  .  .s J  _
  _  _  _  #  .  #  _  _  _
  _  _  _  #  .  #  _  _  _
  _  _  #  #  .g #  #  _  _
solution: e3-f3 f3:h3 h3:d3 b3-e8
proved: true
