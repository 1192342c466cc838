format: 2
nudge: A Silver Chromate that ends up on the wrong side of a Fence is still within reach.
ideas: [through-the-fence, u-turn, long-way-round]
name: Crop Circles
theme: meadow
camera:
  yaw: 0
  pitch: 52
  zoom: 1
messages:
  - text: Something has been out in the field, and it left four doors open.
    x: 0.5
    y: 0.17
board: |
  _  _ _ _ _ _ _  ~F ~    ~  ~  ~  ~    ~7 _  _ _ _ _ _ _
  _  _ _ _ _ _ _  ~  _    _  _  _  _    ~  _  _ _ _ _ _ _
  _  _ _ # _ _ _  ~  _    #  #  #  _    ~  _  _ _ # _ _ _
  _  _ # _ # _ _  ~  _    #  _  #  _    ~  _  _ # _ # _ _
  _  _ _ # _ _ _  ~  _    #  #  #  _    ~  _  _ _ # _ _ _
  _  _ _ _ _ _ _  ~  _    _  _  _  _    ~  _  _ _ _ _ _ _
  _  _ _ _ _ _ _  ~L ~    ~7 _  ~F ~    ~J _  _ _ _ _ _ _
  ~F ~ ~ ~ ~ ~ ~7 _  _    ~x _  ~x _    _  ~F ~ ~ ~ ~ ~ ~7
  ~  _ _ _ _ _ ~  _  #    .  _  .  #    _  ~  _ _ _ _ _ ~
  ~  _ # # # _ ~L ~x .s|w .  .  .  .s|e ~x ~J _ # # # _ ~
  ~  _ # _ # _ _  _  _    .  .  .  _    _  _  _ # _ # _ ~
  ~  _ # # # _ ~F ~x .S   .  .G .  .S   ~x ~7 _ # # # _ ~
  ~  _ _ _ _ _ ~  _  #    .  _  .  #    _  ~  _ _ _ _ _ ~
  ~L ~ ~ ~ ~ ~ ~J _  _    ~x _  ~x _    _  ~L ~ ~ ~ ~ ~ ~J
  _  _ _ _ _ _ _  ~F ~    ~J _  ~L ~    ~7 _  _ _ _ _ _ _
  _  _ _ _ _ _ _  ~  _    _  _  _  _    ~  _  _ _ _ _ _ _
  _  _ _ # _ _ _  ~  _    #  #  #  _    ~  _  _ _ # _ _ _
  _  _ # _ # _ _  ~  _    #  _  #  _    ~  _  _ # _ # _ _
  _  _ _ # _ _ _  ~  _    #  #  #  _    ~  _  _ _ # _ _ _
  _  _ _ _ _ _ _  ~  _    _  _  _  _    ~  _  _ _ _ _ _ _
  _  _ _ _ _ _ _  ~L ~    ~  ~  ~  ~    ~J _  _ _ _ _ _ _
solution: k12:l12 l12:j12 j12:j11 j10:m10 m10-l10 l10:l13 j13-m10 m10:k10 k10-l10 l10:l13 j13-l12 l12:i12
proved: true
