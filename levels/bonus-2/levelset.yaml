format: 1
name: Bonus 2
unsolved_allowed: 12
unlock: bonus
order: 13
description: The largest machines of all.
levels:
  - 01-gordian-knot.yaml
  - 02-pipe-organ.yaml
  - 03-greek-key.yaml
  - 04-dead-mans-gold.yaml
  - 05-two-birds.yaml
  - 06-spiral-galaxy.yaml
  - 07-candelabra.yaml
  - 08-rough-diamond.yaml
  - 09-fusilli.yaml
  - 10-coronation.yaml
  - 11-big-fish.yaml
  - 12-theory-of-everything.yaml
