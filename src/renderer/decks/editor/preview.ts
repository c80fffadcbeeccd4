import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { parseDeckAddress } from "../../../core/decks/import/address.ts";
import type { Problem } from "../../../core/refusal.ts";
import type { ListPreview } from "../../../service/api/deck-routes.ts";
import type { Submission } from "../../../service/decks/deck-changes.ts";
import { api } from "../../api/client.ts";
import { problemsOf } from "../../api/problems.ts";
import { useSettled } from "../../components/use-settled.ts";
import type { Draft } from "../drafts.ts";

const TYPING_PAUSE_MS = 200;

/** How the service reads a draft. */
export interface Preview {
  readonly review?: ListPreview;
  readonly problems: readonly Problem[];
  /** It describes the text as it is now, so its line numbers can be acted on. */
  readonly current: boolean;
  /** The answer to the commander question, while it still fits the list. */
  readonly commanders?: readonly string[];
  /** Present once nothing stands in the way of saving. */
  readonly submission?: Submission;
}

/** `id` is the deck whose list the draft would replace. */
export function usePreview(draft: Draft, id?: string): Preview {
  const text = useSettled(draft.text, TYPING_PAUSE_MS);

  const written = text.trim() !== "" && !parseDeckAddress(text);
  const query = useQuery(
    api.decks.preview.queryOptions({
      input: { text, id },
      enabled: written,
      placeholderData: keepPreviousData,
      gcTime: 0,
    }),
  );
  const current = text === draft.text && !query.isPlaceholderData;
  const review = written && !query.error ? query.data : undefined;
  const listed = draft.commanders?.every((name) => review?.cards.some((card) => card.name === name));
  const commanders = review?.needsCommander && listed ? draft.commanders : undefined;
  const ready = current && review?.unknown.length === 0 && (!review.needsCommander || commanders !== undefined);
  return {
    review,
    problems: query.error ? problemsOf(query.error) : [],
    current,
    commanders,
    submission: ready ? { text, file: draft.file ?? "", commanders } : undefined,
  };
}
