export const limitedRoutes = {};
