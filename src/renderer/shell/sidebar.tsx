import { Info, Monitor, Moon, Sun } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link, useLocation } from "wouter";
import icon from "../../../resources/icon.svg";
import { SyncCorner } from "../cards/sync-corner.tsx";
import { IconButton } from "../components/button.tsx";
import { SegmentedControl } from "../components/segmented-control.tsx";
import { SECTIONS } from "../routes.ts";
import { RunningSign } from "../runs/running-sign.tsx";
import { useTheme } from "../theme/theme.ts";
import { AboutDialog } from "./about-dialog.tsx";
import styles from "./shell.module.css";

const THEMES = [
  { id: "system", label: "System theme", icon: Monitor },
  { id: "light", label: "Light theme", icon: Sun },
  { id: "dark", label: "Dark theme", icon: Moon },
] as const;

export function Sidebar(): ReactNode {
  const [location] = useLocation();
  const { theme, choose } = useTheme();
  const [aboutOpen, setAboutOpen] = useState(false);
  return (
    <aside className={styles.sidebar}>
      <div className={styles.brand}>
        <img src={icon} alt="" width={22} height={22} />
        Foretell
      </div>
      <nav aria-label="Sections" className={styles.sections}>
        {SECTIONS.map(({ path, label, icon: Icon }) => (
          <Link
            key={path}
            href={path}
            aria-current={location.startsWith(path) ? "page" : undefined}
            className={styles.section}
          >
            <Icon size={16} aria-hidden />
            {label}
            {path === "/runs" && <RunningSign />}
          </Link>
        ))}
      </nav>
      <SyncCorner />
      <div className={styles.foot}>
        <SegmentedControl label="Theme" iconsOnly options={THEMES} value={theme} onChange={choose} />
        <IconButton label="About Foretell" icon={Info} onPress={() => setAboutOpen(true)} />
      </div>
      {aboutOpen && <AboutDialog onClose={() => setAboutOpen(false)} />}
    </aside>
  );
}
