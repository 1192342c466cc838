format: 1
name: The Garden Gate
theme: meadow
camera:
  yaw: -14
  pitch: 52
  zoom: 1
intro: Pippin had never been farther than her own fence. She packed a sandwich and told the twins that they were coming too. Equal said yes. Opposite said no, which is how he says yes.
ending: She left the gate open, for coming home.
board: |
  _ _   _   #   .g #   _   _   _
  # _   _   #   .G #   _   _   #
  _ .|s .|s .|s .  .|s .|s .|s _
  _ .   .   .   .S .   .   .   _
  _ .   #   .   .s .   #   .   _
  _ L   .|w .   .s .S  .|e J   _
solution: e2:e3 e3-d6 d6:e6 e6-h4 h4:h6 h6-e1
proved: true
