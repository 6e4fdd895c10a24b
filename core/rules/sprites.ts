export const SPRITE_RULES = {};
