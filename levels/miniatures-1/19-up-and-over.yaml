# Composed by: python -m scripts.design_levels make from-behind --actions 3-6 --chromates 3-4 --shape '~F1 .1 ~71 / v # v / . . . / ~L . ~J / ' --seed dc --layout 5 -o drafts
format: 2
replaces: miniatures-1/21-waterfall
name: Up and Over
theme: quantum
camera:
  yaw: -15
  pitch: 54
  zoom: 1
nudge: One long strike can go up one side and down the other, and you are the last thing in its way.
ideas: [from-behind, instant]
board: |
  ~FS1 .1 ~7S1
  v    #  v
  .s   .G .Ss
  ~L   .g ~Js
solution: b3:a3 a3:a2 a3:a2 a1:a4
proved: true
