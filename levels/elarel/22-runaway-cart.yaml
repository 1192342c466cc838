format: 1
name: Runaway Cart
intro: Once pushed, a cart rolls one cell a turn until it is blocked.
solution: DDLLDLUUULUURRDLULDDDLDRULLLU
proved: true
