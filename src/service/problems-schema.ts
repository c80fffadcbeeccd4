import { z } from "zod";
import type { Problem } from "../core/refusal.ts";

const problem = z.object({
  cause: z.string(),
  remedy: z.string().optional(),
  file: z.string().optional(),
  line: z.number().optional(),
});

/** A refusal's problems as they reach a page, or come from another machine. */
export const problemsSchema: z.ZodType<readonly Problem[], readonly Problem[]> = z.array(problem).readonly();
