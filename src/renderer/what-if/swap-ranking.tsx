import { ChevronDown } from "lucide-react";
import { type ReactNode, useState } from "react";
import { printProblem } from "../../core/refusal.ts";
import { printNote } from "../../core/runs/answers.ts";
import type { Difference } from "../../core/runs/compare.ts";
import { printCount } from "../../core/runs/figures.ts";
import { printDifference } from "../../core/runs/print-comparison.ts";
import type { Change } from "../../core/what-if/changes.ts";
import { type RankedSwap, rankSwaps, type Swap } from "../../core/what-if/swaps.ts";
import { type Answer, judge, printAnswer } from "../../core/what-if/trial.ts";
import { CardName } from "../cards/card-preview.tsx";
import { Button } from "../components/button.tsx";
import { Callout } from "../components/callout.tsx";
import { ManaText } from "../components/mana.tsx";
import { Menu, MenuItem } from "../components/menu.tsx";
import { Muted, Panel } from "../components/page.tsx";
import { Select } from "../components/select.tsx";
import { Table } from "../components/table.tsx";
import { Moved, TrialNotes } from "./answer-table.tsx";
import type { Series } from "./series.ts";
import styles from "./what-if.module.css";

const PAGE = 10;

interface SwapRankingProps {
  readonly series: Series<Swap>;
  readonly onTry: (changes: readonly Change[]) => void;
}

/** Every question was answered for every swap, so choosing another to rank by costs nothing. */
export function SwapRanking({ series: { begun, trials, stop }, onTry }: SwapRankingProps): ReactNode {
  const [chosen, setChosen] = useState<string>();
  const [shown, setShown] = useState(PAGE);
  if (!begun) return null;
  const { answers, notes } = begun.base;
  const missed = answers.find(({ outcome }) => outcome === "fail");
  const goal = answers.find(({ name }) => name === chosen) ?? missed ?? answers[0];
  const question = answers.indexOf(goal);
  // A criterion with two bounds is wanted back between them.
  const wanted =
    goal.better ?? (goal.thresholds.length > 0 && goal.value > Math.max(...goal.thresholds) ? "down" : "up");
  const tried = trials.map((trial, at) => ({ ...begun.items[at], trial }));
  const ranked = rankSwaps(answers, tried, question, wanted);
  const refused = tried.filter(({ trial }) => trial.problems.length > 0);
  const isWhole = tried.length - refused.length === begun.items.length;
  const picker = (
    <Select
      label="Rank by"
      hideLabel
      className={styles.goal}
      options={answers.map(({ name }) => ({ id: name, label: name }))}
      value={goal.name}
      onChange={setChosen}
    />
  );
  return (
    <>
      <Panel
        flush
        title={`Swaps that ${wanted === "up" ? "raise" : "lower"}`}
        description={`From ${printAnswer(goal)}`}
        actions={picker}
      >
        {ranked.length > 0 && (
          <Table label="Swaps">
            <thead>
              <tr>
                <th>Swap, and what it does to the rest</th>
                <th data-number>Change</th>
                <th aria-label="Actions" />
              </tr>
            </thead>
            <tbody className={styles.rows}>
              {ranked.slice(0, shown).map((swap) => (
                <tr key={`${swap.in} ${swap.out[0]}`}>
                  <th scope="row">
                    <SwapWords swap={swap} base={answers} question={question} />
                  </th>
                  <td data-number>
                    <Moved difference={swap.differences[question]} of={{ unit: goal.unit, better: wanted }} />
                  </td>
                  <td data-number>
                    <TryButton swap={swap} onTry={onTry} />
                  </td>
                </tr>
              ))}
            </tbody>
          </Table>
        )}
        <div className={styles.foot}>
          <Muted>
            {ranked.length === 0 && !stop && `${isWhole ? "No swap" : "No swap that was answered"} moves it that way. `}
            {printCount(tried.length, "swap")} tried.
            {ranked.some(({ differences }) => differences[question].method === "sampled") &&
              " Swaps whose intervals overlap could be in either order."}
          </Muted>
          {ranked.length > shown && (
            <Button size="sm" onPress={() => setShown(shown + PAGE)}>
              Show more
            </Button>
          )}
        </div>
      </Panel>
      {refused.length > 0 && (
        <Callout tone="warn" title={`${printCount(refused.length, "swap")} could not be answered`}>
          {refused[0].in} for {refused[0].out[0]}: {printProblem(refused[0].trial.problems[0])}
        </Callout>
      )}
      <TrialNotes notes={notes} />
    </>
  );
}

