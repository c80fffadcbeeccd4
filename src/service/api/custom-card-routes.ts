export const customCardRoutes = {};
