import { create } from "zustand";
import { persist } from "zustand/middleware";

export type Theme = "system" | "light" | "dark";

interface ThemeChoice {
  readonly theme: Theme;
  choose(theme: Theme): void;
}

export const useTheme = create<ThemeChoice>()(
  persist((set) => ({ theme: "system", choose: (theme) => set({ theme }) }), { name: "foretell.theme", version: 1 }),
);

/** Keeps `data-theme` on the root element at "light" or "dark", following the choice and the system. */
export function followTheme(): void {
  const systemDark = matchMedia("(prefers-color-scheme: dark)");
  const apply = (): void => {
    const { theme } = useTheme.getState();
    const dark = theme === "system" ? systemDark.matches : theme === "dark";
    document.documentElement.dataset.theme = dark ? "dark" : "light";
  };
  systemDark.addEventListener("change", apply);
  useTheme.subscribe(apply);
  apply();
}
