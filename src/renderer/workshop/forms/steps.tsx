import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { isTable, type Path, quote } from "../../../core/toml/document.ts";
import { presetOf, signaturesOf } from "../../../core/workshop/definition/presets.ts";
import type { GameDefinition, StepDefinition } from "../../../core/workshop/definition/schema.ts";
import {
  EVERY_STEP,
  FIRE,
  isRequired,
  OPTION,
  type Parameter,
  PRIMITIVES,
} from "../../../core/workshop/definition/signatures.ts";
import { capitalised } from "../../../core/workshop/editing/ids.ts";
import { idleArguments, knockOn, newArgument, newStep } from "../../../core/workshop/editing/steps.ts";
import { Button } from "../../components/button.tsx";
import type { Option } from "../../components/select.tsx";
import { Argument } from "./argument.tsx";
import { AddMenu, Choice, optionsOf, useParameterOptions } from "./choices.tsx";
import { Line, type Placed, Slot, TextAt } from "./fields.tsx";
import { Flaws } from "./flaws.tsx";
import { useGameForm } from "./form.ts";
import styles from "./forms.module.css";
import { ItemMenu } from "./item-menu.tsx";

const LABELS: ReadonlyMap<string, string> = new Map([
  ["if", "Only if"],
  ["else", "Otherwise"],
  ["of", "Whose"],
  ["may", "Optional"],
  ["type", "Of type"],
  ["then", "Then, for each"],
  ["next", "Next player"],
]);

const labelOf = ({ id }: Pick<Parameter, "id">): string => LABELS.get(id) ?? capitalised(id);
const isNested = ({ kind }: Parameter): boolean => kind === "steps" || kind === "options";

interface ArgumentsProps {
  /** The table that holds them. */
  readonly path: Path;
  readonly params: readonly Parameter[];
  /** Shown with their defaults even when they are not given. */
  readonly always?: readonly string[];
  /** Not offered, though they are shown if they are given. */
  readonly idle?: readonly string[];
  /** Other keys that change with one. */
  readonly alongWith?: (key: string, value: unknown) => Readonly<Record<string, unknown>>;
  /** The table holds only these keys and the parameters. Any other is shown, so that it can be removed. */
  readonly ownKeys?: readonly string[];
  /** The name of the menu that adds one. */
  readonly more?: string;
  /** Fields that come first on the same line. */
  readonly children?: ReactNode;
}

/** The arguments that are needed or given, and a menu of the rest. One form serves steps, bindings and options. */
export function Arguments({
  path,
  params,
  always = [],
  idle = [],
  alongWith,
  ownKeys,
  more = "More",
  children,
}: ArgumentsProps): ReactNode {
  const { game, at, edit } = useGameForm();
  const write = (key: string, value: unknown): boolean =>
    edit(
      ...Object.entries({ [key]: value, ...alongWith?.(key, value) }).map(([id, next]) => ({
        set: [...path, id],
        value: next,
      })),
    );
  const isGiven = ({ id }: Parameter): boolean => at([...path, id]) !== undefined;
  const isFixed = (one: Parameter): boolean => isRequired(one) || (always.includes(one.id) && !idle.includes(one.id));
  const shown = params.filter((one) => isFixed(one) || isGiven(one));
  const offered = params.filter(
    (one) => !shown.includes(one) && !idle.includes(one.id) && newArgument(game, one) !== undefined,
  );
  const remover = (one: Parameter): (() => void) | undefined =>
    isFixed(one) ? undefined : () => write(one.id, undefined);
  const strays = ownKeys
    ? Object.keys(at(path) ?? {}).filter((key) => ![...ownKeys, ...params.map(({ id }) => id)].includes(key))
    : [];
  return (
    <>
      <Line>
        {children}
        {shown
          .filter((one) => !isNested(one))
          .map((one) => (
            <Slot key={one.id} label={labelOf(one)} path={[...path, one.id]} about={one.about} onRemove={remover(one)}>
              <Argument
                label={labelOf(one)}
                parameter={one}
                value={at([...path, one.id]) ?? one.default}
                onChange={(value) => write(one.id, value)}
              />
            </Slot>
          ))}
        {strays.map((key) => (
          <Slot key={key} label={key} path={[...path, key]} onRemove={() => write(key, undefined)}>
            <code>{quote(at([...path, key]))}</code>
          </Slot>
        ))}
        <span className={styles.flag}>
          <AddMenu
            label={more}
            text={more}
            options={offered.map((one) => ({ id: one.id, label: labelOf(one), description: one.about }))}
            onAdd={(id) => offered.filter((one) => one.id === id).map((one) => write(id, newArgument(game, one)))}
          />
        </span>
      </Line>
      {shown.filter(isNested).map((one) => {
        const List = one.kind === "steps" ? Steps : Options;
        return <List key={one.id} path={[...path, one.id]} label={labelOf(one)} onRemove={remover(one)} />;
      })}
    </>
  );
}

