format: 2
replaces: extras-1/16-curling
name: One Good Turn
theme: glacier
camera:
  yaw: 10
  pitch: 52
  zoom: 1
messages:
  - text: Neither stone will get home by itself.
    x: 0.5
    y: 0.17
nudge: Knock your partner free, and then stand where the favour can be returned.
ideas: [leapfrog, rescue, passenger]
board: |
  #   _  _  _  _  _  _   _ _ _ _ #
  .gx .x .x .x ~G ~g ~Gx . . . . .
  #   _  _  _  _  _  _   _ _ _ _ #
solution: e2:f2 f2-e2 i2:k2 l2:h2
proved: true
