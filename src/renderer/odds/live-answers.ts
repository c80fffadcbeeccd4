import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import type { Problem } from "../../core/refusal.ts";
import type { QueryMatch } from "../../service/questions/check.ts";
import { api, client } from "../api/client.ts";
import { problemsOf } from "../api/problems.ts";
import { useSettled } from "../components/use-settled.ts";
import type { OpenFile } from "./open-file.ts";
import { usePreferences } from "./preferences.ts";

export const CHECK_AFTER_MS = 150;
const RUN_AFTER_MS = 500;

export interface Checked {
  /** The text that the problems' and matches' lines refer to. */
  readonly text: string;
  readonly problems: readonly Problem[];
  readonly matches: readonly QueryMatch[] | null;
}

export function useCheck({ deckId, file }: OpenFile, text: string): Checked | undefined {
  const { seat, plans } = usePreferences();
  const input = { deckId, file, seat, plan: plans.get(deckId), text: useSettled(text, CHECK_AFTER_MS) };
  const { data, error } = useQuery({
    queryKey: api.questions.check.queryKey({ input }) as readonly unknown[],
    queryFn: async () => ({ ...(await client.questions.check(input)), text: input.text }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return error ? { text: input.text, problems: problemsOf(error), matches: null } : data;
}

export interface LiveAnswer {
  /** The run that answers exactly this text, seat, plan and settings. */
  readonly runId?: string;
  /** Why there is none. Empty while it is being started. */
  readonly problems: readonly Problem[];
}

/** Keeps a run going for the text. Of a series of edits, only the last one's run stays in the runs table. */
export function useAnswer({ deckId, file }: OpenFile, text: string): LiveAnswer {
  const { seat, settings, plans } = usePreferences();
  const input = { deckId, file, seat, settings, plan: plans.get(deckId), text: useSettled(text, RUN_AFTER_MS) };
  const { data, error } = useQuery(api.questions.answer.queryOptions({ input, gcTime: 0 }));

  const last = useRef<{ runId: string; text: string; passing: boolean }>(undefined);
  useEffect(() => {
    const before = last.current;
    if (!data || data.runId === before?.runId) return;
    const edited = before !== undefined && before.text !== input.text;
    last.current = { runId: data.runId, text: input.text, passing: edited && !data.reused };
    // One that the user has already deleted is just as gone.
    if (edited && before.passing) client.runs.delete({ id: before.runId }).catch(() => undefined);
  }, [data, input.text]);

  if (input.text !== text) return { problems: [] };
  return error ? { problems: problemsOf(error) } : { runId: data?.runId, problems: [] };
}
