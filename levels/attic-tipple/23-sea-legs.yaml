format: 2
name: Sea Legs
actions: [tilt]
theme: glacier
camera:
  yaw: 0
  pitch: 48
  zoom: 1
board: |
  .1  .1  _ _ _  _ _ .1 .1
  .S1 .1  _ _ _  _ _ .1 .g1
  .s  v   # _ _  _ # v  .s
  .S  .   . . .G . . .  .
  ^   .Ss # _ _  _ # .s ^
  .1  .1  _ _ _  _ _ .1 .1
  ~L1 .1  _ _ _  _ _ .1 ~JS1
solution: E S W E N W E S W S E E N W E N W N E S W E
proved: true
nudge: Some berths hold a Chromate through any weather, so fill those and work round them.
ideas:
  - safe-harbour
  - hold-on-a-ramp
