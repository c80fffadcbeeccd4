import { CircleAlert, CircleCheck, CircleDashed, TriangleAlert } from "lucide-react";
import { type ReactNode, use } from "react";
import { Button as AriaButton, OverlayTriggerStateContext } from "react-aria-components";
import { printCount } from "../../core/runs/figures.ts";
import { placeName } from "../../core/workshop/editing/places.ts";
import { Button } from "../components/button.tsx";
import { Popover } from "../components/menu.tsx";
import { printFlaw } from "./forms/flaws.tsx";
import { useGameForm } from "./forms/form.ts";
import styles from "./workshop.module.css";

const MOST_LISTED = 50;

/** Everything that the check says, errors first. Each leads to its form. */
export function FindingList(): ReactNode {
  const { game, findings, isChecking, goTo } = useGameForm();
  const popover = use(OverlayTriggerStateContext);
  const all = [...findings.errors, ...findings.warnings];
  if (all.length === 0 && isChecking) return <p className={styles.sound}>Checking…</p>;
  if (all.length === 0) {
    return (
      <p className={styles.sound}>
        <CircleCheck size={15} aria-hidden /> Nothing to fix.
      </p>
    );
  }
  return (
    <ul className={styles.findings}>
      {[...all.slice(0, MOST_LISTED).entries()].map(([at, flaw]) => (
        <li key={at}>
          <AriaButton
            onPress={() => {
              popover?.close();
              goTo(flaw.path);
            }}
          >
            {at < findings.errors.length ? (
              <CircleAlert size={14} className={styles.bad} aria-label="Error" />
            ) : (
              <TriangleAlert size={14} className={styles.warn} aria-label="Warning" />
            )}
            <span>
              <strong>{placeName(game, flaw.path)}</strong> {printFlaw(flaw)}
            </span>
          </AriaButton>
        </li>
      ))}
      {all.length > MOST_LISTED && <li className={styles.sound}>And {all.length - MOST_LISTED} more.</li>}
    </ul>
  );
}

export function CheckButton(): ReactNode {
  const {
    findings: { errors, warnings },
    isChecking,
  } = useGameForm();
  const [icon, tone, text] =
    errors.length > 0
      ? [CircleAlert, styles.bad, `${errors.length} to fix`]
      : warnings.length > 0
        ? [TriangleAlert, styles.warn, printCount(warnings.length, "warning")]
        : isChecking
          ? [CircleDashed, undefined, "Checking…"]
          : [CircleCheck, styles.good, "Ready to play"];
  const trigger = (
    <Button size="sm" variant="ghost" icon={icon} className={tone}>
      {text}
    </Button>
  );
  return (
    <Popover label="Check" trigger={trigger}>
      <div className={styles.check}>
        <FindingList />
      </div>
    </Popover>
  );
}
