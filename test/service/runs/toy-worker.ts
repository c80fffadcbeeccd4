import { performTasks } from "../../../src/worker/tasks.ts";
import { countJob, toyKind } from "./toy-kind.ts";

performTasks([toyKind], { count: async () => countJob });
