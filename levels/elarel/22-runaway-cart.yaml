format: 2
name: Runaway Cart
intro: Once pushed, a cart rolls one cell a turn until it is blocked.
nudge: You cannot be on the plate and at the door, but the cart takes its time.
idea: The cart is sent the slow way to the plate, so that the door opens just as you reach it.
solution: DDLLDLUUULUURRDLULDDDLDRULLLU
proved: true
