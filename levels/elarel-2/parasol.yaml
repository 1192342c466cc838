format: 2
name: Parasol
intro: Six beams, no switch, and one cart that will not wait.
nudge: Each beam goes dark for one turn. You will have to be quicker than a walk to be there.
idea: You clear the cart's track, start it, and take short cuts to walk under each bank of lasers exactly in its shadow.
solution: RDDRRRRURRDRDLULDDRDLLRUUULLLLLUUUUULURDDDRR.RRRRDDDURRRRR.RRRDDDLDLLLDLDDRRLLLL
