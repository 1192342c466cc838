# Composed by: python -m scripts.design_levels make lift+step-aside --actions 15-17 --chromates 4-5 --size 7x7 --seed dc --layout 23 -o drafts
format: 2
replaces: master/06-open-book
name: Return Ticket
theme: meadow
camera:
  yaw: 12
  pitch: 70
  zoom: 1
nudge: You cannot follow them up the Ramp until all three have gone, even the one that is already home.
ideas: [step-aside, lift]
board: |
  . .  .   .  .1  7s1
  . .  #   #1 .1  .s1
  . .  #   #  .1  .1
  . .G #   #1 .1  .1
  L .  .Ss <S .S1 J1
solution: b4-a2 a2:a5 b5-a1 a1:a5 b5-a1 a1:a5 b5-a5 a5:d5 c5:e5 e5-f3 f3:f4 f4:f5 f5:e5 c5-a2 a2:a4
proved: true
