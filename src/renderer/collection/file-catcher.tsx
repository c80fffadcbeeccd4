import { FileDown } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import styles from "./collection.module.css";

interface FileCatcherProps {
  readonly onFiles: (files: readonly File[]) => void;
  /** Shown while files are held over the window. */
  readonly children: ReactNode;
}

/** While mounted, takes files that are dropped anywhere in the window. */
export function FileCatcher({ onFiles, children }: FileCatcherProps): ReactNode {
  const [isOver, setOver] = useState(false);
  const onDrag = useEffectEvent((event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setOver(event.type === "dragover" || (event.type === "dragleave" && event.relatedTarget !== null));
    if (event.type === "drop") onFiles([...event.dataTransfer.files]);
  });
  useEffect(() => {
    const mounted = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, onDrag, { signal: mounted.signal });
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
