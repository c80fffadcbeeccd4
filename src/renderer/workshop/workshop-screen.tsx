import { useQuery } from "@tanstack/react-query";
import { CircleAlert, Copy, Download, Ellipsis, FileInput, Plus, Sparkles, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { FileTrigger, Form } from "react-aria-components";
import { Link, useLocation } from "wouter";
import { type Problem, printProblem } from "../../core/refusal.ts";
import { printCount } from "../../core/runs/figures.ts";
import { blankGame } from "../../core/workshop/editing/new-entries.ts";
import type { GameSummary } from "../../service/workshop/game-list.ts";
import { api, client } from "../api/client.ts";
import { readUserFile } from "../api/files.ts";
import { problemsOf } from "../api/problems.ts";
import { Badge } from "../components/badge.tsx";
import { Button, IconButton, LinkButton } from "../components/button.tsx";
import { Dialog } from "../components/dialog.tsx";
import { FileCatcher } from "../components/file-catcher.tsx";
import { Menu, MenuItem } from "../components/menu.tsx";
import { Muted, Page } from "../components/page.tsx";
import { ProblemList } from "../components/problem-list.tsx";
import { ErrorState, LoadingState } from "../components/states.tsx";
import { TextField } from "../components/text-field.tsx";
import { toastError } from "../components/toast.tsx";
import { deleteGame, exportGame, gamePath, refreshGames } from "./game-actions.ts";
import styles from "./workshop.module.css";

export function WorkshopScreen(): ReactNode {
  const [, navigate] = useLocation();
  const { data: games, error, refetch } = useQuery(api.gameFiles.list.queryOptions());
  const { data: shipped = [] } = useQuery(api.gameFiles.shipped.queryOptions());
  const [isNaming, setNaming] = useState(false);
  const [refused, setRefused] = useState<readonly Problem[]>([]);
  const open = (made: Promise<string>): Promise<void> => made.then((id) => navigate(gamePath(id)), toastError);

  async function importFiles(files: readonly File[]): Promise<void> {
    const [ids, problems]: [string[], Problem[]] = [[], []];
    for (const file of files) {
      try {
        ids.push(await client.gameFiles.create({ text: await readUserFile(file), file: file.name }));
      } catch (failure) {
        problems.push(...problemsOf(failure));
      }
    }
    setRefused(problems);
    if (files.length === 1 && ids.length === 1) navigate(gamePath(ids[0]));
    else await refreshGames();
  }

  const actions = (
    <>
      <LinkButton href="/workshop/cards" icon={Sparkles}>
        Custom Magic cards
      </LinkButton>
      <FileTrigger allowsMultiple acceptedFileTypes={[".toml"]} onSelect={(files) => importFiles([...(files ?? [])])}>
        <Button icon={FileInput}>Import</Button>
      </FileTrigger>
      <Button variant="primary" icon={Plus} onPress={() => setNaming(true)}>
        New game
      </Button>
    </>
  );
  return (
    <Page title="Workshop" subtitle="Design a card game, and have bots play it." actions={actions}>
      <FileCatcher onFiles={importFiles}>Drop a game's file to import it</FileCatcher>
      <h2>Your games</h2>
      {error ? (
        <ErrorState title="The games could not be listed" error={error} onRetry={refetch} />
      ) : !games ? (
        <LoadingState />
      ) : games.length === 0 ? (
        <p className={styles.hint}>
          No games yet. Start a new one, open a copy of one below, or drop a .game.toml here.
        </p>
      ) : (
        <ul aria-label="Your games" className={styles.grid}>
          {games.map((game) => (
            <Tile key={game.id} game={game} title={<Link href={gamePath(game.id)}>{game.name}</Link>}>
              <GameMenu game={game} />
            </Tile>
          ))}
        </ul>
      )}
      <h2>Games to start from</h2>
      <ul aria-label="Games to start from" className={styles.grid}>
        {shipped.map((game) => (
          <Tile key={game.id} game={game} title={game.name}>
            <Button
              size="sm"
              aria-label={`Open a copy of ${game.name}`}
              onPress={() => open(client.gameFiles.copyShipped({ id: game.id }))}
            >
              Open a copy
            </Button>
          </Tile>
        ))}
      </ul>
      {isNaming && (
        <NewGameDialog
          onClose={() => setNaming(false)}
          onCreate={(name) => open(client.gameFiles.create({ text: blankGame(name), file: name }))}
        />
      )}
      <Dialog title="Not imported" isOpen={refused.length > 0} onClose={() => setRefused([])}>
        <ProblemList problems={refused} />
      </Dialog>
    </Page>
  );
}

interface TileProps {
  readonly game: GameSummary;
  readonly title: ReactNode;
  readonly children: ReactNode;
}

function Tile({ game, title, children }: TileProps): ReactNode {
  return (
    <li className={styles.tile}>
      <h3>{title}</h3>
      <p>{game.problem ? printProblem(game.problem) : game.description}</p>
      <footer>
        {game.problem || game.errors > 0 ? (
          <Badge tone={game.problem ? "bad" : "warn"} icon={CircleAlert}>
            {game.problem ? "Cannot be read" : `${game.errors} to fix`}
          </Badge>
        ) : (
          <Muted>
            {printCount(game.players, "player")} · {printCount(game.cards, "card")}
          </Muted>
        )}
        {children}
      </footer>
    </li>
  );
}

function GameMenu({ game: { id, name } }: Pick<TileProps, "game">): ReactNode {
  return (
    <Menu trigger={<IconButton size="sm" icon={Ellipsis} label={`More for ${name}`} />}>
      <MenuItem icon={Copy} onAction={() => client.gameFiles.duplicate({ id }).then(refreshGames, toastError)}>
        Duplicate
      </MenuItem>
      <MenuItem icon={Download} onAction={() => exportGame(id).catch(toastError)}>
        Export
      </MenuItem>
      <MenuItem icon={Trash2} danger onAction={() => deleteGame(id, name).catch(toastError)}>
        Delete
      </MenuItem>
    </Menu>
  );
}

interface NewGameDialogProps {
  readonly onCreate: (name: string) => void;
  readonly onClose: () => void;
}

function NewGameDialog({ onCreate, onClose }: NewGameDialogProps): ReactNode {
  const [name, setName] = useState("");
  function create(): void {
    onClose();
    onCreate(name.trim() || "Untitled game");
  }
  const actions = (
    <>
      <Button onPress={onClose}>Cancel</Button>
      <Button variant="primary" onPress={create}>
        Create
      </Button>
    </>
  );
  return (
    <Dialog size="sm" title="New game" onClose={onClose} actions={actions}>
      <Form
        onSubmit={(event) => {
          event.preventDefault();
          create();
        }}
      >
        <TextField autoFocus label="Name" placeholder="Untitled game" maxLength={100} value={name} onChange={setName} />
      </Form>
    </Dialog>
  );
}
