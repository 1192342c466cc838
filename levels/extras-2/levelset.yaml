format: 1
name: Extras 2
unsolved_allowed: 6
order: 11
description: 'Stranger still: clockwork, trapdoors and wins that last an Instant.'
levels:
  - 01-crazy-golf.yaml
  - 02-roundabout.yaml
  - 03-musical-chairs.yaml
  - 04-eye-of-the-needle.yaml
  - 05-telegraph.yaml
  - 06-rush-hour.yaml
  - 07-trapdoor.yaml
  - 08-fire-drill.yaml
  - 09-black-ice.yaml
  - 10-skittle-alley.yaml
  - 11-rubes-doorbell.yaml
  - 12-head-on.yaml
  - 13-now-you-see-it.yaml
  - 14-pretzel.yaml
  - 15-abacus.yaml
  - 16-catch-yourself.yaml
  - 17-crop-circles.yaml
  - 18-dumb-waiter.yaml
  - 19-escalator.yaml
  - 20-ghost-train.yaml
  - 21-sleight-of-hand.yaml
  - 22-under-the-carpet.yaml
  - 23-weir.yaml
  - 24-penrose-stairs.yaml
