format: 1
name: Miniatures 1
unsolved_allowed: 6
order: 8
description: Small boards, few pieces, and more to them than it seems.
levels:
  - 01-corner-shop.yaml
  - 02-twin-flumes.yaml
  - 03-saddle-point.yaml
  - 04-spilt-milk.yaml
  - 05-switchback.yaml
  - 06-footstool.yaml
  - 07-ski-tips.yaml
  - 08-playpen.yaml
  - 09-tuning-fork.yaml
  - 10-u-bend.yaml
  - 11-pairs-skating.yaml
  - 12-party-wall.yaml
  - 13-semi-detached.yaml
  - 14-boomerangs.yaml
  - 15-catherine-wheel.yaml
  - 16-jam-jar.yaml
  - 17-drinks-round-the-back.yaml
  - 18-compass-rose.yaml
  - 19-skating-ledge.yaml
  - 20-heart-of-glass.yaml
  - 21-waterfall.yaml
  - 22-strictly-marginal.yaml
  - 23-dont-look-down.yaml
  - 24-split-level.yaml
