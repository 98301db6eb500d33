// Things that are bought rather than made, for the pictures of every build.

// Stands on `at`.
module block(at, size) translate(at + [0, 0, size.z / 2]) cube(size, center = true);

// Where the pips of each value lie, in quarters of a face.
function pips(value) = [
  if (value % 2 == 1) [0, 0],
  if (value > 1) each [[-1, -1], [1, 1]],
  if (value > 3) each [[-1, 1], [1, -1]],
  if (value == 6) each [[-1, 0], [1, 0]],
];

module die(at, turn, value, size) translate(at) rotate(turn) {
  color("white") block([0, 0, 0], size * [1, 1, 1]);
  color("black") for (pip = pips(value))
    translate(size * [pip.x / 4, pip.y / 4, 1]) cylinder(d = size / 4.5, h = 0.2, $fn = 16);
}

module dice(size) {
  die([-25, 25, 0], 20, 4, size);
  die([10, 40, 0], 55, 1, size);
}

// Stop and Reroll, `apart` from each other.
module buttons(apart, diameter) for (index = [0, 1]) translate([(index - 0.5) * apart, 0, 0]) {
  color(["#d32f2f", "#2e9e4f"][index]) cylinder(d = diameter, h = 7, $fn = 32);
  color("#202020") translate([[-1, 1][index] * 24, 0, 0]) linear_extrude(0.3)
    text(["STOP", "REROLL"][index], size = 13, valign = "center", halign = ["right", "left"][index]);
}

// The front of its lens is at the origin.
module camera_module() {
  color("#1b7f3b") block([0, 4, -11], [25, 24, 2]);
  color("black") block([0, 0, -9], [11, 11, 9]);
}

module raspberry_pi() {
  color("#1b7f3b") block([0, 0, 0], [85, 56, 3]);
  color("silver") for (y = [-18, 0, 18]) block([33, y, 3], [19, 14, 14]);
  color("#202020") block([-10, 24, 3], [51, 5, 8]);
}

// What a lens at the origin sees, up to `depth` above it, where the view is `size`.
module view_cone(depth, size) color("#64b5f6", 0.3) linear_extrude(depth, scale = depth) square(size / depth, center = true);

module wire(colour, points, diameter = 2) color(colour) for (index = [1:len(points) - 1])
  hull() for (at = [points[index - 1], points[index]]) translate(at) sphere(d = diameter, $fn = 8);

// Shrinks its children towards the eye. They look the same, and nothing hides them.
module in_front() translate($target) rotate($turns) translate([0, 0, $distance / 2]) scale(0.5)
  rotate([-$turns.x, 0, 0]) rotate([0, 0, -$turns.z]) translate(-$target) children();

// Each label is its words, the point that they name, and the way from there to them in the picture, in letter heights.
module labels(list) in_front() for (label = list) translate(label[1]) rotate($turns) scale($distance / 125) {
  way = label[2];
  color("#d32f2f") linear_extrude(0.01) {
    circle(d = 0.55, $fn = 12);
    hull() for (at = [[0, 0], way]) translate(at) circle(d = 0.14, $fn = 8);
  }
  color("black") linear_extrude(0.01) translate(way + 0.4 * [sign(way.x), way.x == 0 ? sign(way.y) : 0])
    text(label[0], size = 1, font = "Liberation Sans", halign = ["right", "center", "left"][sign(way.x) + 1],
      valign = way.x != 0 ? "center" : way.y > 0 ? "bottom" : "top");
}
