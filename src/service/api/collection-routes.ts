export const collectionRoutes = {};
