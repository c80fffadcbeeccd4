import { ArrowDown, ArrowUp, Copy, Ellipsis, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import type { Path } from "../../../core/toml/document.ts";
import { IconButton } from "../../components/button.tsx";
import { Menu, MenuItem } from "../../components/menu.tsx";
import { useGameForm } from "./form.ts";

interface ItemMenuProps {
  readonly label: string;
  readonly list: Path;
  readonly index: number;
  readonly onMoved?: (to: number) => void;
  readonly onDuplicate?: () => void;
  readonly onDelete?: () => void;
}

/** What can be done to any item of a list: an entry, an ability, a step or an option. */
export function ItemMenu({ label, list, index, onMoved, onDuplicate, onDelete }: ItemMenuProps): ReactNode {
  const { at, edit, set } = useGameForm();
  const items = at(list) as readonly unknown[];
  const move = (by: number) => (): void => {
    edit({ move: list, from: index, to: index + by });
    onMoved?.(index + by);
  };
  const duplicate = (): boolean =>
    edit({ set: [...list, items.length], value: items[index] }, { move: list, from: items.length, to: index + 1 });
  // A list that is written as [[tables]] would vanish with its last item.
  const remove = (): boolean => (items.length === 1 ? set(list, []) : set([...list, index], undefined));
  return (
    <Menu trigger={<IconButton size="sm" icon={Ellipsis} label={`More for ${label}`} />}>
      <MenuItem icon={Copy} onAction={onDuplicate ?? duplicate}>
        Duplicate
      </MenuItem>
      <MenuItem icon={ArrowUp} isDisabled={index === 0} onAction={move(-1)}>
        Move up
      </MenuItem>
      <MenuItem icon={ArrowDown} isDisabled={index === items.length - 1} onAction={move(1)}>
        Move down
      </MenuItem>
      <MenuItem icon={Trash2} danger onAction={onDelete ?? remove}>
        Delete
      </MenuItem>
    </Menu>
  );
}
