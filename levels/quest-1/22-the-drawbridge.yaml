# Drawn by a model, with the solver as a check.
format: 2
replaces: quest-1/22-the-drawbridge
name: The Drawbridge
theme: quest-court
camera:
  yaw: 10
  pitch: 56
  zoom: 1
nudge: It takes two knocks to send Equal through the gate, and the guard on the drawbridge can give the second.
ideas: [second-blow, pull-the-prop]
chapter: The Tower of Rest
cast: {a3: pippin, c3: equal, f5: opposite, f4: guard}
props:
  - {prop: portcullis, at: e2, size: 1.2}
  - {prop: grey-tower, at: [8.6, 2.4], size: 1.3}
  - {prop: grey-tower, at: [-0.6, 1.6], size: 1.3}
  - {prop: guard, at: g3}
  - {prop: notice, at: [2.4, 6.8], size: 1.4}
  - {prop: banner, at: g2, size: 0.8}
  - {prop: lamp-post, at: [8.2, 6.6], size: 1.3}
before:
  - The tower had a moat, a gate and a notice. KNOCK TWICE, it said. NO CHANGE GIVEN.
  - guard: I have been told to stay as I was, so long as there is somebody to lean on.
  - pippin: And if I knock only once, but very well?
  - guard (sleepy): Nobody has ever knocked that well.
after:
  - The portcullis went up, complaining of the exercise.
board: |
  _  . .  _   _  _  _
  _  . .  #1  #2 #2 #1
  .G . .S .|e .s .1 #1
  .  . ~  _   ~  vS _
  .  . .  ~   ~  ~S .s
  _  _ _  _   ~s ~  _
  _  _ _  _   ~L ~J _
solution: a3-c1 c1:c2 c2-a5 a5:b5
proved: true
