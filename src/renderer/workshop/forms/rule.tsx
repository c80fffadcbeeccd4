import { EllipsisVertical } from "lucide-react";
import { Fragment, type ReactNode, use } from "react";
import { quote } from "../../../core/toml/document.ts";
import { OPERATORS } from "../../../core/workshop/definition/logic.ts";
import { type Kind, type Logic, nounOf } from "../../../core/workshop/definition/schema.ts";
import { describeWord, OPERATOR_WORDS } from "../../../core/workshop/editing/describe.ts";
import {
  idsWanted,
  linksOf,
  newOperands,
  newVariable,
  nodeOf,
  type RuleNode,
  withWord,
  wrapIn,
} from "../../../core/workshop/editing/rules.ts";
import { IconButton } from "../../components/button.tsx";
import { classNames } from "../../components/class-names.ts";
import { Menu, MenuItem } from "../../components/menu.tsx";
import { Chips, Choice, optionsOf, useParameterOptions, wordOptions } from "./choices.tsx";
import { Figure, type Placed, Slot } from "./fields.tsx";
import { ParamsContext, useGameForm } from "./form.ts";
import styles from "./forms.module.css";

/** Operators that can take one another's place. */
const KIN: readonly (readonly string[])[] = [
  ["==", "!=", ">=", ">", "<=", "<", "===", "!=="],
  ["+", "-", "*", "/", "%"],
  ["and", "or"],
  ["min", "max"],
  ["!", "!!"],
];

/** Shown where a file has them, and not offered: they differ from `==` and `!=` only between a truth and a number. */
const STRICT = ["===", "!=="];

const WRAPS = [
  [">=", "Compare it", "Is, is at least, is less than…"],
  ["+", "Calculate with it", "Plus, minus, times…"],
  ["and", "Join it to a condition", "And, or."],
  ["!", "Negate it", "Holds when this is false or zero."],
  ["in", "Test it against a list", "Such as a card's families."],
  ["min", "Bound it", "The least or the most of several."],
  ["if", "Make it depend on a condition", "If, then, else."],
] as const;

export const YES_OR_NO = wordOptions({ true: "Yes", false: "No" });

interface RuleProps {
  readonly label: string;
  readonly rule: unknown;
  /** It is compared with ids of this kind. */
  readonly ids?: Kind;
  /** It stands where a list belongs. */
  readonly isList?: boolean;
  readonly onChange: (rule: unknown) => void;
  readonly onRemove?: () => void;
}

/** A JSON Logic rule as a sentence of lists and numbers. Each part has a menu that makes it something else. */
export function Rule(props: RuleProps): ReactNode {
  const node = nodeOf(props.rule);
  const isTall = node.is === "operation" && ["and", "or", "if"].includes(node.operator);
  return (
    <div className={classNames(styles.rule, node.is === "operation" && styles.operation)}>
      <div className={isTall ? styles.clauses : styles.parts}>
        <Parts {...props} node={node} />
      </div>
      <RuleMenu {...props} node={node} />
    </div>
  );
}

export function RuleAt({ path, label, onRemove }: Placed & Pick<RuleProps, "onRemove">): ReactNode {
  const { at, set } = useGameForm();
  return (
    <Slot {...{ label, path, onRemove }}>
      <Rule label={label} rule={at(path)} onChange={(rule) => set(path, rule)} />
    </Slot>
  );
}

type NodeProps = RuleProps & { readonly node: RuleNode };

function Parts({ node, ...props }: NodeProps): ReactNode {
  const { label, rule, ids, onChange } = props;
  const { game } = useGameForm();
  const entries = [...optionsOf(ids ? game[ids] : []), ...useParameterOptions(ids)];
  const amounts = useParameterOptions("amount", "condition", "flag");
  switch (node.is) {
    case "operation":
      return <Operation {...props} node={node} />;
    case "variable":
      return <Variable {...props} variable={node.variable} />;
    case "unreadable":
      return <span className={classNames(styles.word, styles.wrong)}>Not a rule: {quote(rule ?? "")}</span>;
    case "list":
      if (ids) return <Chips label={label} options={entries} values={node.items} onChange={onChange} />;
      return [...node.items.entries()].map(([at, item]) => (
        <Figure
          key={at}
          label={`${label}, item ${at + 1}`}
          value={item}
          onChange={(value) => onChange(node.items.with(at, value))}
          onClear={() => onChange(node.items.toSpliced(at, 1))}
        />
      ));
    case "literal": {
      const { value } = node;
      if (ids)
        return (
          <Choice
            label={label}
            options={entries}
            value={typeof value === "string" ? value : undefined}
            onChange={onChange}
          />
        );
      if (typeof value === "boolean") {
        return (
          <Choice label={label} options={YES_OR_NO} value={String(value)} onChange={(id) => onChange(id === "true")} />
        );
      }
      if (String(value).startsWith("$"))
        return <Choice label={label} options={amounts} value={value} onChange={onChange} />;
      return <Figure label={label} value={value} onChange={onChange} />;
    }
  }
}

