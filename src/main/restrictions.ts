import { app, session, shell } from "electron";
import { isTrustedLink } from "./external-links.ts";
import { isGranted } from "./permissions.ts";

function openInBrowser(link: string): void {
  if (isTrustedLink(link)) void shell.openExternal(link);
}

/** No page may navigate, open a window or embed another. */
export function restrictPages(): void {
  session.defaultSession.setPermissionRequestHandler((page, permission, answer, details) => {
    const media = "mediaTypes" in details ? details.mediaTypes : undefined;
    answer(isGranted(permission, page.getURL(), media));
  });
  session.defaultSession.setPermissionCheckHandler((page, permission, _origin, { mediaType }) =>
    isGranted(permission, page?.getURL(), mediaType && [mediaType]),
  );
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
