// The electronics in the bay, for the pictures. The wiring diagram gives the pins.
include <measures.scad>
use <props.scad>

bay_z = base_z + ply + 5;
wire_z = floor_z - bay / 2;
edge = inside / 2;
pi_at = [-60, -15];
nano_at = [55, -70];
fuse_at = [60, 85];
plus_at = [90, 25];
ground_at = [135, 25];
capacitor_at = [112, 60];
socket_at = [60, edge.y];
buzzer_at = [0, 4 - edge.y];
exit_at = [edge.x - 25, -edge.y];

function on_base(at) = [at.x, at.y, bay_z];
function aloft(at) = [at.x, at.y, wire_z];

module run(colour, points, diameter = 2) wire(colour, [for (at = points) aloft(at)], diameter);

module boards() {
  translate(on_base(pi_at)) raspberry_pi();
  color("#1565c0") block(on_base(nano_at), [45, 18, 8]);
}

module power() {
  color("#505050") translate(aloft(socket_at)) rotate([90, 0, 0]) cylinder(d = 13, h = 36, center = true, $fn = 16);
  color("#f9a825") block(aloft(fuse_at) - [0, 0, 6], [16, 34, 12]);
  color("#ef6c00") for (at = [plus_at, ground_at]) block(aloft(at) - [0, 0, 4], [30, 18, 8]);
  color("#283593") translate(on_base(capacitor_at)) cylinder(d = 13, h = 30, $fn = 16);
  run("#c62828", [socket_at, fuse_at, [fuse_at.x, 50], plus_at, [135, -40], exit_at - [1, -15], exit_at - [1, 25]], 4);
  run("#151515", [socket_at - [-4, 16], [ground_at.x, 110], ground_at, exit_at + [4, 60], exit_at + [4, -25]], 4);
  run("#c62828", [plus_at, capacitor_at]);
  run("#151515", [ground_at, capacitor_at]);
}

module signals() {
  color("#151515") translate(aloft(buzzer_at)) rotate([90, 0, 0]) cylinder(d = 22, h = 8, center = true, $fn = 16);
  run("#8e24aa", [nano_at - [10, 8], buzzer_at + [2, 4]]);
  run("#151515", [nano_at - [16, 8], buzzer_at + [-3, 4]]);
  run("#2e9e4f", [nano_at + [10, -8], exit_at + [-6, 20], exit_at - [6, 25]]);
  run("#151515", [nano_at + [16, 8], ground_at]);
  run("#1e88e5", [pi_at + [-22, 24], pi_at + [-60, 24], [-120, -125], exit_at + [-22, 30], exit_at - [9, 0], exit_at - [9, 25]], 3);
  run("#757575", [pi_at + [42, -18], [10, nano_at.y], nano_at - [22, 0]], 5);
  run("#f5f5f5", [pi_at + [-30, -28], pi_at + [-30, -45], [-140, -60], [-140, 80], [-60, 120], [-60, edge.y + 25]], 5);
  color("white") hull() for (at = [aloft(pi_at + [5, 0]), [pi_at.x + 5, pi_at.y, floor_z]]) block(at, [16, 10, 1]);
}

module bay_labels() labels([
  ["Socket for the lights' supply", aloft(socket_at), [0, 4]],
  ["The Pi's supply", aloft([-60, edge.y - 10]), [-14, 0]],
  ["Fuse", aloft(fuse_at), [16, 3]],
  ["Capacitor", aloft(capacitor_at), [11, 2]],
  ["Ground", aloft(ground_at), [8.5, 1]],
  ["5 V", aloft(plus_at), [13.5, -2]],
  ["Nano", on_base(nano_at), [17, 0]],
  ["Ribbon", [pi_at.x + 5, pi_at.y, floor_z], [-14, 6]],
  ["Pi", on_base(pi_at - [15, 10]), [-13.5, 0]],
  ["Buttons' wires", aloft([-120, -110]), [-8.5, 0]],
  ["Buzzer", aloft(buzzer_at), [-4, -3]],
  ["To the duct", aloft(exit_at - [0, 22]), [3, -1]],
]);
