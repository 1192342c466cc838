# Composed by: python -m scripts.design_levels make instant --actions 4-6 --chromates 3-4 --golds 1 --play shoot --outline '~F ~ . ~ ~7 / ~ _ . _ ~ / ~ ~ ~ ~ ~ / ~ _ . _ ~ / ~L ~ . ~ ~J / ' --seed 0 --layout 1 --gold-circles -o drafts
format: 2
replaces: extras-1/17-scaffolding
actions: [shoot]
camera:
  yaw: 0
  pitch: 55
  zoom: 1
nudge: Send a Silver Chromate right round the frame, and you will be there to stop it.
ideas: [instant, from-behind]
name: Window Frame
theme: ember
messages:
  - text: No Moves, and nothing stops on the frame unless it runs into something.
    x: 0.5
    y: 0.17
board: |
  ~F  ~ .Gs ~g ~7S
  ~   _ .S  _  ~
  ~   . ~   ~  ~
  ~   _ .   _  ~
  ~Ls ~ .   ~  ~J
solution: c1:a1 e2:e1 c1:a1 c5:c4 c3:d3 e3:e2
proved: true
