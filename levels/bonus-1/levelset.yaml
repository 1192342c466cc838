format: 1
name: Bonus 1
unsolved_allowed: 24
unlock: bonus
order: 12
description: Machines that need one Action, or none. Sit back.
levels:
  - 01-domino-theory.yaml
  - 02-escargot.yaml
  - 03-chain-letter.yaml
  - 04-cupid.yaml
  - 05-space-invader.yaml
  - 06-sports-day.yaml
  - 07-ziggurat.yaml
  - 08-butterfly-effect.yaml
  - 09-conjunction.yaml
  - 10-fir-tree.yaml
  - 11-hilberts-hotel.yaml
  - 12-tempest-in-a-teapot.yaml
  - 13-cascade.yaml
  - 14-loop-the-loop.yaml
  - 15-echo.yaml
  - 16-four-winds.yaml
  - 17-warp-and-weft.yaml
  - 18-cat-out-of-the-box.yaml
  - 19-big-dipper.yaml
  - 20-zip.yaml
  - 21-tortoise-and-hare.yaml
  - 22-anchors-aweigh.yaml
  - 23-egg-timer.yaml
  - 24-fifth-of-november.yaml
