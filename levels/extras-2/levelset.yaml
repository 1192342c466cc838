format: 1
name: Extras 2
unsolved_allowed: 6
order: 11
description: 'Stranger still: clockwork, trapdoors and wins that last an Instant.'
levels:
  - 01-crazy-golf.yaml
  - 02-musical-chairs.yaml
  - 03-rubes-doorbell.yaml
  - 04-black-ice.yaml
  - 05-catch-yourself.yaml
  - 06-dumb-waiter.yaml
  - 07-now-you-see-it.yaml
  - 08-under-the-carpet.yaml
  - 09-escalator.yaml
  - 10-trapdoor.yaml
  - 11-abacus.yaml
  - 12-eye-of-the-needle.yaml
  - 13-sisyphus.yaml
  - 14-pinball-wizard.yaml
  - 15-standing-room-only.yaml
  - 16-roundabout.yaml
  - 17-weir.yaml
  - 18-telegraph.yaml
  - 19-head-on.yaml
  - 20-chequerboard.yaml
  - 21-ghost-train.yaml
  - 22-penrose-stairs.yaml
  - 23-sleight-of-hand.yaml
  - 24-crop-circles.yaml
