# Composed by: python -m scripts.design_levels make step-aside --actions 3-5 --chromates 3-3 --shape '~F .|e ~7 / . . . / ~L . ~J / ' --states 2000 --seed dc --layout 0 -o drafts
format: 2
replaces: miniatures-1/08-playpen
name: Pocket Watch
theme: ember
camera:
  yaw: 20
  pitch: 54
  zoom: 1
nudge: The empty Circle is too slippery to stop on without a buffer, and the only buffer is sitting at home.
ideas: [lend-a-buffer, through-the-fence, in-your-wake]
board: |
  ~Fs .S|e ~7
  .   .    .
  ~LG .    ~JSs
solution: a3-c1 c1:c2 c2:c3 b3-c3 c3:c1
proved: true
