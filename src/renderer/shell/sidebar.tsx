import { Info, type LucideIcon, Search, Settings } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "react-aria-components";
import { Link, useLocation } from "wouter";
import icon from "../../../resources/icon.svg";
import { COMMANDS, SECTIONS } from "../../core/shell/commands.ts";
import { SyncCorner } from "../cards/sync-corner.tsx";
import { IconButton } from "../components/button.tsx";
import { classNames } from "../components/class-names.ts";
import { SegmentedControl } from "../components/segmented-control.tsx";
import { RunningSign } from "../runs/running-sign.tsx";
import { chooseTheme, THEMES, useTheme } from "../theme/theme.ts";
import { ACTIONS } from "./commands.ts";
import { keysOf } from "./platform.ts";
import { SECTION_ICONS } from "./section-icons.ts";
import styles from "./shell.module.css";

const THEME_OPTIONS = THEMES.map((theme) => ({ ...theme, label: `${theme.label} theme` }));

export function Sidebar(): ReactNode {
  const { theme } = useTheme();
  return (
    <aside className={styles.sidebar}>
      <div className={styles.brand}>
        <img src={icon} alt="" width={22} height={22} />
        Foretell
      </div>
      <Button className={styles.jump} onPress={ACTIONS.palette}>
        <Search size={14} aria-hidden />
        {COMMANDS.palette.label}
        <kbd>{keysOf("palette")}</kbd>
      </Button>
      <nav aria-label="Sections" className={styles.sections}>
        {SECTIONS.map(({ path, label, group }, at) => (
          <SectionLink key={path} path={path} icon={SECTION_ICONS[path]} apart={group !== SECTIONS[at - 1]?.group}>
            {label}
            {path === "/runs" && <RunningSign />}
          </SectionLink>
        ))}
        <SectionLink path="/settings" icon={Settings} apart>
          {COMMANDS.settings.label}
        </SectionLink>
      </nav>
      <SyncCorner />
      <div className={styles.foot}>
        <SegmentedControl label="Theme" iconsOnly options={THEME_OPTIONS} value={theme} onChange={chooseTheme} />
        <IconButton label={COMMANDS.about.label} icon={Info} onPress={ACTIONS.about} />
      </div>
    </aside>
  );
}

interface SectionLinkProps {
  readonly path: string;
  readonly icon: LucideIcon;
  /** It begins a group. */
  readonly apart: boolean;
  readonly children: ReactNode;
}

function SectionLink({ path, icon: Icon, apart, children }: SectionLinkProps): ReactNode {
  const [location] = useLocation();
  return (
    <Link
      href={path}
      aria-current={location.startsWith(path) ? "page" : undefined}
      className={classNames(styles.section, apart && styles.apart)}
    >
      <Icon size={16} aria-hidden />
      {children}
    </Link>
  );
}
