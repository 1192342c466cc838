format: 1
name: Quest 2
unsolved_allowed: 1
requires: quest-1
order: 7
description: Pippin and Iris set out to start the Great Pendulum.
levels:
  - 01-the-long-way-down.yaml
  - 02-spyglass.yaml
  - 03-the-library-of-laws.yaml
  - 04-bicycle-made-for-two.yaml
  - 05-the-frozen-lake.yaml
  - 06-the-first-law.yaml
  - 07-the-ferris-wheel.yaml
  - 08-the-mine.yaml
  - 09-the-caldera.yaml
  - 10-the-second-law.yaml
  - 11-eruption.yaml
  - 12-action-at-a-distance.yaml
  - 13-pippin-alone.yaml
  - 14-iris-alone.yaml
  - 15-the-hall-of-mirrors.yaml
  - 16-the-third-law.yaml
  - 17-the-balloon.yaml
  - 18-above-the-clouds.yaml
  - 19-the-comet.yaml
  - 20-the-grey-court.yaml
  - 21-clockwork.yaml
  - 22-the-last-grain.yaml
  - 23-the-return-of-the-swing.yaml
  - 24-two-bodies.yaml
