format: 1
name: Miniatures 2
unsolved_allowed: 6
order: 9
description: Still small, and a great deal deeper.
levels:
  - 01-the-slippery-compass-9-1.yaml
  - 02-the-whirling-diamond-9-2.yaml
  - 03-the-shaded-cross-9-3.yaml
  - 04-the-tiered-goblet-9-4.yaml
  - 05-the-sloping-window-9-5.yaml
  - 06-the-hidden-ring-9-6.yaml
  - 07-the-gilded-terrace-9-7.yaml
  - 08-the-polished-anvil-9-8.yaml
  - 09-the-guarded-diamond-9-9.yaml
  - 10-the-devious-garden-9-10.yaml
  - 11-the-steep-octagon-9-11.yaml
  - 12-the-polished-plaza-9-12.yaml
  - 13-the-gated-ring-9-13.yaml
  - 14-the-friendly-window-9-14.yaml
  - 15-the-shared-plaza-9-15.yaml
  - 16-the-giddy-fort-9-16.yaml
  - 17-the-shared-horseshoe-9-17.yaml
  - 18-the-slippery-cloister-9-18.yaml
  - 19-the-sheltered-heart-9-19.yaml
  - 20-the-secret-garden-9-20.yaml
  - 21-the-frozen-plaza-9-21.yaml
  - 22-the-clattering-fort-9-22.yaml
  - 23-the-golden-terrace-9-23.yaml
  - 24-the-winding-mushroom-9-24.yaml
