format: 1
name: Sokoban
order: 1
description: Push every box onto a target. The whole game is a mod.
levels:
  - 01-first-delivery.yaml
  - 02-so-near.yaml
  - 03-make-way.yaml
  - 04-roundabout.yaml
  - 05-far-end-first.yaml
  - 06-pigeonholes.yaml
  - 07-revolving-stock.yaml
  - 08-four-sides.yaml
  - 09-the-back-room.yaml
  - 10-cloister.yaml
  - 11-strongroom.yaml
  - 12-windmill.yaml
  - 13-loading-bay.yaml
  - 14-lantern.yaml
  - 15-horseshoe.yaml
  - 16-stocktaking.yaml
