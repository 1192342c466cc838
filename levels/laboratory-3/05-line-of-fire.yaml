format: 2
name: Line of Fire
mods: [laser]
theme: neon
camera:
  yaw: -10
  pitch: 54
  zoom: 1
messages:
  - text: The laser fires after each Action. Bump the mirror to turn its beam on the crystal.
    x: 0.5
    y: 0.86
nudge: The mirror turns when something rolls into it.
board: |
  _ _  Z(s) _ _
  _ _  _    _ .g
  # _  M    X .
  _ _  .    . _
  _ .G .    _ _
solution: b5:c5 c5:c4 c4-e2
proved: true
