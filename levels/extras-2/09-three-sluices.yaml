# Composed by: python -m scripts.design_levels make step-aside --actions 4-6 --chromates 3-4 --golds 1 --play move --shape '.1 .1 .1 .1 .1 .1 .1 .1 .1 .1 .1 / .1 _ _ _ _ v _ _ _ _ .1 / .1 _ _ _ _ ~ _ _ _ _ .1 / .1 _ _ _ _ ~S _ _ _ _ .1 / .1 > ~ ~S ~ . ~ ~ ~ < .1 / _ _ _ _ _ ~ _ _ _ _ _ / _ _ _ _ _ . _ _ _ _ _ / ' --pin f4,d5 --seed 0 --layout 2 -o drafts
# Then edited: the Slide on f6 became Floor.
format: 2
replaces: extras-2/17-weir
name: Three Sluices
actions: [move]
camera:
  yaw: 0
  pitch: 55
  zoom: 1
nudge: Each drop moves a Chromate only a little, so push one back to make a row that carries it farther.
ideas: [missing-link, step-aside, free-fall]
theme: glacier
messages:
  - text: Move only. Everything goes over the edge sooner or later.
    x: 0.5
    y: 0.17
board: |
  .1  .1 .1 .1  .1 .1  .1 .1 .1 .1 .1
  .G1 _  _  _   _  v   _  _  _  _  .1
  .1  _  _  _   _  ~   _  _  _  _  .1
  .1  _  _  _   _  ~S  _  _  _  _  .1
  .1  >  ~  ~Ss ~  .Ss ~s ~  ~  <  .1
  _   _  _  _   _  .   _  _  _  _  _
  _   _  _  _   _  .   _  _  _  _  _
solution: a2-j5 g5-f2 f3-b5 c5-b5
proved: true
