import { useQuery } from "@tanstack/react-query";
import { Pencil, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useParams } from "wouter";
import type { Override } from "../../core/abilities/overrides.ts";
import { type Card, rulesText } from "../../core/cards/card.ts";
import type { CardScript } from "../../service/api/ability-routes.ts";
import { api, client, queryClient } from "../api/client.ts";
import { CardView } from "../cards/card-view.tsx";
import { Button } from "../components/button.tsx";
import { Callout } from "../components/callout.tsx";
import { ManaText } from "../components/mana.tsx";
import { Page, Panel } from "../components/page.tsx";
import { ErrorState, LoadingState } from "../components/states.tsx";
import { toast, toastError } from "../components/toast.tsx";
import styles from "./abilities.module.css";
import { StatusBadge } from "./card-badge.tsx";
import { nameInPath } from "./card-path.ts";
import { type OverrideDraft, setOverrideDraft, useOverrideDraft } from "./override-drafts.ts";
import { OverrideEditor } from "./override-editor.tsx";
import { Paragraphs } from "./paragraphs.tsx";
import { AUTHORS, NOT_ODDS, STATUSES } from "./statuses.ts";

const BACK = { href: "/cards", label: "Cards" };
const SOURCES = { bundled: "Bundled override", user: "Your override" } as const;

export function CardScreen(): ReactNode {
  const name = nameInPath(useParams<{ name: string }>().name);
  const { data: script, error, refetch } = useQuery(api.abilities.script.queryOptions({ input: { name } }));
  if (error) {
    return (
      <Page title={name} back={BACK}>
        <ErrorState title="This card could not be read" error={error} onRetry={refetch} />
      </Page>
    );
  }
  return script ? <CardPage key={name} script={script} /> : <LoadingState />;
}

function draftOf({ card, own, used }: CardScript): OverrideDraft {
  const start = own ?? used;
  const tidy = (text: string): string => text.replace(/ +$/gm, "").trim();
  return {
    texts: card.faces.map((face, at) => start?.texts[at] ?? tidy(rulesText(face))),
    leavesOut: start?.leavesOut.join("\n") ?? "",
  };
}

async function removeOverride(name: string, { texts, leavesOut, oracle }: Override): Promise<void> {
  const refresh = (): Promise<void> => queryClient.invalidateQueries({ queryKey: api.abilities.key() });
  await client.abilities.removeOverride({ name });
  await refresh();
  const undo = (): Promise<void> =>
    client.abilities.restoreOverride({ name, texts, leavesOut, oracle }).then(refresh, toastError);
  toast("The override is removed.", { undo });
}

function CardPage({ script }: { readonly script: CardScript }): ReactNode {
  const { card, standing, used, own } = script;
  const draft = useOverrideDraft(card.name);
  const actions = !draft && (
    <>
      {own && (
        <Button icon={Trash2} onPress={() => removeOverride(card.name, own).catch(toastError)}>
          Remove override
        </Button>
      )}
      <Button icon={Pencil} onPress={() => setOverrideDraft(card.name, draftOf(script))}>
        {own ? "Edit override" : "Write an override"}
      </Button>
    </>
  );
  return (
    <Page title={card.name} back={BACK} actions={actions}>
      <div className={styles.card}>
        {draft ? <OracleText card={card} /> : <CardView card={card} />}
        <div className={styles.column}>
          {standing.warnings.map((warning) => (
            <Callout key={warning} tone="warn">
              {warning}
            </Callout>
          ))}
          {!draft && used && <OracleText card={card} />}
          {draft ? (
            <OverrideEditor card={card} draft={draft} />
          ) : (
            <Panel
              title="In the rules engine"
              description={[STATUSES[standing.status].means, used && AUTHORS[used.author], NOT_ODDS].join(" ")}
              actions={<StatusBadge {...standing} />}
              flush
            >
              <Paragraphs card={card} read={script} source={used ? SOURCES[used.author] : "Oracle text"} />
            </Panel>
          )}
        </div>
      </div>
    </Page>
  );
}

function OracleText({ card: { faces } }: { readonly card: Card }): ReactNode {
  return (
    <Panel title="Oracle text">
      {faces.map(({ name, text }, at) => (
        <p key={at} className={styles.oracle}>
          {faces.length > 1 && <strong>{`${name}\n`}</strong>}
          <ManaText text={text || "None."} />
        </p>
      ))}
    </Panel>
  );
}
