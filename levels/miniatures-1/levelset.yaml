format: 1
name: Miniatures 1
unsolved_allowed: 6
order: 8
description: Small boards, few pieces, and more to them than it seems.
levels:
  - 01-corner-shop.yaml
  - 02-playpen.yaml
  - 03-party-wall.yaml
  - 04-ski-tips.yaml
  - 05-keyhole.yaml
  - 06-wicket-keeper.yaml
  - 07-ampersand.yaml
  - 08-heart-of-glass.yaml
  - 09-airlock.yaml
  - 10-bounced-cheque.yaml
  - 11-pairs-skating.yaml
  - 12-drinks-round-the-back.yaml
  - 13-bookend.yaml
  - 14-slipstream.yaml
  - 15-dont-look-down.yaml
  - 16-pass-the-parcel.yaml
  - 17-waterfall.yaml
  - 18-figure-of-eight.yaml
  - 19-cat-flap.yaml
  - 20-boomerangs.yaml
  - 21-jam-jar.yaml
  - 22-strictly-marginal.yaml
  - 23-granny-knot.yaml
  - 24-footbridge.yaml
