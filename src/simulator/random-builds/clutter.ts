// Everything else that ends up in a tray: coins, crumbs, drops, hands and cups.
import { type Chance, ripple, smooth } from '../chance.ts';
import type { Colour, Solid } from '../render/ray.ts';
import type { Vec3 } from '../scene.ts';
import { anyColour, grey } from './colours.ts';
import { add, heading, TURN } from './poses.ts';

export function coin(chance: Chance, x: number, y: number): Solid {
  const radius = chance.between(8.5, 14);
  const hole = chance.maybe(0.7) ? radius * chance.between(0.12, 0.28) : 0;
  const [metal, relief, rings] = [grey(chance, 0.4, 0.9, 0.16), chance.next() ** 2 * 0.5, chance.maybe(0.5)];
  return {
    centre: [x, y, 0],
    radius: radius + 1,
    trace(ray): void {
      const away = (z: number): number => Math.hypot(ray.x + z * ray.dx - x, ray.y + z * ray.dy - y);
      const [near, far] = [away(0), away(1.8)];
      const face = near < radius && near > hole;
      if (!face && !(far < radius && far > hole)) return;
      if (!face && ray.z < 1) return;
      ray.z = face ? 0 : 1;
      const pattern = rings ? ripple(near * 1.2, 3) : ripple(ray.x * 0.7, ray.y * 0.7);
      ray.paint(metal, face ? 1 - relief * pattern : 0.7);
    },
  };
}

export function ball(centre: Vec3, radius: number, colour: Colour, shading = 0.55, reach = 150): Solid {
  return {
    centre,
    radius,
    trace(ray): void {
      const x = ray.x - centre[0];
      const y = ray.y - centre[1];
      const stretch = ray.dx * ray.dx + ray.dy * ray.dy + 1;
      const along = (centre[2] - x * ray.dx - y * ray.dy) / stretch;
      const room = along * along - (x * x + y * y + centre[2] * centre[2] - radius * radius) / stretch;
      if (room <= 0) return;
      const z = along - Math.sqrt(room);
      if (z >= ray.z) return;
      ray.z = z;
      ray.paint(colour, (1 - shading + (shading * (centre[2] - z)) / radius) / (1 + Math.max(0, z) / reach));
    },
  };
}

export function crumbs(chance: Chance, x: number, y: number): Solid[] {
  const colour = chance.maybe(0.6) ? grey(chance, 0.5, 0.9, 0.16) : anyColour(chance);
  return Array.from({ length: chance.whole(1, 7) }, () => {
    const radius = chance.between(0.6, 2.4);
    return ball([x + 5 * chance.normal(), y + 5 * chance.normal(), radius], radius, colour);
  });
}

/** A drop is a little lens: a dark rim and a glint. */
export function drop(chance: Chance, x: number, y: number): Solid {
  const radius = chance.between(1, 5);
  return {
    centre: [x, y, 0],
    radius,
    trace(ray): void {
      const away = Math.hypot(ray.x - x, ray.y - y) / radius;
      if (away > 1 || ray.z < 0.5) return;
      ray.dim(1.15 - 0.65 * smooth(away * 2 - 1));
      ray.blend([1, 1, 1], 0.8 * smooth(1 - Math.hypot(ray.x - x - radius / 3, ray.y - y) / (0.3 * radius)));
    },
  };
}

/**
 * A hand with its palm at `palm`, made of balls, and its arm or sleeve. `place` moves each ball, as for a view from above.
 * With `pointing`, the fingers point that way and the arm is long enough to leave the picture.
 */
