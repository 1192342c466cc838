# The Bonus machines, as scripts/machines.py builds them. One sign stands for one tile.
#
#   - | +    Slide            F 7 L J  Slide Corner       ^ > v <  Ramp
#   o        with a Silver    f y l j  with a Silver      n ) u (  with a Silver
#   O        with a Gold      !        a Slide with a Silver that is struck through a Fence
#   =        with a Cover     . G      Floor, and Floor with a Gold Chromate
#   #        Wall             * @      a Slide, and a Floor, on which the finale lands
#
# With a `symmetry` (mirror, flip, both, half or quarter), the picture is one part of a board of that `size`.

Domino Run:
  theme: temple
  solution: a1:c1
  yaw: -12
  message: One Shoot sets it all going.
  nudge: The first domino must be reached with something to spare.
  ending: One push, and they all fall down together.
  picture: |2
    G..o---o---o---o----7
                        o
    F=========--oo--oo-oj
    |
    L-!---!---!---!---!-7
                        |
    F->-<->-<->-<->-<---J
    |   u   u   u   u
    | u u u u u u u u
    L-o-o-o-o-o-o-o-o...
      | | | | | | | |
      | | | | | | | *
      | | | | | | *
      | | | | | *
      | | | | *
      | | | *
      | | *
      | *
      *

Snail Mail:
  theme: meadow
  nudge: Watch the feelers once the shell has unwound.
  ending: Delivered, in the end.
  picture: |2
    F=============7
    =             |   * *
    = F--!---!--7 v   | |
    = |         | | * | | *
    | ! f-o--oy o ^ | | | |
    | | o     o | | | | | |
    o | | )-o-J | | | | | |
    | ! |       o v | | | |
    | | L-o---o-J | | | | |
    o |           ^ | | | |
    | L--oo---oo--J | | | |
    |               | | | |
    L->-<->-<->-<---o-o-o-o-
                    n n n n
     ############## n n n n

Family Tree:
  theme: quantum
  solution: a1:c1
  nudge: One is enough to found a family, if it arrives at a run.
  ending: Three generations, and all home for dinner at once.
  picture: |2
    G..o--->-<->-<->-<---7
                         |
    F=====-----o---o-----J
    L-----!--!oy
               o
               |
              )o=====7
         F=====J     =
         |           |
         v           v
         |           |
         ^           ^
         |           |
        )o--7       )o--7
      F--J  |     F--J  |
      |     |     |     |
      !     !     !     !
      |     |     |     |
    ))o7  ))o7  ))o7  ))o7
     FJ|   FJ|   FJ|   FJ|
     | |   | |   | |   | |
     | |   | |   | |   | |
     | |   | |   | |   | |
     * *   * *   * *   * *

Heartstrings:
  theme: ember
  symmetry: mirror
  size: [25, 20]
  nudge: Two halves that start apart will meet in the middle.
  ending: It was bound to happen.
  picture: |2
       F====y
      Fj    l7
     FJ)---7 L7
     !F----J  L7
     |L------7 !
     vF------J |
     |L-------7|
     ^        LJ
     |
    )o-------O-*
     L7
    ))o------O-*
      L7
      )o-----O-*
       Lo7
       ))o---O-*
         Lo7
          )o-O-*
           Loooy
               |

Laser Tag:
  theme: neon
  symmetry: mirror
  size: [22, 22]
  nudge: Keep an eye on what it has under its belly.
  ending: They did not come in peace.
  picture: |2
    F--o-----(
    L-----7
          L===7
        F=====J
        |
      F!J ##
      |   ##
    foj
    o
    L->-<->-<7
    F------!-J
    | u u u u
    | u u u u
    L-o-o-o-o-
      | | | |
      | | | |
      | | | |
      | | | |
      * | * |
        |   |
        |   |
        *   *

Sack Race:
  theme: meadow
  solution: t1:r1
  yaw: -8
  nudge: The starter has only to reach the first of them at a run.
  ending: Eight lanes, eight ways to run, and a dead heat.
  picture: |2
      F->-<->-<->-<-o..G
      |
      L=================7
                        |
      F--!--!--o---o----J
      |
     )o->-<->-<->-<-----*
      |
     )o================-*
      |
     )o-----!-----!-----*
      |
     )o------ooo--------*
      |
    ))o-----------------*
      |
     )o-oy  F-oy  F-----*
      |  l--J  l--J
     )o->>---<<---------*
      |
    ))o---======--------*
      |

