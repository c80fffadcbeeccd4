export const batchRoutes = {};
