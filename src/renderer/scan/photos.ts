import { useEffect, useRef, useState } from "react";
import { toast, toastError } from "../components/toast.tsx";
import { change, itemOf } from "./scanned.ts";
import type { Scanner } from "./scanner.ts";

export interface Photos {
  /** Absent while there is none to read. */
  readonly progress?: { readonly file: string; readonly done: number; readonly total: number };
  add(files: readonly File[]): void;
  cancel(): void;
}

/** Reads photos onto the list, one after another. Leaving the screen cancels those that are left. */
export function usePhotos(scanner: Scanner): Photos {
  const batch = useRef<File[]>(undefined);
  const [progress, setProgress] = useState<Photos["progress"]>();
  useEffect(
    () => () => {
      batch.current = undefined;
    },
    [],
  );

  function cancel(): void {
    batch.current = undefined;
    setProgress(undefined);
  }

  async function read(files: File[]): Promise<void> {
    batch.current = files;
    for (const [done, file] of files.entries()) {
      setProgress({ file: file.name, done, total: files.length });
      try {
        const { sightings } = await scanner.photo(file);
        const found = await Promise.all(sightings.map((seen) => itemOf(crypto.randomUUID(), seen, file.name)));
        if (batch.current !== files) return;
        if (found.length > 0) change((items) => [...found, ...items]);
        else toast(`No card could be read in ${file.name}.`);
      } catch (error) {
        if (batch.current !== files) return;
        toastError(error);
      }
    }
    cancel();
  }

  return { progress, cancel, add: (files) => void (batch.current?.push(...files) ?? read([...files])) };
}
