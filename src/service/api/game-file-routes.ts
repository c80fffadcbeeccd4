export const gameFileRoutes = {};
