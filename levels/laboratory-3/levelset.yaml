format: 1
name: Laboratory 3
unsolved_allowed: 6
order: 18
description: "Numbers, bombs, lasers and magnets, and experiments that mix everything."
levels:
  - 01-roll-call.yaml
  - 02-countdown.yaml
  - 03-light-the-fuse.yaml
  - 04-elbow-room.yaml
  - 05-line-of-fire.yaml
  - 06-forlorn-hope.yaml
  - 07-drawn-in.yaml
  - 08-bait.yaml
  - 09-odd-one-out.yaml
  - 10-join-the-holes.yaml
  - 11-the-long-way.yaml
  - 12-split-second.yaml
  - 13-customs.yaml
  - 14-the-heir.yaml
  - 15-controlled-blast.yaml
  - 16-firing-range.yaml
  - 17-last-will.yaml
  - 18-clean-sweep.yaml
