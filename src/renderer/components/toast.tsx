import { CircleAlert, X } from "lucide-react";
import type { ReactNode } from "react";
import {
  Text,
  UNSTABLE_Toast as Toast,
  UNSTABLE_ToastContent as ToastContent,
  UNSTABLE_ToastQueue as ToastQueue,
  UNSTABLE_ToastRegion as ToastRegion,
} from "react-aria-components";
import { printProblem } from "../../core/refusal.ts";
import { problemsOf } from "../api/problems.ts";
import { Button } from "./button.tsx";
import styles from "./toast.module.css";

interface Message {
  readonly text: string;
  readonly failed?: boolean;
  readonly undo?: () => void;
}

const queue = new ToastQueue<Message>({ maxVisibleToasts: 3 });

/** Says that something happened. Its timer waits while the pointer or the focus is on it. */
export function toast(text: string, { undo }: Pick<Message, "undo"> = {}): void {
  queue.add({ text, undo }, { timeout: undo ? 10_000 : 5_000 });
}

/** Says why an action failed, and stays until it is dismissed. */
export function toastError(error: unknown): void {
  queue.add({ text: problemsOf(error).map(printProblem).join("\n"), failed: true });
}

export function Toasts(): ReactNode {
  return (
    <ToastRegion queue={queue} className={styles.region}>
      {({ toast }) => {
        const { text, failed, undo } = toast.content;
        const undoAndClose = (): void => {
          queue.close(toast.key);
          undo?.();
        };
        return (
          <Toast toast={toast} className={styles.toast}>
            {failed && <CircleAlert size={16} className={styles.failed} aria-hidden />}
            <ToastContent className={styles.text}>
              <Text slot="title">{text}</Text>
            </ToastContent>
            {undo && (
              <Button size="sm" onPress={undoAndClose}>
                Undo
              </Button>
            )}
            <Button slot="close" aria-label="Dismiss" variant="ghost" size="sm" icon={X} />
          </Toast>
        );
      }}
    </ToastRegion>
  );
}
