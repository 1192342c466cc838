format: 2
name: Round the Bend
nudge: Momentum can turn a corner.
ideas: [strike-from-behind, an-idea-from-a-later-release]
replaces: novice/03-an-old-level
board: |
  .G . . .S 7
  _  _ _ _  ~
  _  _ _ _  .s
solution: a1:c1
