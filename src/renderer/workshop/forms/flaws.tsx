import { CircleAlert, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { printCount } from "../../../core/runs/figures.ts";
import type { Flaw, Path } from "../../../core/toml/document.ts";
import { samePath, startsWith } from "../../../core/toml/syntax.ts";
import { holderOf } from "../../../core/workshop/editing/places.ts";
import { Badge } from "../../components/badge.tsx";
import { Callout } from "../../components/callout.tsx";
import { useGameForm } from "./form.ts";
import styles from "./forms.module.css";

/** Without a remedy that says what to type, since the forms offer the choices. */
export function printFlaw({ cause, remedy = "" }: Flaw): string {
  return /[[{=]|^(Write|Use) /.test(remedy) ? cause : `${cause} ${remedy}`.trim();
}

/** What the check says of one step or entry, apart from the steps within it. */
export function Flaws({ path }: { readonly path: Path }): ReactNode {
  const { game, findings } = useGameForm();
  const here = (flaws: readonly Flaw[]): string[] => [
    ...new Set(
      flaws.filter((flaw) => startsWith(flaw.path, path) && samePath(holderOf(game, flaw.path), path)).map(printFlaw),
    ),
  ];
  const shown = [
    ...here(findings.errors).map((text) => ({ text, tone: "bad" as const })),
    ...here(findings.warnings).map((text) => ({ text, tone: "warn" as const })),
  ];
  if (shown.length === 0) return null;
  return (
    <div className={styles.flaws}>
      {shown.map(({ text, tone }) => (
        <Callout key={text} tone={tone}>
          {text}
        </Callout>
      ))}
    </div>
  );
}

/** Errors if there are any, or else warnings, or else nothing. */
export function FlawBadge({ path }: { readonly path: Path }): ReactNode {
  const { findings } = useGameForm();
  const [errors, warnings] = [findings.errors, findings.warnings].map(
    (flaws) => flaws.filter((flaw) => startsWith(flaw.path, path)).length,
  );
  if (errors + warnings === 0) return null;
  return (
    <Badge tone={errors > 0 ? "bad" : "warn"} icon={errors > 0 ? CircleAlert : TriangleAlert}>
      {errors > 0 ? `${errors} to fix` : printCount(warnings, "warning")}
    </Badge>
  );
}
