import type { Presenter } from "../runs/presenters.ts";
import { printLimited } from "./print-report.ts";
import type { LimitedReport } from "./report.ts";

export const limitedPresenter: Presenter<unknown, LimitedReport> = { print: printLimited };
