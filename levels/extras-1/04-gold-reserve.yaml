# Composed by: python -m scripts.design_levels make back-stroke+through-the-fence --actions 4-6 --chromates 3-3 --golds 3 --play shoot --outline '_ . . . . . _ / > ~|e . .x . ~|w < / _ . . . . . _ / ' --seed 0 --layout 3 --gold-circles -o drafts
format: 2
replaces: extras-1/03-all-that-glitters
name: Gold Reserve
actions: [shoot]
camera:
  yaw: 0
  pitch: 55
  zoom: 1
nudge: To stop beside the Ramp you need something to run into, and the other Gold Chromates will do.
ideas: [dud, back-stroke, through-the-fence]
theme: temple
messages:
  - text: Three golds, no silver and no Moves.
    x: 0.5
    y: 0.17
board: |
  _ .   . .g  .G .   _
  . .|e . .gx .  ~|w <
  _ .G  . .   .  .G  _
solution: b3:d3 e3:e2 e1:f1 f3:f2 f1:e1 f2:g2
proved: true
