format: 2
name: Pemford's Giddy Hourglass
actions: [tilt]
theme: quantum
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: A tie can stop a Chromate where nothing else would.
ideas: [dead-heat, hold-on-a-ramp]
board: |
  ~Fs1 > .S < ~71
  .1   > .g < .1
  _    > .  < _
  .1   > .S < .1
  ~L1  > .  < ~JG1
solution: N S N N W N E W
proved: true
