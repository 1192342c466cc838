format: 2
name: Six-Sided Weather
theme: quest-peaks
camera:
  yaw: -12
  pitch: 50
  zoom: 1
chapter: Mount Calculus
cast: {e7: pippin, d6: equal, f6: opposite}
props:
  - {prop: snowflake, at: [-0.6, 3], up: 1.2, size: 1.5}
  - {prop: snowflake, at: [10.6, 3.6], up: 1.4, size: 1.7}
  - {prop: snowflake, at: [3.4, 0.6], up: 1.3}
  - {prop: snowflake, at: [7, 0.4], up: 1.6, size: 1.1}
  - {prop: snowflake, at: [-0.4, 7.4], up: 0.8}
  - {prop: snowflake, at: [10.6, 7.6], up: 0.7, size: 1.1}
  - {prop: mountain, at: [-2.6, 1.4], size: 1.3}
  - {prop: grey-tower, at: [12, 1.4]}
  - {prop: snowman, at: i2}
before:
  - Up here the snow had stopped falling. It simply hung there.
  - pippin: One flake between us and the far side. Everybody think light thoughts.
after:
  - It melted a little where Pippin thought of Iris.
board: |
  _ #   _ _  .  _  _ #   _
  # ~F  ~ ~  .  ~  ~ ~7  #
  _ ~   _ .  .s .  _ ~   _
  _ ~   . .  ~  .  . ~   _
  . .|s . ~  ~  ~  . .|s .
  _ ~   . .S ~  .S . ~   _
  _ ~   _ .  .G .  _ ~   _
  # ~L  ~ ~  .s ~  ~ ~J  #
  _ #   _ _  .  _  _ #   _
solution: e7-h6 h6:g6 g6-e2 e2:e3 e5-e9 e9:e8 e8:f8 h6:f6 d6:d4 d2:c2
proved: true
nudge: One twin's way home is round the rim of the flake, so he starts by leaving home behind.
ideas:
  - wrong-way
  - through-the-fence
