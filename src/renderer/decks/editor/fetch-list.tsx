import { useMutation } from "@tanstack/react-query";
import { CloudDownload } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "../../api/client.ts";
import { problemsOf } from "../../api/problems.ts";
import { Button } from "../../components/button.tsx";
import { ProblemList } from "../../components/problem-list.tsx";
import { EmptyState } from "../../components/states.tsx";

interface FetchListProps {
  readonly site: string;
  readonly address: string;
  readonly onText: (text: string) => void;
}

/** The site is asked only at a press, since half an address is another deck's whole one. */
export function FetchList({ site, address, onText }: FetchListProps): ReactNode {
  const { mutate, isPending, error } = useMutation(api.decks.fetch.mutationOptions());
  const button = (
    <Button
      variant="primary"
      isPending={isPending}
      onPress={() => mutate({ address }, { onSuccess: (text) => onText(text) })}
    >
      Fetch from {site}
    </Button>
  );
  return (
    <EmptyState icon={CloudDownload} title={`A deck on ${site}`} actions={button}>
      {error ? <ProblemList problems={problemsOf(error)} /> : "It has to be public or unlisted."}
    </EmptyState>
  );
}
