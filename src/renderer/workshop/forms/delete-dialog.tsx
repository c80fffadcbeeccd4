import type { ReactNode } from "react";
import { type Kind, nameOf } from "../../../core/workshop/definition/schema.ts";
import { kindName, placeName } from "../../../core/workshop/editing/places.ts";
import { dependentsOf } from "../../../core/workshop/editing/uses.ts";
import { Button } from "../../components/button.tsx";
import { Dialog } from "../../components/dialog.tsx";
import { useGameForm } from "./form.ts";
import styles from "./forms.module.css";

interface DeleteDialogProps {
  readonly kind: Kind;
  readonly index: number;
  readonly onDelete: () => void;
  readonly onClose: () => void;
}

const GROUPS = [
  { breaks: true, title: "These would have to be mended" },
  { breaks: false, title: "These would no longer list it" },
];

export function DeleteDialog({ kind, index, onDelete, onClose }: DeleteDialogProps): ReactNode {
  const { game, goTo } = useGameForm();
  const dependents = dependentsOf(game, kind, index);
  const actions = (
    <>
      <Button onPress={onClose}>Keep it</Button>
      <Button variant="danger" onPress={onDelete}>
        Delete
      </Button>
    </>
  );
  return (
    <Dialog title={`Delete the ${kindName(kind)} ${nameOf(game[kind][index])}?`} onClose={onClose} actions={actions}>
      {GROUPS.map(({ breaks, title }) => {
        const group = dependents.filter((dependent) => dependent.breaks === breaks);
        if (group.length === 0) return null;
        return (
          <section key={title} className={styles.stack}>
            <h3>{title}</h3>
            <ul aria-label={title} className={styles.places}>
              {group.map(({ path }) => (
                <li key={path.join()}>
                  <Button size="sm" onPress={() => goTo(path)}>
                    {placeName(game, path)}
                  </Button>
                </li>
              ))}
            </ul>
          </section>
        );
      })}
    </Dialog>
  );
}
