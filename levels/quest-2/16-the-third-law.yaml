format: 2
name: The Third Law
theme: quest-mirrors
camera:
  yaw: 0
  pitch: 50
  zoom: 1
chapter: The Palace of Reflection
cast: {c2: pippin, i2: iris, i5: equal}
props:
  - {prop: scales, at: f1, size: 1.2}
  - {prop: mirror, at: [2.4, 0.6], turn: -15, size: 1.5}
  - {prop: mirror, at: [9.6, 0.6], turn: 15, size: 1.5}
  - {prop: opposite, at: [8.6, 6.8], size: 1.1}
  - {prop: fountain, at: [-0.8, 4]}
  - {prop: fountain, at: [12.8, 4]}
  - {prop: heart, at: f4, up: 0.1, size: 0.7}
before:
  - It was a pair of scales, and it was Iris pushing from the other side.
  - iris (fond): There's writing on the beam. NOBODY TOUCHES WITHOUT BEING TOUCHED.
  - pippin (fond): I could have told them that.
after:
  - The twins bumped into each other and, for once, both stood still.
board: |
  _ _   _   _ _ #2 _ _ _  _   _
  _ F   .G* . . .s . . .G 7   _
  F .   .   7 _ #  _ F .  .g  7
  . .   .   . _ #  _ . .g .   .
  L .|e .   J _ #  _ L .S .|w J
  _ _   _   _ # #  # _ _  _   _
solution: i2-k3 c2:h2 k3:k5 k5-i5 i5:h5 h5:h4 h4:h5 i5:i4 j5:j2 j2-j3
proved: true
nudge: One of you must go and stand against the glass, so that the other's push has someone to travel through.
ideas:
  - golden-link
  - through-the-fence
  - side-door
