format: 1
name: Bonus 1
unsolved_allowed: 24
unlock: bonus
order: 12
description: Machines that need one Action, or none. Sit back.
levels:
  - 01-domino-run.yaml
  - 02-snail-mail.yaml
  - 03-family-tree.yaml
  - 04-heartstrings.yaml
  - 05-laser-tag.yaml
  - 06-sack-race.yaml
  - 07-temple-steps.yaml
  - 08-monarch.yaml
  - 09-orrery.yaml
  - 10-fairy-lights.yaml
  - 11-grandfather-clock.yaml
  - 12-high-tea.yaml
  - 13-fountain.yaml
  - 14-streamers.yaml
  - 15-yo-yos.yaml
  - 16-eye-of-the-storm.yaml
  - 17-tartan.yaml
  - 18-cats-whiskers.yaml
  - 19-log-flume.yaml
  - 20-zipper.yaml
  - 21-millipede.yaml
  - 22-jellyfish.yaml
  - 23-sands-of-time.yaml
  - 24-roman-candle.yaml
