export const DEBUG_SHAPES = [] as const;
