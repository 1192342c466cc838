# Drawn by a model, with the solver as a check.
format: 2
replaces: quest-2/05-the-frozen-lake
name: The Frozen Lake
theme: quest-lake
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: There is nothing to stop against in the middle of the lake, unless it is coming the other way.
ideas: [head-on]
chapter: Lake Uniform
cast: {d8: pippin, d3: equal, d6: opposite, e6: picnicker}
props:
  - {prop: picnic, at: [9, 6.6], size: 1.5}
  - {prop: snowman, at: b1}
  - {prop: boat, at: i3, turn: 40}
  - {prop: key, at: [5.6, 3.6], size: 1.1}
  - {prop: iris, at: f1, size: 1.1}
  - {prop: tandem, at: [0.6, 7.2], turn: 20}
before:
  - Whatever starts across Lake Uniform carries straight on until something interferes.
  - picnicker (happy): Hello there! I have been holding this young fellow up since the spring. Is it far to the other side?
  - pippin: We'll come back for you. Twins, start interfering.
  - opposite: Whichever way he goes, I'm going the other.
after:
  - Where the twins had met, something glinted under the ice.
board: |
  _  # _   .  _   # _
  ~F ~ ~   ~s ~   ~ ~7
  ~  _ _   .S _   _ ~
  ~  _ _   ~  _   _ ~
  ~L ~ ~   ~  ~7s _ ~
  _  _ .s1 >S ~S  ~ ~J
  _  _ _   .  .   . _
  _  _ _   .G .   . _
solution: d8-d1 d1:d2 d2-e8 e8:e7
proved: true
