import { app, session, shell } from "electron";
import { isTrustedLink } from "./external-links.ts";

function openInBrowser(link: string): void {
  if (isTrustedLink(link)) void shell.openExternal(link);
}

/** No page may navigate, open a window or embed another. The one permission granted is to copy text. */
export function restrictPages(): void {
  const granted = (permission: string): boolean => permission === "clipboard-sanitized-write";
  session.defaultSession.setPermissionRequestHandler((_page, permission, answer) => answer(granted(permission)));
  session.defaultSession.setPermissionCheckHandler((_page, permission) => granted(permission));
  // The spell checker would download dictionaries.
  session.defaultSession.setSpellCheckerLanguages([]);

  app.on("web-contents-created", (_event, page) => {
    page.on("will-attach-webview", (event) => event.preventDefault());
    page.on("will-navigate", (event) => {
      // A reload is the one navigation that leads nowhere new.
      if (event.url === page.getURL()) return;
      event.preventDefault();
      openInBrowser(event.url);
    });
    page.setWindowOpenHandler(({ url }) => {
      openInBrowser(url);
      return { action: "deny" };
    });
  });
}
