import { useEffect } from "react";
import { useLocation } from "wouter";
import { SECTIONS } from "../routes.ts";

/** Alt with a digit goes to that section, and `/` to the screen's search field. */
export function useShortcuts(): void {
  const [, navigate] = useLocation();
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      // On a Mac, Option with a digit types a character, so a field keeps these keys too.
      const inUse = (event.target as Element).closest("input:read-write, textarea, [contenteditable], [role=dialog]");
      if (inUse || event.ctrlKey || event.metaKey) return;
      const section = event.altKey && SECTIONS.find((_, index) => event.code === `Digit${index + 1}`);
      const search = event.key === "/" && document.querySelector<HTMLElement>("main input[type=search]");
      if (section) navigate(section.path);
      else if (search) search.focus();
      else return;
      event.preventDefault();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [navigate]);
}
