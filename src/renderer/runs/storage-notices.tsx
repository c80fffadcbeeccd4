import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { printProblem } from "../../core/refusal.ts";
import { api } from "../api/client.ts";
import { Button } from "../components/button.tsx";
import { Callout } from "../components/callout.tsx";

const POLL_MS = 5000;

/** Tells of a database that was set aside, or a disk that filled up during a run, until it is dismissed. */
export function StorageNotices({ className }: { readonly className?: string }): ReactNode {
  const { data: notices = [] } = useQuery(api.runs.notices.queryOptions({ refetchInterval: POLL_MS }));
  const [dismissed, setDismissed] = useState<readonly string[]>([]);
  const notice = notices.find((one) => !dismissed.includes(printProblem(one)));
  if (!notice) return null;
  const dismiss = <Button onPress={() => setDismissed([...dismissed, printProblem(notice)])}>Dismiss</Button>;
  return (
    <div role="alert" className={className}>
      <Callout tone="warn" title={notice.cause} actions={dismiss}>
        {notice.remedy}
      </Callout>
    </div>
  );
}
