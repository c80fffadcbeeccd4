import { MapPinOff } from "lucide-react";
import { type ReactNode, Suspense } from "react";
import { Redirect, Route, Switch, useLocation } from "wouter";
import { SECTIONS } from "../../core/shell/commands.ts";
import { useConnection } from "../api/connection.ts";
import { LinkButton } from "../components/button.tsx";
import { Callout } from "../components/callout.tsx";
import { EmptyState, LoadingState } from "../components/states.tsx";
import { Toasts } from "../components/toast.tsx";
import { ROUTES } from "../routes.ts";
import { StorageNotices } from "../runs/storage-notices.tsx";
import { AboutDialog } from "./about-dialog.tsx";
import { closeShellDialog, useShellDialog } from "./commands.ts";
import { ErrorBoundary } from "./error-boundary.tsx";
import { Palette } from "./palette.tsx";
import styles from "./shell.module.css";
import { ShortcutsDialog } from "./shortcuts-dialog.tsx";
import { Sidebar } from "./sidebar.tsx";

const DIALOGS = { palette: Palette, shortcuts: ShortcutsDialog, about: AboutDialog };

export function Shell(): ReactNode {
  const [location] = useLocation();
  const lost = useConnection((connection) => connection.lost);
  const [home] = SECTIONS;
  const { open } = useShellDialog();
  const OpenDialog = open && DIALOGS[open];
  return (
    <div className={styles.shell}>
      <Sidebar />
      <main className={styles.main}>
        {lost && (
          <div role="alert" className={styles.lost}>
            <Callout tone="warn" title="Foretell is no longer running">
              What you see here may be out of date. Start it again, and resume any run that was cut short.
            </Callout>
          </div>
        )}
        {!lost && <StorageNotices className={styles.lost} />}
        <ErrorBoundary resetKey={location}>
          <Suspense fallback={<LoadingState />}>
            <Switch>
              {Object.entries(ROUTES).map(([path, Screen]) => (
                <Route key={path} path={path}>
                  <Screen />
                </Route>
              ))}
              <Route path="/">
                <Redirect to={home.path} replace />
              </Route>
              <Route>
                <EmptyState
                  icon={MapPinOff}
                  title="There is no screen at this address"
                  actions={<LinkButton href={home.path}>Go to {home.label}</LinkButton>}
                />
              </Route>
            </Switch>
          </Suspense>
        </ErrorBoundary>
      </main>
      {OpenDialog && <OpenDialog onClose={closeShellDialog} />}
      <Toasts />
    </div>
  );
}
