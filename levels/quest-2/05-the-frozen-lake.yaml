format: 1
name: The Frozen Lake
theme: glacier
camera:
  yaw: 14
  pitch: 52
  zoom: 1
intro: Whatever starts across Lake Uniform carries straight on until something interferes. There were picnickers out there who had set off in the spring.
ending: In the middle of the lake, something glinted under the ice.
board: |
  _ # _ F  .s|w .  .s|e 7  _ # _
  _ _ F .  ~    ~  ~    .  7 _ _
  # _ . ~  ~    .G ~    ~  . _ #
  _ _ L .S ~    ~  ~    .S J _ _
  _ # _ L  .    .  .    J  _ # _
solution: f3-g4 g4:e4 e4:g4 g4:h4 i4:e4 c4:g4 i4-g4 g4:g3 g3-e4 e4:e3
proved: true
