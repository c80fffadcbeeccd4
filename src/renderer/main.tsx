import "@fontsource-variable/inter/wght.css";
import "./theme/tokens.css";
import "./theme/base.css";
import { QueryClientProvider } from "@tanstack/react-query";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { Router } from "wouter";
import { useHashLocation } from "wouter/use-hash-location";
import { queryClient } from "./api/client.ts";
import { followRequests } from "./shell/desktop-requests.ts";
import { Shell } from "./shell/shell.tsx";
import { listenForShortcuts } from "./shell/shortcuts.ts";
import { followTheme } from "./theme/theme.ts";

listenForShortcuts();
// These fail only with the connection, which the shell reports.
void Promise.allSettled([followTheme(), followRequests()]);

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      {/* Electron loads this page from a file, where only the hash can change. */}
      <Router hook={useHashLocation}>
        <Shell />
      </Router>
    </QueryClientProvider>
  </StrictMode>,
);
