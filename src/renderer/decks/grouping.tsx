import type { ReactNode } from "react";
import { create } from "zustand";
import { SegmentedControl } from "../components/segmented-control.tsx";
import type { Grouping } from "./card-groups.tsx";

const GROUPINGS = [
  { id: "type", label: "By type" },
  { id: "cost", label: "By cost" },
  { id: "category", label: "By category" },
] as const;

/** The list and its editor share it, so that starting to edit moves no card. */
export const useGrouping = create<Grouping>(() => "type");

export function GroupingControl(): ReactNode {
  return (
    <SegmentedControl
      label="Group cards"
      options={GROUPINGS}
      value={useGrouping()}
      onChange={(next) => useGrouping.setState(next, true)}
    />
  );
}
