import { type ReactNode, useEffect, useRef, useState } from "react";
import type { Side } from "../../core/proxies/side.ts";
import { toastError } from "../components/toast.tsx";
import { paintSide } from "./canvas.ts";
import styles from "./proxies.module.css";

function wordsOf({ panels }: Side): string {
  return panels
    .flatMap(({ title, cost, typeLine, text, corner }) => [title, cost, typeLine, text, corner].filter(Boolean))
    .join(", ");
}

/** A side in Foretell's frame, as it prints. It is painted once it is in view, since a gallery may have hundreds. */
export function SideView({ side }: { readonly side: Side }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [isCut, setCut] = useState(false);
  useEffect(() => {
    const element = canvas.current;
    if (!element) return;
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      paintSide(side, element, Math.round(element.clientWidth * devicePixelRatio)).then(setCut, toastError);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [side]);
  return (
    <div className={styles.side}>
      <canvas ref={canvas} role="img" aria-label={wordsOf(side)} width={63} height={88} />
      {isCut && <p>Its text is too long to print whole.</p>}
    </div>
  );
}
