export const PICKING_RULES = {};
