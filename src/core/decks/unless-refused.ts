export { unlessRefused } from "../refusal.ts";
