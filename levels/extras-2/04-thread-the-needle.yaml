# Composed by: python -m scripts.design_levels make burial --actions 4-7 --chromates 3-4 --golds 2 --outline '. . _ _ _ _ _ . . / . . . .x .x .x . . . / . . _ _ _ _ _ . . / ' --seed 0 --layout 1 -o drafts
format: 2
replaces: extras-2/12-eye-of-the-needle
camera:
  yaw: 0
  pitch: 55
  zoom: 1
nudge: The line has a gap under the Cover, and you have a Gold Chromate to spare.
ideas: [burial, golden-link]
name: Thread the Needle
theme: neon
messages:
  - text: Everything has to go through the middle, and you cannot aim there.
    x: 0.5
    y: 0.17
board: |
  .  .  _ _   _  _  _ .  .
  .  .G . .Sx .s .S . .s .
  .G .  _ _   _  _  _ .  .
solution: b2:c2 c2-b2 a3-a2 b2:c2 a2:c2
proved: true