Temple Steps:
  theme: temple
  solution: h22:l22
  yaw: -8
  message: It is a long way up.
  nudge: Every flight of stairs takes its toll, so pay for all three at the start.
  ending: One climbs up, and eight come down.
  picture: |2
            u u u u u u u u
          F-o-o-o-o-o-o-o-o..
          ! | | | | | | | |
          | | | | | | | | |
          v v v v v v v v v
        F=J | | | | | | | |
        =   | | | | | | | |
        =   | | | | | | | |
        v   v v v v v v v v
      F!J   | | | | | | | |
      |     | | | | | | | |
      |     | | | | | | | |
      v     v v v v v v v v
    foJ     | | | | | | | |
    o       | | | | | | | |
    |       | | | | | | | |
    o       * * * * * * * *
    o
    |
    L---->-<->-<->-<->-<--7
                          |
           G....o----o----J

Monarch:
  theme: meadow
  symmetry: both
  size: [25, 25]
  nudge: The wings are drawn first, and coloured in last.
  ending: Somewhere, a tornado is being cancelled.
  picture: |2
    F===7    u
    =   Ly   |
    | *  ly  |
    v |   l7 !
    | | *  L7|
    ^ | |   LJ
    | | | *     #
    ! | | |     #
    | | | | *   #
    L-o-o-o-o-  #
      n n n n   #
      n   n     #
                #

Orrery:
  theme: quantum
  symmetry: quarter
  size: [23, 23]
  nudge: The outer planets set off first, because they have farthest to go.
  ending: Twelve planets, and one moment on which they all agree.
  picture: |2
    fo====-!--!7
    o          |
    |         )o--------7
    |          |        |
    v        ))o------7 |
    |          |      | |
    ^         )o----7 | |
    |          |    | | |
    n               * * *


               #

Fairy Lights:
  theme: glacier
  solution: s25:q25
  nudge: The plug is at the bottom, and it needs a firm push.
  ending: And a star on the top.
  picture: |2
               *
               O
               |
           *---o((
               |
             ))o----*
               |
         *-----o((
               |
             ))o------*
               |
       *-------o((
               |
             ))o--------*
               |
     *---------o((
               |
             ))o----------*
               !
               |
        F======J
        o
        loo->-<->-<->-<---7
    F---------o-----------J
    L------o-------o..G

Grandfather Clock:
  theme: neon
  solution: a7:c7
  yaw: 10
  nudge: Wind it up with a proper run, and then wait for the pendulums.
  ending: Eight pendulums, and they all stop on the stroke.
  picture: |2
        F=7 F=7 F-y f-7
        = = = = ! o o |
        = L=J L-J L-J v
        =             |
        L-7           ^
          o           |
    G..o-oj           L-7
                        !
    F--->-<--oo--!--!---J
    | u u u u u u u u
    L-o-o-o-o-o-o-o-o-
      v v v v v v v v
      | | | | | | | |
      @ @ @ @ @ @ @ @
      | | | | | | | ^
      | | | | | ^ ^
      | | | ^ ^
      | ^ ^
      ^

High Tea:
  theme: temple
  solution: d20:f20
  nudge: Stir it once, with a good swing, and wait for the steam.
  ending: Milk, no sugar.
  picture: |2
          *   *
          L7  |   *
          FJ  L7  |    *
          L7   |  L7   |
           |   |   |   |
          FJ  FJ  FJ  FJ
          |   |   |   |
          |   |   |   |
    F==-!-o-o-o-o-o-o-o...
    =     n   n   n   n
    =     n   n   n   n
    =         f7
    o         ||
    o       f-JLo7
    lo7     L-7F-J
      |   f---jL>-<->-<--7
      |   L--o7F->-<->-<7v
      |   F-o-JL--===7  v|
      |   Lo7F==7F===J  |^
      |G..o-J=##=L===7  ^|
      L---o-7=##L====J  LJ
        Fo--JL=======!---y
        L---o-7F--!---!--J
          F!--Jl---y
          L-!---!--J

