format: 2
name: The Frozen Lake
theme: quest-lake
camera:
  yaw: 10
  pitch: 52
  zoom: 1
chapter: Lake Uniform
cast: {f3: pippin, d4: equal, h4: opposite}
props:
  - {prop: picnic, at: [6, -0.6], size: 1.5}
  - {prop: picnicker, at: j1}
  - {prop: snowman, at: b1}
  - {prop: boat, at: [12.8, 4.6], turn: 40}
  - {prop: key, at: [6, 6.6], size: 1.2}
  - {prop: iris, at: [12.4, 2.2], size: 1.1}
  - {prop: tandem, at: [-0.4, 5.8], turn: 20}
before:
  - Whatever starts across Lake Uniform carries straight on until something interferes.
  - picnicker (happy): Hello there! We set off in the spring. Is it far to the other side?
  - pippin: We'll come back for you. Twins, start interfering.
after:
  - In the middle of the lake, something glinted under the ice.
board: |
  _ # _ F  .s|w .  .s|e 7  _ # _
  _ _ F .  ~    ~  ~    .  7 _ _
  # _ . ~  ~    .G ~    ~  . _ #
  _ _ L .S ~    ~  ~    .S J _ _
  _ # _ L  .    .  .    J  _ # _
solution: f3-g4 g4:e4 e4:g4 g4:h4 i4:e4 c4:g4 i4-g4 g4:g3 g3-e4 e4:e3
proved: true
nudge: With only just enough push, a twin runs out of breath in the middle of the ice and stays there.
ideas:
  - stop-on-a-slide
