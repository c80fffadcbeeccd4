import { X } from "lucide-react";
import type { ReactNode } from "react";
import * as Aria from "react-aria-components";
import { Button } from "./button.tsx";
import { classNames } from "./class-names.ts";
import styles from "./dialog.module.css";

interface DialogProps {
  readonly title: string;
  /** Leave it out to show the dialog for as long as it is mounted. */
  readonly isOpen?: boolean;
  readonly onClose: () => void;
  readonly size?: "sm" | "md" | "lg";
  /** The footer's buttons, the main one last. */
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

/** A click outside closes only a dialog without actions, so that a half-filled form is never lost to a slip. */
export function Dialog({ title, isOpen = true, onClose, size = "md", actions, children }: DialogProps): ReactNode {
  return (
    <Aria.ModalOverlay isOpen={isOpen} onOpenChange={onClose} isDismissable={!actions} className={styles.scrim}>
      <Aria.Modal className={classNames(styles.modal, styles[size])}>
        <Aria.Dialog className={styles.dialog}>
          <header className={styles.header}>
            <Aria.Heading slot="title" className={styles.title}>
              {title}
            </Aria.Heading>
            <Button aria-label="Close" variant="ghost" size="sm" icon={X} onPress={onClose} />
          </header>
          <div className={styles.body}>{children}</div>
          {actions && <footer className={styles.footer}>{actions}</footer>}
        </Aria.Dialog>
      </Aria.Modal>
    </Aria.ModalOverlay>
  );
}
