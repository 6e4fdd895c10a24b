export const BLACK = "#000000";
export const WHITE = "#ffffff";
export const RED = "#ff4020";
export const GREEN = "#30d050";
export const BLUE = "#3070ff";

/**
 * Colours so near their background that linear and sRGB blending agree within the margin, while a wrong alpha still
 * shows. They test the engine's rules on translucency without our choice of blend space.
 */
export const PALE_BACKGROUND = "#d7d7d7";
export const PALE = { pink: "#ffb9ff", mint: "#b9ffd7" } as const;