/** What a swap does to one of the other questions. */
interface Effect {
  readonly answer: Answer;
  readonly after: Answer;
  readonly difference: Difference;
}

function isCost({ answer, after, difference }: Effect): boolean {
  return judge(difference, answer.better) === "worse" || (answer.outcome === "pass" && after.outcome === "fail");
}

function Effects({ effects }: { readonly effects: readonly Effect[] }): ReactNode {
  return (
    <ul className={styles.effects}>
      {effects.map(({ answer, after, difference }) => (
        <li key={`${answer.unit} ${answer.name}`} data-for={judge(difference, answer.better)}>
          <span>
            {difference.method === "sampled" && "≈ "}
            {printDifference(difference, answer.unit)}
          </span>
          <span>
            <ManaText text={answer.name} />
            {answer.outcome === "pass" && after.outcome === "fail" && <strong> (then misses its target)</strong>}
          </span>
        </li>
      ))}
    </ul>
  );
}

function SwapWords({
  swap,
  base,
  question,
}: {
  swap: RankedSwap;
  base: readonly Answer[];
  question: number;
}): ReactNode {
  const others = base
    .map((answer, at) => ({ answer, after: swap.trial.answers[at], difference: swap.differences[at] }))
    .filter(({ difference }, at) => at !== question && difference.direction !== "same");
  const sure = others.filter(({ difference }) => difference.direction !== "unclear");
  const rest = sure.filter((effect) => !isCost(effect));
  const moves = `moves ${printCount(rest.length, "other")}`;
  return (
    <>
      <p className={styles.swap}>
        <CardName name={swap.in} /> <Muted>for</Muted> <CardName name={swap.out[0]} />
        {swap.out.length > 1 && <Muted> or {printCount(swap.out.length - 1, "other")} like it</Muted>}
      </p>
      <Effects effects={sure.filter(isCost)} />
      {rest.length > 0 && (
        <details className={styles.aside}>
          <summary>{rest.length === sure.length ? `It ${moves}, at no sure cost` : `It also ${moves}`}</summary>
          <Effects effects={rest} />
        </details>
      )}
      <p className={styles.aside}>
        {others.length === 0 && "Nothing else moves. "}
        {others.length > sure.length && `${printCount(others.length - sure.length, "other")} within sampling error. `}
        <ManaText text={swap.trial.notes.map(printNote).join(" ")} />
      </p>
    </>
  );
}

function TryButton({ swap, onTry }: { swap: Swap; onTry: SwapRankingProps["onTry"] }): ReactNode {
  const label = `Try ${swap.in} for ${swap.out[0]}`;
  const cut = (name: string): void =>
    onTry([
      { name: swap.in, by: 1 },
      { name, by: -1 },
    ]);
  if (swap.out.length === 1) {
    return (
      <Button size="sm" aria-label={label} onPress={() => cut(swap.out[0])}>
        Try
      </Button>
    );
  }
  const trigger = (
    <Button size="sm" aria-label={`${label} or another`}>
      Try <ChevronDown size={13} aria-hidden />
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      {swap.out.map((name) => (
        <MenuItem key={name} onAction={() => cut(name)}>{`Cut ${name}`}</MenuItem>
      ))}
    </Menu>
  );
}
