format: 1
name: Extras 2
unsolved_allowed: 6
order: 11
description: 'Stranger still: clockwork, trapdoors and wins that last an Instant.'
levels:
  - 01-crazy-golf.yaml
  - 02-crossbow.yaml
  - 03-musical-chairs.yaml
  - 04-thread-the-needle.yaml
  - 05-crossed-wires.yaml
  - 06-rush-hour.yaml
  - 07-cutting-in.yaml
  - 08-fire-drill.yaml
  - 09-three-sluices.yaml
  - 10-skittle-alley.yaml
  - 11-down-escalator.yaml
  - 12-black-ice.yaml
  - 13-gyratory.yaml
  - 14-pretzel.yaml
  - 15-infinity-pool.yaml
  - 16-rubes-doorbell.yaml
  - 17-crop-circles.yaml
  - 18-head-on.yaml
  - 19-slip-knot.yaml
  - 20-now-you-see-it.yaml
  - 21-room-service.yaml
  - 22-ghost-train.yaml
  - 23-sleight-of-hand.yaml
  - 24-under-the-carpet.yaml
