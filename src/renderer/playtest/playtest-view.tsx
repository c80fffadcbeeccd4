import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { printCount } from "../../core/runs/figures.ts";
import { download } from "../api/files.ts";
import { Button } from "../components/button.tsx";
import { Panel } from "../components/page.tsx";
import { Facts } from "../components/table.tsx";
import type { KindView } from "../runs/kind-views.ts";
import { PlaytestComparison } from "./comparison.tsx";
import { PlaytestResults } from "./results.tsx";
import type { StoredPlaytest } from "./stored-playtest.ts";

function Provenance({ run, spec: { settings, source, provenance } }: StoredPlaytest): ReactNode {
  const facts = {
    Run: <code>{run.id}</code>,
    Games: `${printCount(settings.games)}, seed ${settings.seed}`,
    Bots: settings.bots.join(", "),
    Foretell: provenance.tool_version,
    File: source.file,
    "File SHA-256": <code>{provenance.definition_sha256}</code>,
  };
  const save = (
    <Button
      icon={Download}
      onPress={() => download(source.file.replace(/^.*[\\/]/, ""), source.text, "application/toml")}
    >
      Save the game as it was played
    </Button>
  );
  return (
    <Panel title="Provenance" actions={save}>
      <Facts facts={facts} />
    </Panel>
  );
}

export const playtestView: KindView<StoredPlaytest> = {
  tabs: (stored) => [
    { id: "report", label: "Report", content: <PlaytestResults stored={stored} /> },
    { id: "provenance", label: "Provenance", content: <Provenance {...stored} /> },
  ],
  compare: (before, after) => <PlaytestComparison before={before} after={after} />,
};
