# Composed by: python -m scripts.design_levels make rescue+burial --actions 4-7 --chromates 3-4 --golds 2 --outline '_ _ . _ _ / _ . . . _ / . . .Gx . . / _ . . . _ / _ _ . _ _ / ' --pin c3 --seed 0 --layout 6 -o drafts
format: 2
replaces: extras-1/12-sleeping-beauty
camera:
  yaw: 0
  pitch: 55
  zoom: 1
nudge: The sleeper can reach the side that you cannot, but then somebody has to take her place.
ideas: [rescue, burial, golden-link]
name: Bed and Board
theme: meadow
messages:
  - text: The gold under the Cover cannot wake until something knocks her out of bed.
    x: 0.5
    y: 0.17
board: |
  _ _  .   _   _
  _ .  .   .   _
  . .  .Gx .Sg .s
  _ .x .   .   _
  _ _  .G  _   _
solution: c5:c4 c2-a3 c4:c5 c5:c4 a3:b3 b3-d3
proved: true
