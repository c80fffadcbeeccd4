export const curveRoutes = {};
