import { FilePen } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { DeckReview } from "../../../core/decks/review.ts";
import { MarkLegend } from "../../abilities/card-badge.tsx";
import { Button } from "../../components/button.tsx";
import { Panel, Row, Spacer } from "../../components/page.tsx";
import { SegmentedControl } from "../../components/segmented-control.tsx";
import { CardGroups, type Grouping, groupsOf } from "../card-groups.tsx";

const GROUPINGS = [
  { id: "type", label: "By type" },
  { id: "category", label: "By category" },
] as const;

export function ListTab({ review, onEdit }: { readonly review: DeckReview; readonly onEdit: () => void }): ReactNode {
  const [grouping, setGrouping] = useState<Grouping>("type");
  const categorised = review.cards.some(({ categories }) => categories.length > 0);
  return (
    <>
      <Row>
        {categorised && (
          <SegmentedControl label="Group cards" options={GROUPINGS} value={grouping} onChange={setGrouping} />
        )}
        <Spacer />
        <Button icon={FilePen} onPress={onEdit}>
          Edit as text
        </Button>
      </Row>
      <Panel>
        <CardGroups groups={groupsOf(review.cards, grouping)} />
      </Panel>
      <MarkLegend />
    </>
  );
}
