import { printSearchReport } from "../search/print-report.ts";
import type { SearchReport } from "../search/report.ts";
import type { Presenter } from "./presenters.ts";

export const searchPresenter: Presenter<unknown, SearchReport> = { print: printSearchReport };
