format: 1
name: Laboratory 1
unsolved_allowed: 6
order: 16
description: "Belts, boosters, pads and turntables: things that move Chromates."
levels:
  - 01-moving-walkway.yaml
  - 02-out-of-order.yaml
  - 03-second-wind.yaml
  - 04-cyclotron.yaml
  - 05-hard-work.yaml
  - 06-short-step.yaml
  - 07-over-the-moat.yaml
  - 08-leapfrog.yaml
  - 09-here-and-there.yaml
  - 10-engaged.yaml
  - 11-wrong-way.yaml
  - 12-contraflow.yaml
  - 13-set-the-points.yaml
  - 14-shunting.yaml
  - 15-low-gear.yaml
  - 16-back-door.yaml
  - 17-orbit.yaml
  - 18-dog-leg.yaml
  - 19-signal-box.yaml
