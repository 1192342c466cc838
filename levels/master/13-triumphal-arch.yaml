# Composed by: python -m scripts.design_levels make free-fall+step-aside --actions 7-11 --chromates 4-5 --shape '~F1 .1 .1|e .1 ~71 / v # _ # v / ~ . . . ~ / . # . # . / ~L . ~ . ~J / ' --seed dc --layout 1 -o drafts
format: 2
replaces: master/17-one-step-back
name: Triumphal Arch
theme: ember
camera:
  yaw: -12
  pitch: 54
  zoom: 1
nudge: A Silver that is sent right up to the Fence is not lost, for a strike from the other side can run the whole way round.
ideas: [through-the-fence, free-fall, step-aside]
board: |
  ~F1 .1 .1|e .1 ~7g1
  v   #  _    #  v
  ~s  .  .    .  ~s
  .S  #  .    #  .G
  ~L  .s ~S   .S ~J
solution: e4-a2 a3-e1 e1:e4 e5-e1 e1:e5 e5:e1 d1-e1
proved: true
