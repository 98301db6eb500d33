// The build from a picture frame and a cardboard box. The top of the pane is z = 0, and the front is towards -y.
include <frame-box-design.scad>
use <props.scad>

// "table", "box" (seen through its near walls) or "top" (its layers lifted apart).
show = "table";
// The camera that the labels face.
$target = $vpt;
$turns = $vpr;
$distance = $vpd;

card = "#c49a62";
sheet = 4;
// An A4 frame, face down: its moulding's width and depth, and the lip that the pane rests on.
moulding = 15;
frame_depth = 18;
lip = 5;

lid_z = -pane.z - lip - sheet;
floor_z = lid_z - box.z;

module ring(outer, inner, z, height) translate([0, 0, z]) linear_extrude(height) difference() {
  square(outer, center = true);
  square(inner, center = true);
}

module walls(sides) for (side = sides) rotate(90 * side) {
  color(card) block([0, -(box[1 - side % 2] + sheet) / 2, floor_z], [box[side % 2] + 2 * sheet, sheet, box.z]);
  color("#303034") block([0, -box[1 - side % 2] / 2, floor_z], [box[side % 2], 1, box.z - 1]);
  if (side % 2 == 0) color("#fff9c4") block([0, 2 - box.y / 2, -lamp_drop - 4], [lamp_length, 3, 8]);
}

module inside() {
  color("#303034") block([0, 0, floor_z - sheet], [box.x, box.y, sheet]);
  color("#55555c") block([0, 0, floor_z], [150, 110, -camera_depth - 11 - floor_z]);
  translate([0, 0, -camera_depth]) camera_module();
}

module outside() translate([0, -box.y / 2, floor_z]) {
  color("white") block([0, box.y / 4 - 45, 1], [16, box.y / 2 + 20, 1]);
  translate([0, -65, 0]) raspberry_pi();
  color("#e0e0e0") block([0, -160, 0], [300, 70, 40]);
  translate([-15, -160, 40]) buttons(70, 34);
}

module top(apart = 0) {
  color(card) ring([box.x, box.y] + 2 * [sheet, sheet], window, lid_z, sheet);
  translate([0, 0, apart]) color("#6d4c41") {
    ring([pane.x, pane.y] + 2 * [moulding, moulding], [pane.x, pane.y], lid_z + sheet, frame_depth);
    ring([pane.x, pane.y], [pane.x, pane.y] - [12, 12], lid_z + sheet, lip);
  }
  translate([0, 0, 3 * apart]) color("#2e6b45") {
    ring([pane.x, pane.y], [tray.x, tray.y], 0, sheet);
    ring([tray.x, tray.y] + 4 * [sheet, sheet], [tray.x, tray.y], 0, tray.z);
  }
  if (apart == 0) dice(die_size);
  color("#b3e5fc", 0.45) block([0, 0, 2 * apart - pane.z], pane);
}

// A measure between two heights, with its figure, beside the back wall.
module height(x, from, to) color("#d32f2f") translate([x, box.y / 2, 0]) {
  block([0, 0, from], [2, 2, to - from]);
  for (z = [from, to]) block([0, 0, z - 1], [16, 2, 2]);
  translate([8, 0, (from + to) / 2]) rotate([90, 0, 0]) linear_extrude(1) text(str(to - from), size = 18, valign = "center");
}

if (show == "top") {
  top(apart = 70);
  labels([
    ["Card tray", [pane.x / 2 - 10, 40, 210 + sheet], [6, 0]],
    ["Pane", [pane.x / 2 - 10, 40, 140], [6, 0]],
    ["Frame, face down", [pane.x / 2 + moulding, 40, 70], [4, 0]],
    ["Lid", [box.x / 2 - 10, 40, lid_z + sheet], [4, 0]],
  ]);
} else {
  walls(show == "box" ? [2, 3] : [0:3]);
  inside();
  outside();
  if (show == "box") {
    height(box.x / 2 + 25, -lamp_drop, 0);
    height(box.x / 2 + 100, -camera_depth, 0);
    translate([0, 0, -camera_depth]) view_cone(camera_depth - pane.z - 1, view);
    color("#b3e5fc", 0.45) block([0, 0, -pane.z], pane);
    labels([
      ["Pane", [-100, 0, 0], [-3, 6]],
      ["Lamp", [110, box.y / 2, -lamp_drop], [-1, 10]],
      ["Camera on books", [0, 0, -camera_depth - 4], [15, -4]],
      ["Pi", [0, -box.y / 2 - 65, floor_z + 3], [11, -3]],
    ]);
  } else top();
}
