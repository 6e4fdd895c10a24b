export const VOXEL_SHAPES = [] as const;
