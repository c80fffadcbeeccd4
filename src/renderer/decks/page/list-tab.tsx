import { FilePen, Pencil } from "lucide-react";
import type { ReactNode } from "react";
import type { DeckReview } from "../../../core/decks/review.ts";
import type { DeckView } from "../../../service/decks/deck-view.ts";
import { MarkLegend } from "../../abilities/card-badge.tsx";
import { Button } from "../../components/button.tsx";
import { Panel, Row, Spacer } from "../../components/page.tsx";
import { CardGroups, groupsOf } from "../card-groups.tsx";
import { GroupingControl, useGrouping } from "../grouping.tsx";
import { PlanSummary } from "../plan-summary.tsx";

interface ListTabProps {
  readonly review: DeckReview;
  readonly plans: DeckView["planDetails"];
  readonly onEditCards: () => void;
  readonly onEditText: () => void;
}

export function ListTab({ review, plans, onEditCards, onEditText }: ListTabProps): ReactNode {
  const grouping = useGrouping();
  return (
    <>
      <Row>
        <GroupingControl />
        <Spacer />
        <Button icon={FilePen} onPress={onEditText}>
          Edit as text
        </Button>
        <Button variant="primary" icon={Pencil} onPress={onEditCards}>
          Edit cards
        </Button>
      </Row>
      <Panel>
        <CardGroups groups={groupsOf(review.cards, grouping)} />
      </Panel>
      <MarkLegend />
      {plans.length > 0 && (
        <Panel title="Sideboard plans">
          {plans.map((plan) => (
            <PlanSummary key={plan.name} plan={plan} faults={plan.faults} />
          ))}
        </Panel>
      )}
    </>
  );
}
