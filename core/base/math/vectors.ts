// The first half of each union lets a `number[]` be cast to it, which TypeScript refuses for a readonly tuple alone.

/** A point or direction, as `[x, y, z]`. One unit is one block. */
export type Vec3 = [x: number, y: number, z: number] | readonly [x: number, y: number, z: number];
/** A rotation as a quaternion, `[x, y, z, w]`. It is normalised before use. */
export type Quat = [x: number, y: number, z: number, w: number] | readonly [x: number, y: number, z: number, w: number];

/** A vector that its holder writes to. */
export type MutableVec3 = [x: number, y: number, z: number];
