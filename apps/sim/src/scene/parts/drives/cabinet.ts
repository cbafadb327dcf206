// The cabinet is 600 wide, 900 high and 250 deep, and `at` is the centre of its front, so give it z = 0.25.
// What goes with it, in metres from that point:
//   display      [-0.17,  0.30,  0]       panel-door   [ 0,    -0.14,  0]  (hinged on the side that `parkAt` is on)
//   three-phase  [-0.14,  0.02, -0.14]    dc-bus       [ 0.15,  0.02, -0.14]
//   single-phase [-0.14, -0.24, -0.14]    terminals    [ 0.15, -0.22, -0.14]
// Its conduits drop to the floor behind it. The door needs 0.35 m clear beside its hinge, and 0.6 m in front.
// A proving unit hangs on the wall at z = 0.06, and needs 0.3 m clear on its right for the meter.
export {}
