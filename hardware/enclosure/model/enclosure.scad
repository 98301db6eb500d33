// The Mexico table's enclosure. Any value in design.scad or measures.scad can be set with -D:
//   openscad -D tray_width=260 -D 'show="deck"' -o deck.dxf enclosure.scad
include <panels.scad>
use <bay.scad>

// One of the views at the end of this file, or the name of one flat part.
show = "table";

// For the pictures: the colour of each pixel, and each seat's peg as its place, colour and ink.
lit = [];
pegs = [];
// And the camera that the labels face.
$target = $vpt;
$turns = $vpr;
$distance = $vpd;

wood = "#d9b382";
dark = "#4a4a50";
felt = "#3d4a44";

module level(name, z, thickness = ply) translate([0, 0, z]) linear_extrude(thickness) panel(name);

module top_layer(name) for (layer = top_layers) if (layer[0] == name) level(name, layer[1], layer[2]);

// The sides count anticlockwise from the front. Each is moved `apart` outwards, and cut off at `height`.
module walls(sides, apart = 0, height = side_height) color(wood) for (side = sides) rotate(90 * side)
  translate([0, -inside[1 - side % 2] / 2 - apart, (deck_z + base_z) / 2]) rotate([90, 0, 0])
    linear_extrude(ply) intersection() {
      panel(["front", "side", "back", "side"][side]);
      translate([0, (height - side_height) / 2]) square([deck.x + deck.y, height], center = true);
    }

module floor_and_plinth() {
  color(dark) level("floor", floor_z);
  color(wood) level("plinth", floor_z + ply);
}

module lamps(sides) for (side = sides) rotate(90 * side)
  color("#fff9c4") block([0, 1 - inside[1 - side % 2] / 2, -lamp_drop - 4], [lamp_lengths[side % 2], 3, 8]);

module chamber(sides) {
  walls(sides);
  floor_and_plinth();
  lamps(sides);
  translate([0, 0, -camera_depth]) camera_module();
}

module view() translate([0, 0, -camera_depth]) view_cone(camera_depth, 2 * camera_depth * [slope_x, slope_y]);

module bay() {
  color(wood) level("base", base_z);
  boards();
}

module strip() translate([0, 0, crown_top]) {
  color("#151515") for (side = [0:3])
    rotate(90 * side) block([0, -strip_ring[1 - side % 2], 0], [strip_pieces[side % 2] * pixel_pitch, 10, 1]);
  for (index = [0:len(pixel_places) - 1]) color(index < len(lit) ? lit[index] : "#555555")
    translate(pixel_places[index]) block([0, 0, 1], [7, 7, pixel_height - 1]);
}

module seat_pegs() for (index = [0:1:len(pegs) - 1]) translate(pegs[index][0]) {
  color(pegs[index][1]) cylinder(d = peg, h = glass);
  color(pegs[index][2]) translate([0, 0, glass]) linear_extrude(0.3)
    text(str(index + 1), size = 10, font = ":bold", halign = "center", valign = "center");
}

// Its layers are lifted `apart` from each other. Glass comes last: a preview shows only earlier things through it.
module top(apart = 0) {
  color(wood) top_layer("deck");
  translate([0, 0, apart]) {
    color("#e8cfa6") top_layer("seat");
    translate([0, apron_y, 0]) buttons(button_xs[1] - button_xs[0], button_hole + 4);
  }
  translate([0, 0, 3 * apart]) color("#2e6b45") top_layer("rim");
  translate([0, 0, 4 * apart]) {
    color(felt) top_layer("crown");
    color("#e8cfa6") level("engraving", crown_top, 0.2);
    strip();
    seat_pegs();
  }
  if (apart == 0) dice(die_size);
  color("#b3e5fc", 0.45) block([0, 0, 2 * apart - glass], [pane.x, pane.y, glass]);
}

if (show == "table") {
  chamber([0:3]);
  bay();
  top();
} else if (show == "open") {
  chamber([2, 3]);
  bay();
  view();
  translate([0, 0, 100]) top(apart = 60);
} else if (show == "box") {
  walls([0:3], apart = 110);
  floor_and_plinth();
  labels([
    ["Front, with the holes for wires and the buzzer", [0, -inside.y / 2 - 119, base_z + 30], [0, -8]],
    ["Back, with the holes for power", [0, inside.y / 2 + 110, deck_z - 30], [0, 4]],
    ["Side", [-inside.x / 2 - 110, 60, deck_z - 40], [-3, 3]],
    ["Plinth", [0, 20, floor_z + 2 * ply], [-3, 13]],
    ["Floor", [140, -60, floor_z + ply], [5, -14]],
    ["Drain", [inside.x / 2 + 119, 20 - inside.y / 2, floor_z + ply + 2], [5, -2]],
  ]);
} else if (show == "chamber") {
  chamber([2, 3]);
  view();
  labels([
    ["Lamp", [100, inside.y / 2, -lamp_drop], [9, 0]],
    ["What the camera sees", [0, 0, -20], [0, 6]],
    ["Camera", [0, 0, -camera_depth - 4], [19, 5]],
    ["Slot for the ribbon", [0, -24, floor_z + 2 * ply], [-5, -10]],
    ["Plinth", [28, -28, floor_z + 2 * ply], [15, -6]],
  ]);
} else if (show == "top") {
  top(apart = 70);
  labels([
    ["Crown", [crown.x / 2 - 25, 60, 280 + crown_top], [5, 0]],
    ["Rim", [rim.x / 2, 60, 220], [7.5, 0]],
    ["Glass", [pane.x / 2, 60, 140], [8.5, 0]],
    ["Seat", [deck.x / 2 - 15, 60, 70], [5, 0]],
    ["Deck", [deck.x / 2 - 15, 60, -glass], [5, 0]],
  ]);
} else if (show == "strip") {
  chamber([0:3]);
  top();
  labels([
    ["First pixel", concat(pixel_places[0], crown_top), [7, 3]],
    ["Hole for its wires", [strip_ring.x, -strip_ring.y, crown_top], [3, -1]],
    ["Join here", [-strip_ring.x, -strip_ring.y, crown_top], [-3, 0]],
    ["Join here", [-strip_ring.x, strip_ring.y, crown_top], [-3, 0]],
    ["Join here", [strip_ring.x, strip_ring.y, crown_top], [3, 0]],
    ["The roll's scale", concat(beside(0, roll_pixels - 1, 15), crown_top), [-8, 4]],
  ]);
} else if (show == "bay") {
  walls([0:3], height = floor_z - base_z);
  bay();
  power();
  signals();
  bay_labels();
} else panel(show);

// Read by the program that writes the cut list.
echo(measures = [
  ["parts", parts],
  ["cameraDepth", camera_depth],
  ["lampDrop", lamp_drop],
  ["lampLengths", lamp_lengths],
  ["inside", inside],
  ["pane", [pane.x, pane.y, glass]],
  ["size", [deck.x, deck.y, crown_top - base_z]],
  ["floorTop", floor_z + ply - base_z],
  ["lampsBelowTop", lamp_drop + deck_z],
  ["stripPieces", strip_pieces],
  ["buttonHole", button_hole],
  ["topLayers", top_layers],
  ["pixels", [for (at = pixel_places) [at.x, at.y, crown_top + pixel_height]]],
  ["pegHoles", [for (at = peg_holes) [at.x, at.y, crown_top]]],
  ["peg", [peg, glass]],
]);
