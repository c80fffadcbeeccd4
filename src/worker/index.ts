import { RUN_KINDS } from "../service/runs/kinds.ts";
import { JOBS } from "../service/workers/jobs.ts";
import { performTasks } from "./tasks.ts";

performTasks(RUN_KINDS, JOBS);
