import { useMutation, useQuery } from "@tanstack/react-query";
import { Dices, GitCompareArrows, Play } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { Link, useLocation } from "wouter";
import { unlessRefused } from "../../core/refusal.ts";
import { MAX_SEED } from "../../core/runs/seed.ts";
import { GAME_SUFFIX, parseGame } from "../../core/workshop/definition/game-file.ts";
import { type BotName, DEFAULT_PLAYTEST, MAX_GAMES, type PlaytestSettings } from "../../core/workshop/playtest/spec.ts";
import { api, client } from "../api/client.ts";
import { problemsOf } from "../api/problems.ts";
import { Button } from "../components/button.tsx";
import { Callout } from "../components/callout.tsx";
import { Menu, MenuItem } from "../components/menu.tsx";
import { NumberField } from "../components/number-field.tsx";
import { Muted, Row, Spacer } from "../components/page.tsx";
import { ProblemList } from "../components/problem-list.tsx";
import { Select } from "../components/select.tsx";
import { EmptyState, ErrorState, LoadingState } from "../components/states.tsx";
import { printStart } from "../runs/run-words.ts";
import styles from "./playtest.module.css";
import { PlaytestResults } from "./results.tsx";
import type { StoredPlaytest } from "./stored-playtest.ts";

const REVISIONS_LISTED = 20;
const BOT_OPTIONS = [
  { id: "greedy", label: "Greedy" },
  { id: "random", label: "Random" },
] as const;

interface PlaytestProps {
  readonly gameId: string;
  readonly name: string;
  /** The game's file as it stands. */
  readonly text: string;
}

/** The editor's last step: simulate the game, read the report, replay a game, compare with an earlier revision. */
export function Playtest({ gameId, name, text }: PlaytestProps): ReactNode {
  const file = gameId + GAME_SUFFIX;
  const [, navigate] = useLocation();
  const listed = useQuery(api.runs.list.queryOptions({ input: { kind: "playtest", file } }));
  const id = listed.data?.[0]?.id;
  const latest = useQuery(api.runs.get.queryOptions({ input: { id: id ?? "" }, enabled: id !== undefined }));
  const stored = latest.data as StoredPlaytest | undefined;

  const [changes, setChanges] = useState<Partial<PlaytestSettings>>({});
  const players = useMemo(() => unlessRefused(() => parseGame(text, file).players) ?? 1, [text, file]);
  const wanted = { ...(stored?.spec.settings ?? DEFAULT_PLAYTEST), ...changes };
  const settings = { ...wanted, bots: Array.from({ length: players }, (_, seat) => wanted.bots[seat] ?? "greedy") };

  const simulate = useMutation(api.workshop.simulate.mutationOptions());
  const compare = useMutation({
    async mutationFn(revision: string): Promise<void> {
      const old = {
        file: `${gameId}@${revision.slice(0, 7)}${GAME_SUFFIX}`,
        text: await client.gameFiles.read({ id: gameId, revision }),
      };
      // One name fits an earlier revision that had other seats.
      const bots = new Set(settings.bots).size === 1 ? settings.bots.slice(0, 1) : settings.bots;
      const before = await client.workshop.simulate({ ...old, settings: { ...settings, bots } });
      const after = await client.workshop.simulate({ file, text, settings });
      navigate(`/runs/compare/${before.id}/${after.id}`);
    },
  });
  const refused = compare.submittedAt > simulate.submittedAt ? compare.error : simulate.error;
  const unread = listed.error ?? latest.error;

  return (
    <>
      <div className={styles.controls}>
        <Settings settings={settings} onChange={(change) => setChanges({ ...changes, ...change })} />
        <Spacer />
        <Row>
          <RevisionMenu gameId={gameId} isPending={compare.isPending} onPick={compare.mutate} />
          <Button
            variant="primary"
            icon={Play}
            isPending={simulate.isPending}
            isDisabled={stored?.run.status === "running"}
            onPress={() => simulate.mutate({ file, text, settings })}
          >
            Simulate
          </Button>
        </Row>
      </div>
      {refused && <ProblemList problems={problemsOf(refused)} />}
      {unread ? (
        <ErrorState title="The last playtest could not be read" error={unread} onRetry={listed.refetch} />
      ) : stored ? (
        <>
          {stored.spec.source.text !== text && (
            <Callout tone="warn">The game has changed since this run. Simulate again to see what that did.</Callout>
          )}
          <Muted>
            <Link href={`/runs/${stored.run.id}`}>The run of {printStart(stored.run)}</Link>
          </Muted>
          <PlaytestResults key={stored.run.id} stored={stored} />
        </>
      ) : listed.isPending || id !== undefined ? (
        <LoadingState />
      ) : (
        <EmptyState icon={Dices} title={`Nobody has played ${name} yet`}>
          Have bots play it, to see which seat wins, how long it takes and which cards nobody wants.
        </EmptyState>
      )}
    </>
  );
}

interface SettingsProps {
  readonly settings: PlaytestSettings;
  readonly onChange: (change: Partial<PlaytestSettings>) => void;
}

function Settings({ settings: { games, seed, bots }, onChange }: SettingsProps): ReactNode {
  const whole = { className: styles.field, step: 1 };
  return (
    <>
      <NumberField
        label="Games"
        {...whole}
        minValue={1}
        maxValue={MAX_GAMES}
        value={games}
        onChange={(value) => onChange({ games: value || DEFAULT_PLAYTEST.games })}
      />
      <NumberField
        label="Seed"
        {...whole}
        minValue={0}
        maxValue={MAX_SEED}
        formatOptions={{ useGrouping: false }}
        value={seed}
        onChange={(value) => onChange({ seed: value || 0 })}
      />
      {bots.map((bot, seat) => (
        <Select<BotName>
          key={seat}
          label={`Seat ${seat + 1}`}
          className={styles.field}
          options={BOT_OPTIONS}
          value={bot}
          onChange={(chosen) => onChange({ bots: bots.with(seat, chosen) })}
        />
      ))}
    </>
  );
}

interface RevisionMenuProps {
  readonly gameId: string;
  readonly isPending: boolean;
  readonly onPick: (revision: string) => void;
}

function RevisionMenu({ gameId, isPending, onPick }: RevisionMenuProps): ReactNode {
  const { data = [] } = useQuery(api.gameFiles.revisions.queryOptions({ input: { id: gameId }, staleTime: 0 }));
  const earlier = data.slice(1, 1 + REVISIONS_LISTED);
  const trigger = (
    <Button icon={GitCompareArrows} isPending={isPending} isDisabled={earlier.length === 0}>
      Compare…
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      {earlier.map(({ id, message, at }) => (
        <MenuItem key={id} description={printStart({ createdAt: at })} onAction={() => onPick(id)}>
          {message}
        </MenuItem>
      ))}
    </Menu>
  );
}
