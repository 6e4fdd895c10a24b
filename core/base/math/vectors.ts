/** A point or direction, as `[x, y, z]`. One unit is one block. */
export type Vec3 = [x: number, y: number, z: number];
/** A rotation as a quaternion, `[x, y, z, w]`. It is normalised before use. */
export type Quat = [x: number, y: number, z: number, w: number];
