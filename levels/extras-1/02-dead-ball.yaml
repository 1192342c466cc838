format: 2
replaces: extras-1/01-par-seven
name: Dead Ball
actions: [shoot]
theme: meadow
camera:
  yaw: 20
  pitch: 54
  zoom: 1
messages:
  - text: Shoot only. A wasted strike is not always wasted.
    x: 0.5
    y: 0.17
nudge: A strike at a Chromate that cannot budge does nothing to it, but it does stop you.
ideas: [dud, odd-step]
board: |
  ~G . ~S .S  ~s
  .  ~ .  ~   .
  ~  . ~  .S  ~
  .  ~ .  ~Gs .
solution: d4:c4 a4:a3 a1:b1 a2:b2 d2:d1 d1:d2
proved: true
