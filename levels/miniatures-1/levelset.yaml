format: 1
name: Miniatures 1
unsolved_allowed: 6
order: 8
description: Small boards, few pieces, and more to them than it seems.
levels:
  - 01-corner-shop.yaml
  - 02-party-wall.yaml
  - 03-ski-tips.yaml
  - 04-keyhole.yaml
  - 05-wicket-keeper.yaml
  - 06-ampersand.yaml
  - 07-heart-of-glass.yaml
  - 08-airlock.yaml
  - 09-bounced-cheque.yaml
  - 10-pairs-skating.yaml
  - 11-drinks-round-the-back.yaml
  - 12-bookend.yaml
  - 13-slipstream.yaml
  - 14-nursery-slope.yaml
  - 15-pass-the-parcel.yaml
  - 16-figure-of-eight.yaml
  - 17-cat-flap.yaml
  - 18-jam-jar.yaml
  - 19-up-and-over.yaml
  - 20-strictly-marginal.yaml
  - 21-pocket-watch.yaml
  - 22-granny-knot.yaml
  - 23-footbridge.yaml
  - 24-speed-skaters.yaml
