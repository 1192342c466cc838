format: 2
name: Falmont's Lofty Cross
actions: [tilt]
theme: quantum
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: A Ramp is one more place to keep a Chromate until you want it.
ideas: [hold-on-a-ramp]
board: |
  _   .  .    .   .|w .G _
  .   .  .    .   .|w .  ~7
  .   <  .1   .1  .1  .  .
  .   .  .S1  .S1 .S1 .  .
  .   .  .1   .1  .1  >  .
  ~Ls .s .s|e .   .   .  .
  _   .  .|e  .g  .   .  _
solution: N W N W S W E W S
proved: true
