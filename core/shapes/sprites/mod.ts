export const SPRITE_SHAPES = [] as const;
