# Composed by: python -m scripts.design_levels make step-aside --actions 4-7 --chromates 3-5 --outline '~F . ~7 / . . . / ~L . ~J / ' --seed db --layout 0 -o drafts
format: 2
replaces: extras-1/09-noughts-and-crosses
camera:
  yaw: 0
  pitch: 55
  zoom: 1
nudge: The first Silver Chromate to get home is needed somewhere else before the end.
ideas: [step-aside, lend-a-buffer, two-birds]
name: Nine Lives
theme: temple
messages:
  - text: Nine tiles. How hard can it be?
    x: 0.5
    y: 0.17
board: |
  ~F  .S ~7s
  .S  .  .
  ~Ls .G ~Jg|n
solution: b3:a3 a3:a2 a2-a3 a3:c3
proved: true
