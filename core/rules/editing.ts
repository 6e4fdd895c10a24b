export const EDITING_RULES = {};
