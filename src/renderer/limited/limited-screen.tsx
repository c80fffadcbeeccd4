import type { ReactNode } from "react";
import { useParams } from "wouter";
import { SetChooser } from "./set-chooser.tsx";
import { SetScreen } from "./set-screen.tsx";

export function LimitedScreen(): ReactNode {
  const { set, tab } = useParams<{ set?: string; tab?: string }>();
  return set === undefined ? <SetChooser /> : <SetScreen key={set} code={set.toUpperCase()} tab={tab} />;
}
