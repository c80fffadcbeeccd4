import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { VisuallyHidden } from "react-aria-components";
import type { Run } from "../../service/runs/run.ts";
import { api } from "../api/client.ts";
import { Spinner } from "../components/button.tsx";
import styles from "./runs.module.css";

const countRunning = (runs: readonly Run[]): number => runs.filter((run) => run.status === "running").length;

/** How many runs are going, in this process or any other. */
export function RunningSign(): ReactNode {
  const running = useQuery(api.runs.list.queryOptions({ select: countRunning })).data;
  if (!running) return null;
  return (
    <span className={styles.running}>
      <Spinner size={12} />
      {running} <VisuallyHidden>running</VisuallyHidden>
    </span>
  );
}
