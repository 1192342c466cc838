format: 1
name: Miniatures 1
unsolved_allowed: 6
order: 8
description: Small boards, few pieces, and more to them than it seems.
levels:
  - 01-the-steep-hall-8-1.yaml
  - 02-the-tiered-pyramid-8-2.yaml
  - 03-the-winding-forum-8-3.yaml
  - 04-the-slippery-crown-8-4.yaml
  - 05-the-curling-yard-8-5.yaml
  - 06-the-winding-anvil-8-6.yaml
  - 07-the-polished-garden-8-7.yaml
  - 08-the-gilded-fort-8-8.yaml
  - 09-the-curling-horseshoe-8-9.yaml
  - 10-the-frozen-pavilion-8-10.yaml
  - 11-the-dizzy-diamond-8-11.yaml
  - 12-the-crooked-pyramid-8-12.yaml
  - 13-the-golden-cog-8-13.yaml
  - 14-the-slippery-ring-8-14.yaml
  - 15-the-friendly-octagon-8-15.yaml
  - 16-the-buttered-compass-8-16.yaml
  - 17-the-devious-terrace-8-17.yaml
  - 18-the-swerving-spectacles-8-18.yaml
  - 19-the-slippery-window-8-19.yaml
  - 20-the-rounded-cross-8-20.yaml
  - 21-the-clattering-mushroom-8-21.yaml
  - 22-the-devious-court-8-22.yaml
  - 23-the-tiered-fort-8-23.yaml
  - 24-the-hidden-window-8-24.yaml
