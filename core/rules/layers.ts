export const LAYER_RULES = {};
