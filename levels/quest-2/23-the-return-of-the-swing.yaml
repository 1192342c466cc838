format: 2
name: The Return of the Swing
theme: quest-orchard
camera:
  yaw: -8
  pitch: 52
  zoom: 1
chapter: Home
cast: {e6: pippin, e7: equal, g7: opposite}
props:
  - {prop: swinging-pendulum, at: [-1, 2.9]}
  - {prop: halley, at: [8.6, 2.6], up: 1.3, size: 1.3}
  - {prop: comet-tail, at: [8.4, 2.4], up: 1.3, size: 1.2}
  - {prop: lord-inertia, at: [10.2, 2.9], up: 0.9, size: 1.25}
  - {prop: pedestal, at: [10.2, 2.9], size: 1.3}
  - {prop: iris, at: [2.7, 7.7], size: 1.1}
  - {prop: picnic, at: [10.2, 8]}
  - {prop: apple-tree, at: m4}
  - {prop: basket, at: [1.4, 7.6], size: 1.2}
before:
  - The Pendulum swung. The mill turned, the snow fell, the picnickers reached the shore.
  - And down the sky, with her hair streaming out behind her, came Halley, exactly on time.
  - halley (glad): You waited!
  - lord-inertia (fond): It was no trouble.
after:
  - halley (happy): I'm afraid I can't stop.
  - lord-inertia (glad): No. I have tried it, and I don't recommend it.
  - This time he went with her. He has been in uniform motion ever since.
board: |
  #3 #3  #3 #3 #3 #4 #3 #3 #3 #3  #3
  _  _   _  _  _  #2 _  _  _  _   _
  _  _   _  _  _  #1 _  _  _  _   _
  .1 .1  71 _  _  _  _  _  F1 .1  .1
  .1 .s1 >  ~  .  .  .  ~  <  .s1 .1
  .1 .1  >  .  .G .  .  .  <  .1  .1
  _  _   _  L  .S .  .S J  _  _   _
solution: e6-d5 d5:d7 d7:e7 e7-d7 d7:f7 f7:f6 f5:g5 g5-h5 h5:h7 h7:f7 f7:d7 d7:g7 h5:f5
proved: true
nudge: A twin who has almost nothing left at the foot of the slope can still creep over the top.
ideas:
  - over-the-crest