Fountain:
  theme: glacier
  symmetry: mirror
  size: [25, 24]
  nudge: What the pump sends up must come down on both sides.
  ending: Throw in a coin.
  picture: |2
             |
          F--o((
          *  |
        F----o(
        |    |
        * F--o((
          *  |
      F------o(
      |      |
      * F----o((
        |    |
        *    !
             |
    F========J
    =
    Ly
     l-oo--!-7
             v
             |
             ^
    F--------J
    |
    L----o----7
     )---o----J

Streamers:
  theme: neon
  solution: v19:t19
  nudge: Pull the string hard enough, and every one of them will curl.
  ending: Surprise!
  picture: |2
        *
        |    *
        |    |    *
        |    |    |    *
        |    |    |    |
     F-7|  F7|  F7|  F7|
     | ||  |||  |||  |||
     L-+J  L+J  L+J  L+J
       |    |    |    |
       |    |    |    |
       |    |    |    |
    F--o----o----o----o-
    |  n    n    n    n
    !  n    n    n    n
    |
    L===========-!--!--oy
                        o
    F--->-<->-<->-<-----J
    L--oo---oo---o----o..G

Yo-Yos:
  theme: ember
  symmetry: mirror
  size: [25, 23]
  nudge: What goes out to the end of its string comes back.
  ending: And every one back in the hand.
  picture: |2
    F-------o--(
    L----------7
      F====7 F-J
      =    o !
      Ly   o v
       l-7 | |
         ! | ^
         | L-J
         L---7
             |
    >---@--<-o(
             |
     >--@--<-o(
             |
     >--@--<-o(
             |
      >-@--<-o(
             |
      >-@--<-o(
             |
       >@--<-o(
             |
             |

Eye of the Storm:
  theme: glacier
  symmetry: quarter
  size: [23, 23]
  yaw: 30
  nudge: All four winds blow towards the same calm place.
  ending: Quiet, isn't it?
  picture: |2
      F=====-!--oy
      =          o
      | F-->-<---J
      ! | u   u
      | | u u u
      n L-o-o-o-
          | | |
          | | |
          * | |
            * |
              *
               #

Tartan:
  theme: temple
  solution: a1:c1
  yaw: 12
  nudge: One good throw of the shuttle starts both the warp and the weft.
  ending: Over, under, over, under.
  picture: |2
    G..o--oo--!--!---oy
                      o
    F=======-->-<->-<-J
    | u
    L-o-7 u u u u u
      | L-o-o-o-o-o-
    F-J   + + + + +
    L-7   + + + + +
      |   + + + + +
     )o+++++++++++++----*
      |   + + + + +
     )o+++++++++++++---*
      |   + + + + +
     )o+++++++++++++--*
      |   + + + + +
     )o+++++++++++++-*
      |   + + + + +
     )o+++++++++++++*
      |  FJFJFJFJFJ
         L7L7L7L7L7
         FJFJFJFJFJ
         L7L7L7L7L7
         FJFJFJ | |
         | | |  * *
         * * *

Cat's Whiskers:
  theme: quantum
  symmetry: mirror
  size: [25, 20]
  nudge: It pricks up its ears long before it twitches.
  ending: Alive, as it turns out, and wanting dinner.
  picture: |2
        F7
        |Ly
        | ly
        v  l7
        |   L==7
        ^      =
        |  ##  !
        !  ##  |
        |      n
        L-7
          |
    *-----o((   #
          |    ##
    *-----o((
          |
    *-----o((
          |
          L-7
            L-o.

Log Flume:
  theme: ember
  solution: a1:c1
  yaw: -16
  nudge: A modest push is enough, because the hill does the rest.
  ending: You will get wet.
  picture: |2
    G..o-->>>---<<<--o-->>-7
                           |
    F---<<<--o-->>>--<--oo-J
    o
    lo--<<-========->>-!--!7
                           |
                     *     |
                 *   |     !
             *   |   |     |
         *   |   |   |     |
         | u | u | u | u   !
         | u | u | u | u   |
        -o-o-o-o-o-o-o-o---J
         n | n | n | n |
         n | n | n | n |
           |   |   |   |
           *   |   |   |
               *   |   |
                   *   |
                       *

Zipper:
  theme: quantum
  symmetry: half
  size: [23, 22]
  yaw: -8
  nudge: Each side has teeth that fit the gaps in the other.
  ending: Done up to the chin.
  picture: |2
    F=======-!--!------(
    o
    lo-oo->-<-->-<-->-<7
      F-------o--------J
    ))o-----------*
      |
      |
      |
    ))o-----------*
      |
      |
      |
    ))o-----------*
      |
      |
      |
    ))o-----------*
      |

Millipede:
  theme: meadow
  symmetry: flip
  size: [25, 19]
  nudge: It thinks for a long time before it moves a single leg.
  ending: Best foot forward, all twenty of them.
  picture: |2
    )---->-<---->-<---->-<--7
        F----o------!-------J
    F===J   *
    =       | *
    | F-oy  | | * *
    v |  o  | | | | * *
    | o  L--o-o-o-o-o-o-o-o-
    ^ o     n n n n n n
    L-J     n   n   n
                            #

Jellyfish:
  theme: glacier
  symmetry: mirror
  size: [24, 21]
  nudge: The bell pulses first, and the sting comes after.
  ending: Do not touch.
  picture: |2
          F=-!-7
        F=JF---J
      F=J  L---7
      !F-------J
    foJL-------7
    o F--------J
    | L--------(
    v
    |  u  u  u
    ^  u  u  u
    L--o--o--o-
       |  |  |
      FJ FJ FJ
      |  |  |
      L7 L7 L7
       |  |  |
      FJ FJ FJ
      |  |  |
      *  L7 L7
          *  |
             *

Sands of Time:
  theme: temple
  symmetry: mirror
  size: [23, 24]
  nudge: The last grains are the ones that fall together.
  ending: Soft-boiled.
  picture: |2
    ############

    F----o----(
    |
    L---oo---oy
              o
      F-!---!-J
      |
      L-->-<--7
              =
              =
              =
      F=======J
      | u u u
      | u u u
      | u u u
      L-o-o-o-
        | | |
        | | |
        | | |
        | | |
        * * *

    ############

Roman Candle:
  theme: neon
  solution: v23:t23
  message: Light the fuse, and stand well back.
  nudge: A fuse this long still needs a proper spark.
  ending: Ooh. Aah.
  picture: |2
             *   *
             |   |
        *    |   |    *
        L7   |   |   FJ
         | F-o- -o-7 |
         | | n   n | |
         L-o(n   n)o-J
           |       |
    *------o(( # ))o------*
           |       |
         F-o((   ))o-7
        FJ |       | L7
       FJ  |   |   |  L7
       *   L---o(  |   *
               |   |
              )o---J
               |
     F=========J
     =
     L->-<->-<->-<->-<7
     F--!---!---!-----J
     o
     lo--o---o---o----o..G

Celtic Cross:
  theme: temple
  symmetry: quarter
  size: [25, 25]
  yaw: 45
  nudge: Follow one strand through its knot, and you have followed all four.
  ending: No sword required.
  picture: |2
    F-o7
    o##|
    |##!
    L--+-=====-!-(
       |
       v
       |   u u u
       ^   u u u
       | F-o-o-o-
       o o | | |
       l-j * | |
             * *
                #

Pan Pipes:
  theme: ember
  solution: x23:v23
  nudge: One good breath is enough for every pipe.
  ending: All eight notes, in one chord.
  picture: |2
       *
       |  *
       v  |  *
       |  v  |  *
       ^  |  v  |  *
       |  ^  |  |  |  *
       |  |  ^  |  |  |  *
       |  |  |  |  |  |  |  *
       |  |  |  |  |  |  |  |
       |  |  |  |  |  |  |  |
      #=##=##=##=##=##=##=##=
       |  |  |  |  |  |  |  |
       |  |  |  |  |  |  |  |
       |  |  |  |  |  |  |  |
    F--o--o--o--o--o--o--o-7|
    =  n  n  n  n  n  n  n ||
    =  n  n  n  n  n  n  n LJ
    =
    L-!--!--!--!--!--!--oy
                         o
    F------>-<->-<->-<---J
    |
    L------o------o-----o..G

Meander:
  theme: temple
  symmetry: flip
  size: [25, 25]
  nudge: Every river here winds the same way, and all reach the sea together.
  ending: It took its time, and was not late.
  picture: |2
    F=====-!--!-->-<--oo-o-(
    o
    lo7
      |
    ))o-7 F---7 F---7 F---7
      | | | F-J | F-J | F-J
      | L-J L---J L---J L-*
      |
    ))o-7 F---7 F---7 F---7
      | | | F-J | F-J | F-J
      | L-J L---J L---J L*

    #########################

Open Wide:
  theme: ember
  symmetry: mirror
  size: [25, 23]
  nudge: The top jaw and the bottom jaw are wound by the same spring.
  ending: This will not hurt a bit.
  picture: |2
        F==-!--7
      F=JF-----J
      !  L-----7
    foJF-------J
    o  |###F---(
    v  |###L--7
    |  |###F--J #
    ^  L---J    #
    | u
    L-o-7 u u u
      | L-o-o-o-
      o   | | |
      o   | | |
      o   | | |
      o   * * *
      o
      o   * * *
      o   | | |
      o   | | |
      l---o-o-o-
          n n n
          n n n
        #########

Peacock:
  theme: meadow
  symmetry: mirror
  size: [25, 24]
  nudge: It struts about for a while before it spreads its tail.
  ending: Every eye open at once.
  picture: |2
              @
          @   O
          O   |
       @  |   |
       O  |   |
       |  |   |
     @ L-7L-7 |
     O   |  | |
     |   L-7L-o(
     L---7 |  | #
    @O-7 | L--o(#
       | |    | #
       | L----o(#
       |      | #
       L------o(#
              | #
     F========J #
     =
     L->-<->-<7
       F-!--!-J
       o
       loo-----7
    F----------J
    L------o---(

Supernova:
  theme: quantum
  symmetry: quarter
  size: [25, 25]
  yaw: 24
  nudge: Everything falls inward before anything flies out.
  ending: It will be seen from a long way off.
  picture: |2
    )----y     *
    F----j   * |
    L====7 * | |
    F====J | | |
    L>-<-7 | | |
    F>-<-J | | |
    L-!--7 | | |
    F----J | | |
    L------o-o-o-
           n n n
           n   n

                #

Birthday Cake:
  theme: neon
  solution: v23:t23
  nudge: "Take a deep breath: one is all that you get."
  ending: Make a wish.
  picture: |2
         *  *  *  *  *
         O  O  O  O  O
         |  |  |  |  |
         |  |  |  |  |
         |  |  |  |  |
         |  |  |  |  |
         |  |  |  |  |
         |  |  |  |  |
       F-o--o--o--o--o--.
       | n  n  n  n  n
       | n  n  n  n  n
       L===============7
                       =
      F-!--!--!--!--!--J
      |
      L7 F-7 F-7 F-7 F-7
       l-J l-J l-J l-J o
                       lo7
     F->-<->-<->-<->-<---J
     |
     o
     o
     lo--o---o---o----o..G
    #######################

Snowflake:
  theme: glacier
  symmetry: quarter
  size: [25, 25]
  yaw: 45
  nudge: It grows from the middle, and every arm is the same.
  ending: No two machines are alike.
  picture: |2
    )-oy        *
       o        |
       !    *---o((
       L=7      |
         =    ))o----*
         =      |
         =*-----o((
         !      |
         L->-<--J



                #

Spider:
  theme: neon
  symmetry: mirror
  size: [25, 25]
  nudge: Count the legs once it has finished spinning.
  ending: It is more afraid of you.
  picture: |2
    )----------7
      F--------J
      L--------7
        F======J
        L======7
          F-!--J
          L----7
        *      v
        |      |
        |      ^
        |      |
    *   |    foJ
    |   |    o
    |   L----o((
    |        |  #
    L--------o((#
             |  #
      F------o((#
      |      |  #
      |   F--o((
      |   |  |
      *   |  L-7
          *    .

Crown Jewels:
  theme: temple
  symmetry: mirror
  size: [25, 22]
  nudge: The band is polished first, and the points are set last.
  ending: Long may you roll.
  picture: |2
              *
    *         O
    O     *   |
    |     O   |
    L7    |   |
     |  * | * |
     L7 O | O |
      | | | | |
      | | | | |
     -o-o-o-o-o7
      n n n n n|
      n   n   n|
      F-!--!---J
      =  ##  ##
      =  ##  ##
      L->-<->-<7
               o
      F------ooj
      |
      L--------7
      )---o----J

Fish Bones:
  theme: glacier
  solution: k20:m20
  nudge: The head has a long way to think before the ribs hear of it.
  ending: It was at least this big.
  picture: |2
             *
             |   *
        F==7 |   |   *
      F=J  = |   |   |
      !  # = |   |   |   *
    F-J    ! |   |   |   |  #
    v      | | u | u | u | ##
    |      | | u | u | u | #
    ^      L-o-o-o-o-o-o-o.#
    |        n | n | n | n #
    o        n | n | n | n ##
    lo7        |   |   |    #
      |        |   |   *
      |        |   *
      |        |
      |        *
      |
      L->-<->-<->-<->-<->-<-7
                            |
              G..o----o-----J

Big Bang:
  theme: quantum
  symmetry: both
  size: [25, 25]
  nudge: All four corners of the universe are wound up before anything goes off.
  ending: The Chromates have seen enough. You may have the secrets of the universe.
  picture: |2
    F----->-<--(
    |F=========7
    ||         |
    v|    @-7  |
    ||      |  |
    ^|   *--o((!
    ||      |  |
    ||  *---o((|
    ||      |  |
    || *----o((|
    ||      |  |
    lj      L--J
                #
