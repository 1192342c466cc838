# Composed by: python -m scripts.design_levels make lift+through-the-fence --actions 8-11 --chromates 4-6 --size 7x7 --seed dc --layout 22 -o drafts
format: 2
replaces: miniatures-2/12-turnstiles
name: Fire Escape
theme: ember
camera:
  yaw: -12
  pitch: 54
  zoom: 1
nudge: A strike crosses Fences and climbs a Ramp for nothing, so long as the line has no gap in it.
ideas: [lift, golden-link, through-the-fence]
board: |
  .G .    .   .  .1  .1
  .  .    .   <  .1  .1
  .  .S|e .|e <S .S1 .s1
  .G .s   .   .  .s1 .1
solution: a1-b1 a4-a3 b1:b2 b2-c3 a3:b3 b3:a3 a3:b3 c3-e1 e1:e2
proved: true
