format: 1
name: No Way Back
intro: A fallfloor becomes a hole as soon as you step off it.
solution: RRDDDDRRURULUURDDRRDDLLURULLLU
proved: true
