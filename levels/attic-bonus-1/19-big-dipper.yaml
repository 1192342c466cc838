format: 1
name: Big Dipper
theme: ember
camera:
  yaw: -20
  pitch: 48
  zoom: 1
ending: Please remain seated until the Chromate has come to a complete stop.
board: |
  .G4  .4 .4   ~S4 ~4 ~4   >3  >2  >1   >   ~   ~    <   <1  <2   ~s3 ~S3 >2   >1 >   ~ ~7
  _    _  _    _   _  _    _   _   _    _   _   _    _   _   _    _   _   _    _  _   _ ~
  _    _  _    _   _  _    _   _   _    _   _   _    _   _   _    _   _   _    _  _   _ ~
  ~F   ~  ~    <   <1 <2   <3  ~S4 ~s4  >3  >2  ~2   <2  <3  ~S4  ~s4 >3  >2   >1 >   ~ ~J
  ~    _  _    _   _  _    _   _   _    _   _   _    _   _   _    _   _   _    _  _   _ _
  ~    _  _    _   _  _    _   _   _    _   _   _    _   _   _    _   _   _    _  _   _ _
  ~Ls  ~S ~    ~   <  <1   ~2x ~2x ~2x  ~2x ~2x ~2x  ~2x ~2x >1   >   ~s  ~S   ~s ~7S _ _
  _    _  _    _   _  _    _   _   _    _   _   _    _   _   _    _   _   _    _  ~s  _ _
  _    _  _    _   _  _    _   _   _    _   _   _    _   _   _    _   _   _    _  ~S  _ _
  ~Fs  ~  ~S|e ~s  ~  ~S|e ~s  ~   ~S|e ~s  ~   ~S|e ~s  ~   ~S|e ~s  ~   ~S|e ~s ~J  _ _
  ~S|n _  _    _   _  _    _   _   _    _   _   _    _   _   _    _   _   _    _  _   _ _
  ~    _  _    _   _  _    _   _   _    _   _   _    _   _   _    _   _   _    _  _   _ _
  ~Ls  ~S ~S   ~   ~s ~S   ~S  ~   ~s   ~S  ~   .    .   .   .    .   .   .s   .  .   _ _
solution: a1:c1
proved: true
