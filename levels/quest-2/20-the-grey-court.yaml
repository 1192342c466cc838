format: 2
name: The Grey Court
theme: quest-court
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Lord Inertia has to be moved from the place where he waits, and it will still be there when he comes back.
ideas: [step-aside, bent-line, relay]
replaces: quest-2/20-the-grey-court
chapter: The Grey Court
cast: {b5: equal, b6: guard, c6: guard, d6: lord-inertia, f3: pippin, f5: opposite, f6: guard}
props:
  - {prop: throne, at: [4, 0.9]}
  - {prop: banner, at: c2}
  - {prop: banner, at: e2}
  - {prop: clock, at: [-0.6, 3.8], size: 1.3}
  - {prop: telescope, at: [8.8, 3.8], size: 1.4, mirrored: true}
  - {prop: tally, at: a1, size: 1.1}
  - {prop: iris, at: [8.6, 5.7], size: 1.1}
before:
  - Lord Inertia sat where he had been left.
  - lord-inertia: She said to wait here.
  - lord-inertia (sad): But everything kept moving, and I was afraid that here would not be here when she came.
  - lord-inertia (sad): So I stopped it.
  - pippin: Let us move you, just one step. I promise that it will still be here.
after:
  - lord-inertia (startled): It is still here.
  - pippin: And she cannot come to it until you let the time pass.
  - lord-inertia (startled): Oh.
  - Very slowly, he stood up.
board: |
  _  _    #2   #4   #2 _    _
  #1 .1   #2   .g1  #2 .1   #1
  _  .1   .1   .1   .1 .G1  _
  #1 .s1  .1   .1   .1 .1   #1
  _  .S1  #1   #1   #1 .Ss1 _
  #1 LSs1 .Ss1 .Ss1 .1 JSs1 #1
solution: f3:d3 b3:b4 b4-f2 f2:f4 f4-d2
proved: true
