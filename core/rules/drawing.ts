export const DRAWING_RULES = {};
