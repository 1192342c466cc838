format: 1
name: User
unsolved_allowed: 24
order: 15
description: Your own levels. They earn no Star Points.
levels:
  - 01-blank-canvas.yaml
