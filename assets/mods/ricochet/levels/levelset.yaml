format: 1
name: Ricochet
order: 2
description: Slide robots until the gold one rests on its star. The whole game is a mod.
levels:
  - 01-no-brakes.yaml
  - 02-next-door.yaml
  - 03-backstop.yaml
  - 04-change-places.yaml
  - 05-grand-tour.yaml
  - 06-after-you.yaml
  - 07-round-the-block.yaml
  - 08-empty-room.yaml
  - 09-leapfrog.yaml
  - 10-two-hooks.yaml
  - 11-four-corners.yaml
  - 12-eye-of-the-storm.yaml
  - 13-scaffolding.yaml
  - 14-long-division.yaml
  - 15-pas-de-deux.yaml
  - 16-mission-control.yaml
