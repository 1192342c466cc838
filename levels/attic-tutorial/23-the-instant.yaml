format: 1
name: The Instant
theme: neon
camera:
  yaw: 14
  pitch: 52
  zoom: 1
messages:
  - text: In a collision both Chromates are at rest for one Instant.
    x: 0.5
    y: 0.17
  - text: If every Circle is filled in that Instant, you win, whatever would have come next.
    x: 0.5
    y: 0.83
ending: Blink and you miss it. The Chromates do not blink.
board: |
  _  _ _  _ _ ~F ~  ~   ~7 _ _
  _  _ _  _ _ ~  #  #   ~  _ _
  .G . .S ~ ~ ~  ~  ~   ~J _ _
  _  _ _  _ _ ~  _  _   _  _ _
  _  _ _  _ _ ~L ~s ~Ss ~  ~ ~
solution: a3:b3
proved: true