export function hand(chance: Chance, palm: Vec3, place = (centre: Vec3): Vec3 => centre, pointing?: number): Solid[] {
  const tone = chance.between(0.35, 1);
  const skin: Colour = [tone, tone * chance.between(0.62, 0.82), tone * chance.between(0.48, 0.68)];
  const [facing, size, curl] = [pointing ?? chance.between(0, TURN), chance.between(0.7, 1.1), chance.between(0, 0.6)];
  const [shading, reach] = [chance.between(0.15, 0.6), chance.between(70, 400)];
  const limb = (from: Vec3, angle: number, length: number, radius: number, fall: number, colour = skin): Solid[] => {
    const count = Math.ceil(length / (0.6 * radius));
    return Array.from({ length: count }, (_, i) => {
      const along = (i / count) * length * size;
      const [x, y, z] = add(from, heading(angle), along);
      return ball(place([x, y, Math.max(radius * size, z - fall * along)]), radius * size, colour, shading, reach);
    });
  };
  const knuckle = (across: number, ahead: number): Vec3 =>
    add(add(palm, heading(facing + TURN / 4), across * size), heading(facing), ahead * size);
  // A hand that holds dice is half closed, and shows little of its fingers.
  const open = chance.pick([1, 1, 0.65, 0.4]);
  const splay = open * chance.between(0, 0.2);
  return [
    ...[-1.5, -0.5, 0.5, 1.5].flatMap((finger) => [
      ...limb(knuckle(finger * 17, 22), facing + finger * splay, open * chance.between(40, 70), 8.5, curl),
      ...(Math.abs(finger) < 1 ? limb(add(knuckle(finger * 30, -22), [0, 0, 10]), facing, 45, 22, 0) : []),
    ]),
    ...limb(knuckle(30, -10), facing + chance.between(0.4, 1.1), 20 + 30 * open, 10, curl),
    ...limb(
      add(knuckle(0, -35), [0, 0, 16]),
      facing + TURN / 2,
      pointing === undefined ? chance.between(20, 120) : 150,
      25,
      -0.5,
      chance.maybe(0.3) ? anyColour(chance) : skin,
    ),
  ];
}

/** An upturned cup of `radius` at the rim, `lift` above the glass. */
export function cup(chance: Chance, x: number, y: number, radius: number, lift = 0): Solid {
  const colour = chance.maybe(0.55) ? grey(chance, 0.04, 0.6, 0.3) : anyColour(chance);
  const [thick, taper, height] = [chance.between(1.5, 5), chance.between(0, 0.15), chance.between(60, 95)];
  const [inside, reach, bottom] = [chance.between(0.4, 1), chance.between(25, 200), chance.between(0.2, 0.9)];
  const [patchy, shift] = [chance.between(0, 0.6), chance.between(0, 99)];
  return {
    centre: [x, y, lift + height / 3],
    radius: Math.hypot(radius, height / 3),
    trace(ray): void {
      const beyond = (up: number): number => {
        const u = ray.x + (lift + up) * ray.dx - x;
        const v = ray.y + (lift + up) * ray.dy - y;
        return Math.sqrt(u * u + v * v) - radius + taper * up;
      };
      const start = beyond(0);
      const rim = start <= 0 && start > -thick;
      let up = 0;
      while (!rim && up < height && (start > 0 ? beyond(up) > 0 : beyond(up) < -thick)) up += height / 12;
      if ((start > 0 && up >= height) || lift + up >= ray.z) return;
      ray.z = lift + up;
      const shadow = 1 - patchy * smooth(8 * ripple(ray.x / 25 + shift, ray.y / 25) - 4);
      ray.paint(colour, rim ? 1 : ((up >= height ? bottom : 1) * inside * shadow) / (1 + up / reach));
    },
  };
}

/** An upturned cup from above, with its rim at the height `rim` and its closed end nearer the camera. */
export function cupFromAbove(chance: Chance, x: number, y: number, radius: number, rim: number): Solid {
  const colour = chance.maybe(0.55) ? grey(chance, 0.04, 0.6, 0.3) : anyColour(chance);
  const [taper, height, side] = [chance.between(0, 0.15), chance.between(60, 95), chance.between(0.4, 0.9)];
  return {
    centre: [x, y, rim - height / 2],
    radius: Math.hypot(radius, height / 2),
    trace(ray): void {
      for (let up = height; up >= 0 && rim - up < ray.z; up -= height / 12) {
        const u = ray.x + (rim - up) * ray.dx - x;
        const v = ray.y + (rim - up) * ray.dy - y;
        if (u * u + v * v > (radius - taper * up) ** 2) continue;
        ray.z = rim - up;
        ray.paint(colour, up === height ? 1 : side * (1 + (0.3 * u) / radius));
      }
    },
  };
}