/** The game's own effects come first, since they are what a designer thinks in. */
function stepOptions(game: GameDefinition): Option[] {
  const signatures = signaturesOf(game);
  const builtIn = [...PRIMITIVES, FIRE].map(({ id }) => ({ id, name: capitalised(id) }));
  const effects = game.effect.map(({ id, name = capitalised(id) }) => ({ id, name }));
  return optionsOf([...effects, ...builtIn]).map((option) => {
    const about = presetOf(signatures, option.id)?.about;
    return { ...option, description: about === option.label ? undefined : about };
  });
}

interface ListProps extends Placed {
  readonly onRemove?: () => void;
}

export function Steps({ path, label, onRemove }: ListProps): ReactNode {
  const { game, at, set } = useGameForm();
  const params = useParameterOptions("steps");
  const steps = at(path) ?? [];
  const listed: readonly unknown[] = Array.isArray(steps) ? steps : [];
  function add(id: string): void {
    const signature = presetOf(signaturesOf(game), id);
    if (!signature) set(path, id);
    else if (listed.length > 0) set([...path, listed.length], newStep(game, signature));
    else set(path, [newStep(game, signature)]);
  }
  return (
    <Slot label={label} width="whole" onRemove={onRemove}>
      <fieldset aria-label={label} className={styles.list}>
        {Array.isArray(steps) ? (
          <>
            {[...listed.keys()].map((index) => (
              <Step key={index} list={path} index={index} />
            ))}
            <AddMenu
              label={`Add a step to ${label}`}
              text="Add a step"
              options={[...(listed.length > 0 ? [] : params), ...stepOptions(game)]}
              onAdd={add}
            />
          </>
        ) : (
          <Choice
            label={label}
            options={params}
            none="Steps of its own"
            value={steps}
            onChange={(id) => set(path, id ?? [])}
          />
        )}
      </fieldset>
    </Slot>
  );
}

interface BoxProps {
  readonly label: string;
  readonly list: Path;
  readonly index: number;
  readonly children: ReactNode;
}

/** One step, option or ability. */
export function Box({ children, ...item }: BoxProps): ReactNode {
  return (
    <fieldset aria-label={item.label} className={styles.box}>
      <div className={styles.stack}>{children}</div>
      <ItemMenu {...item} />
    </fieldset>
  );
}

function Step({ list, index }: Pick<BoxProps, "list" | "index">): ReactNode {
  const { game, at, set } = useGameForm();
  const path = [...list, index];
  const written = at(path);
  const step = (isTable(written) ? written : {}) as StepDefinition;
  const signature = presetOf(signaturesOf(game), step.do);
  function become(id?: string): void {
    const next = presetOf(signaturesOf(game), id);
    if (!next) return;
    const keys = [...EVERY_STEP, ...next.params.filter((one) => one.id === "amount" || one.id === "count")].map(
      (one) => one.id,
    );
    set(path, {
      ...newStep(game, next),
      ...Object.fromEntries(Object.entries(step).filter(([key]) => keys.includes(key))),
    });
  }
  return (
    <Box label={`Step ${index + 1}`} list={list} index={index}>
      <Arguments
        path={path}
        params={signature ? [...signature.params, ...EVERY_STEP] : []}
        always={["amount", "count", "pick", "players", "what"]}
        idle={idleArguments(game, step)}
        alongWith={(key, value) => knockOn(game, step, key, value)}
        ownKeys={signature && ["do"]}
      >
        <Slot label="Do" path={[...path, "do"]} about={signature?.about}>
          <Choice label="Do" options={stepOptions(game)} value={step.do} onChange={become} />
        </Slot>
      </Arguments>
      <Flaws path={path} />
    </Box>
  );
}

function Options({ path, label, onRemove }: ListProps): ReactNode {
  const { at, set } = useGameForm();
  const written = at(path);
  const options = Array.isArray(written) && written.every(isTable) ? written : [];
  const added = { text: `Option ${options.length + 1}`, steps: [] };
  return (
    <Slot label={label} width="whole" onRemove={onRemove}>
      <div className={styles.list}>
        {[...options.keys()].map((index) => (
          <Box key={index} label={`Option ${index + 1}`} list={path} index={index}>
            <Arguments path={[...path, index]} params={OPTION} ownKeys={["text"]}>
              <TextAt path={[...path, index, "text"]} label="Text" isNeeded />
            </Arguments>
          </Box>
        ))}
        <Button
          size="sm"
          variant="ghost"
          icon={Plus}
          onPress={() => (options.length > 0 ? set([...path, options.length], added) : set(path, [added]))}
        >
          Add an option
        </Button>
      </div>
    </Slot>
  );
}
