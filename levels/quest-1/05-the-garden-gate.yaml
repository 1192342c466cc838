format: 2
name: The Garden Gate
theme: quest-orchard
camera:
  yaw: -8
  pitch: 52
  zoom: 1
chapter: The Orchard
cast: {e2: pippin, e4: equal, f6: opposite}
props:
  - {prop: gate, at: [5, 0], size: 1.5}
  - {prop: picket-fence, at: [2.8, 0], size: 1.3}
  - {prop: picket-fence, at: [7.3, 0], size: 1.3}
  - {prop: cottage, at: [-0.9, 3.6], turn: -25, size: 1.2}
  - {prop: apple-tree, at: [10.5, 3.4], size: 1.1}
  - {prop: signpost, at: i2, size: 0.9}
  - {prop: sandwich, at: a2, size: 1.1}
  - {prop: basket, at: [9.6, 6.2]}
before:
  - Pippin had never been farther than her own fence. She packed a sandwich.
  - pippin: You two are coming as well.
  - equal (happy): Yes!
  - opposite (cross): No.
  - That is how he says yes.
after:
  - equal: Shall I shut the gate?
  - pippin: Leave it open. It's for coming home.
board: |
  _ _   _   #   .g #   _   _   _
  # _   _   #   .G #   _   _   #
  _ .|s .|s .|s .  .|s .|s .|s _
  _ .   .   .   .S .   .   .   _
  _ .   #   .   .s .   #   .   _
  _ L   .|w .   .s .S  .|e J   _
solution: e2:e3 e3-d6 d6:e6 e6-h4 h4:h6 h6-e1
proved: true
nudge: Opposite has to say no before he can say yes, so first send him farther from home.
ideas:
  - wrong-way
  - through-the-fence
