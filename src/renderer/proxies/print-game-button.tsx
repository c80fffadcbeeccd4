import { Printer } from "lucide-react";
import { type ReactNode, useState } from "react";
import { gameNotes, gameProxies } from "../../core/proxies/game-proxies.ts";
import type { GameDefinition } from "../../core/workshop/definition/schema.ts";
import { Button } from "../components/button.tsx";
import { PrintDialog } from "./print-dialog.tsx";

/** The game need not be playable yet. */
export function PrintGameButton({ game }: { readonly game: GameDefinition }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={Printer} onPress={() => setOpen(true)}>
        Print
      </Button>
      {isOpen && (
        <PrintDialog
          title={game.name}
          proxies={gameProxies(game)}
          notes={gameNotes(game)}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