function Variable({ label, variable, onChange }: RuleProps & { readonly variable: string }): ReactNode {
  const { game } = useGameForm();
  const links = linksOf(game, variable, use(ParamsContext));
  const words = [...links.entries()].map(([at, { choices, chosen, written, isOptional }]) => (
    <Choice
      key={at}
      label={`${label}, word ${at + 1}`}
      // By position, since a tracker and a zone may share an id.
      options={choices.map((word, index) => ({
        id: String(index),
        label: describeWord(game, word, at),
        description: word.kind && nounOf(word.kind),
      }))}
      value={chosen ? String(choices.indexOf(chosen)) : written}
      none={isOptional ? "in all" : undefined}
      onChange={(index) =>
        onChange({ var: withWord(links, at, index === undefined ? undefined : choices[Number(index)]) })
      }
    />
  ));
  return <div className={styles.variable}>{words}</div>;
}

function Operation({
  label,
  node,
  onChange,
}: RuleProps & { readonly node: RuleNode & { is: "operation" } }): ReactNode {
  const { game } = useGameForm();
  const params = use(ParamsContext);
  const { operator, operands } = node;
  const fits = (name: string): boolean => {
    const [least, most] = OPERATORS.get(name) ?? [0, 0];
    return operands.length >= least && operands.length <= most;
  };
  const words = OPERATOR_WORDS.get(operator);
  const kin = KIN.find((names) => names.includes(operator))?.filter(
    (name) => name === operator || (fits(name) && !STRICT.includes(name)),
  );
  const sign = kin ? (
    <Choice
      label={`${label}, operator`}
      options={kin.map((id) => ({ id, label: OPERATOR_WORDS.get(id) ?? id }))}
      value={operator}
      onChange={(next = operator) => onChange({ [next]: operands })}
    />
  ) : (
    <span className={styles.word}>{words}</span>
  );
  const leads = operands.length <= 1 || operator === "min" || operator === "max";
  function before(at: number): ReactNode {
    if (operator === "if")
      return <span className={styles.word}>{at % 2 === 1 ? "then" : at === operands.length - 1 ? "else" : "if"}</span>;
    if (at === (leads ? 0 : 1)) return sign;
    return <span className={styles.word}>{at === 0 ? "" : leads ? "and" : words}</span>;
  }
  function remover(at: number): (() => void) | undefined {
    // A condition of an `if` goes with its result.
    const rest =
      operator === "if" ? at < operands.length - 1 && operands.toSpliced(at - (at % 2), 2) : operands.toSpliced(at, 1);
    if (!rest || rest.length === 0) return undefined;
    return () => onChange(rest.length === 1 ? rest[0] : { [operator]: rest });
  }
  return [...operands.entries()].map(([at, operand]) => (
    <Fragment key={at}>
      {before(at)}
      <Rule
        label={`${label}, part ${at + 1}`}
        rule={operand}
        ids={idsWanted(game, node, at, params)}
        isList={operator === "in" && at === 1}
        onChange={(next) => onChange({ [operator]: operands.with(at, next as Logic) })}
        onRemove={remover(at)}
      />
    </Fragment>
  ));
}

function RuleMenu({ label, rule, node, ids, isList, onChange, onRemove }: NodeProps): ReactNode {
  const { game } = useGameForm();
  const params = useParameterOptions("amount", "condition", "flag");
  const item = (text: string, make: () => unknown, description?: string): ReactNode => (
    <MenuItem key={text} description={description} onAction={() => onChange(make())}>
      {text}
    </MenuItem>
  );
  const first = ids ? (game[ids].at(0)?.id ?? "") : 1;
  const { operator = "", operands = [] } = node.is === "operation" ? node : {};
  const canGrow = (OPERATORS.get(operator)?.[1] ?? 0) > Math.max(3, operands.length);
  const grown = (): Logic[] =>
    operands.toSpliced(operator === "if" ? -1 : operands.length, 0, ...newOperands(game, operator));
  return (
    <Menu
      trigger={<IconButton size="sm" icon={EllipsisVertical} label={`Change ${label}`} className={styles.handle} />}
    >
      {canGrow && item("Add a part", () => ({ [operator]: grown() }))}
      {node.is === "list" && !ids && item("Add a number", () => [...node.items, 1])}
      {isList && node.is !== "list" && item("A list", () => [first])}
      {!isList && typeof rule !== typeof first && item(ids ? `A ${nounOf(ids)}` : "A number", () => first)}
      {node.is !== "variable" &&
        item("A value in the game", () => newVariable(game), "A tracker, a zone's cards, the round…")}
      {!ids && !isList && params.map(({ id }) => item(`The parameter ${id}`, () => id))}
      {!ids &&
        !isList &&
        node.is !== "unreadable" &&
        WRAPS.map(([name, text, about]) => item(text, () => wrapIn(game, name, rule as Logic), about))}
      {operands.length > 0 && item("Keep only its first part", () => operands[operator === "if" ? 1 : 0] ?? 0)}
      {onRemove && (
        <MenuItem danger onAction={onRemove}>
          Remove this part
        </MenuItem>
      )}
    </Menu>
  );
}
