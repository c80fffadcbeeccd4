import { VERSION } from "../installation.ts";
import { route } from "./route.ts";

export const appRoutes = {
  about: route.handler(({ context: { service } }) => ({ version: VERSION, home: service.home.folder })),
};
