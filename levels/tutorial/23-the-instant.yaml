format: 2
replaces: tutorial/23-the-instant
name: The Instant
theme: quantum
camera:
  yaw: 14
  pitch: 52
  zoom: 1
messages:
  - text: When balls collide, both are at rest for one Instant. If every Circle is filled just then, you win.
    x: 0.5
    y: 0.17
  - text: 'That cannot be won from here, and mistakes are free: {undo}.'
    x: 0.5
    y: 0.17
    when: dead_end
ending: Blink and you miss it. The Chromates do not blink.
nudge: The silver cannot stop on ice by itself. Is there a way to make it strike something there?
board: |
  .  . .  _ _ ~   _ _
  .  _ .  _ _ ~Ss _ _
  .G . .S ~ ~ ~s  ~ ~
  _  _ ~  _ _ ~   _ _
  _  _ ~L ~ ~ ~J  _ _
solution: a3-c1 c1:c2
proved: true
