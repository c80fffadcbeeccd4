import { FileDown } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import styles from "./file-catcher.module.css";

interface FileCatcherProps {
  /** `drop` can look inside folders, until this returns. */
  readonly onFiles: (files: readonly File[], drop: DataTransfer) => void;
  /** Shown while files are held over the window. */
  readonly children: ReactNode;
}

/** While mounted, takes files that are dropped anywhere in the window. */
export function FileCatcher({ onFiles, children }: FileCatcherProps): ReactNode {
  const [isOver, setOver] = useState(false);
  const onDrag = useEffectEvent((event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    // Otherwise the browser opens the file, or an editor inserts it.
    event.preventDefault();
    event.stopPropagation();
    setOver(event.type === "dragover" || (event.type === "dragleave" && event.relatedTarget !== null));
    if (event.type === "drop") onFiles([...event.dataTransfer.files], event.dataTransfer);
  });
  useEffect(() => {
    const mounted = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, onDrag, { capture: true, signal: mounted.signal });
    return () => mounted.abort();
  }, []);
  return (
    isOver && (
      <div className={styles.drop}>
        <FileDown size={28} aria-hidden />
        {children}
      </div>
    )
  );
}
