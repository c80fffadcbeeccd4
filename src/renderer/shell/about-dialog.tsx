import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { FAN_CONTENT_NOTICE } from "../../core/fan-content.ts";
import { api } from "../api/client.ts";
import { Dialog } from "../components/dialog.tsx";
import { Muted } from "../components/page.tsx";
import { Facts } from "../components/table.tsx";

export function AboutDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const about = useQuery(api.app.about.queryOptions()).data;
  return (
    <Dialog title="About Foretell" onClose={onClose}>
      <p>Will this deck do what you built it to do, and by when? Every number says how it was obtained.</p>
      <Facts
        facts={{
          Version: about?.version,
          "Your data": about && <code>{about.home}</code>,
          "Cards and tags": "Scryfall (scryfall.com)",
          "Limited game data": "17Lands (17lands.com)",
          Fonts: "Inter by Rasmus Andersson and Mana by Andrew Gioia, under the SIL Open Font License",
        }}
      />
      <Muted>{FAN_CONTENT_NOTICE} Neither Scryfall nor 17Lands endorses Foretell.</Muted>
    </Dialog>
  );
}
